"""Show me how: the solver or the caddie takes over a finished hole, from where it went wrong."""

from garden_golf._analysis.better_line import better_line
from garden_golf._analysis.caddie import Advice, advise
from garden_golf._model.position import Position, replay
from garden_golf._model.view import DRAW
from garden_golf._screens.finished import FinishedHole, is_in_play, review_of
from garden_golf._screens.screen import BACK, STEPS, Context, Screen, number, one_of
from garden_golf._screens.values import Action, Go, Moved, Offer, Question, Shown, Table
from garden_golf._support.jobs import Work, job, pause
from garden_golf._words.advice import READING_THE_GREEN, advice_in_words, loss_in_words
from garden_golf._words.review import costliest
from garden_golf._words.table import ball_share
from garden_golf._words.wording import counted

_PACE, FIRST_LOOK = 0.7, 3.0  # seconds
_GUIDES = {"solver": "sees every card", "caddie": "sees only what you could"}


class ShowMeScreen(Screen[Table]):
    """`_line` is the player's moves up to `_fork`, then the guide's as far as they are known."""

    def __init__(self, context: Context, hole: FinishedHole, guide: str) -> None:
        super().__init__(context)
        self.parent, self._hole = hole.parent, hole
        self._score = replay(hole.start, hole.moves)[-1].score
        self._moved: Moved | None = None
        self._is_paused = False
        self._follow(guide)

    def compose(self) -> Shown[Table]:
        hole, at, view = self._hole, self._at, self._position().view
        title, left = f"The {self._guide}'s line", f"{counted(view.cards_left, 'card')} left"
        coming = self._line[at] if at < len(self._line) else None
        yours = hole.moves[at] if at <= self._fork and at < len(hole.moves) else None
        moved, self._moved = self._moved, None
        table = Table(
            view,
            hole.green,
            ball_share(view),
            [hole.title, title, f"You scored {self._score}", left],
            [left],
            advised=coming if at >= self._fork else None,
            played=yours if coming else None,
            comparison=self.comparison,
            moved=moved,
        )
        other = "caddie" if self._guide == "solver" else "solver"
        offers = [
            *STEPS,
            Offer(Action("pause"), "Go on" if self._is_paused else "Pause", "p", "spare"),
            Offer(Action("guide", other), other.capitalize(), "w" if other == "caddie" else "s"),
            Offer(Action("retry"), "Try again", "r", "main", bool(self._line)),
            BACK,
        ]
        route = f"show/{hole.name}/{self._guide}"
        detail = "The end" if view.is_over else f"Move {at + 1}"
        return Shown(route, title, table, detail, ["paused"] * self._is_paused, offers)

    def do(self, action: Action) -> None:
        match action.verb:
            case "guide":
                self._follow(action.value)
            case "step" | "seek" | "pause" | "move" | "retry" if not self._line:
                pass  # It is not ready yet.
            case "pause":
                self._is_paused = not self._is_paused
                if not self.waiting:
                    self.begin(self._play_on(0.0))
            case "step" | "move":
                self._stand(self._at + (1 if action.verb == "move" else number(action.value)))
            case "seek":
                self._stand(number(action.value))
            case "retry":
                self._retry(action)
            case _:
                super().do(action)

    def _position(self) -> Position:
        return replay(self._hole.start, self._line[: self._at])[-1]

    def _follow(self, guide: str) -> None:
        self._guide = one_of(guide, _GUIDES)
        self._line: list[str] = []
        self._remarks: dict[int, list[str]] = {}
        self._advice: dict[int, Advice] = {}
        self._at = self._fork = 0
        self._is_paused = False
        self.say()
        self.begin(self._open(), f"The {guide} is going over the hole…")

    def _open(self) -> Work[None]:
        hole, doing = self._hole, self.voice.doing
        trail = replay(hole.start, hole.moves)
        if self._guide == "solver":
            fork, rest, best, left = yield from job(better_line, hole.start, hole.moves)
            cost, praise = "", "You scored the best there is, so this is from the tee."
            if best is None:
                praise = "This deal is past exact solving, so this is the best line found."
            elif left > best:
                cost = f"raised the best possible from {best} to {left}"
        else:
            found = yield from review_of(self.context, hole)
            fork = next(iter(worst := costliest(found)), 0)
            step = found.steps[fork] if worst else None
            rest = (step.best_move,) if step else ()
            cost = f"cost {loss_in_words(step.lost, step.exact)}" if step else ""
            praise = "No decision cost you anything, so this is from the tee."
        opening = [praise]
        if cost:
            view = trail[fork].view
            opening = [
                f"It went wrong at move {fork + 1}: {doing(view, hole.moves[fork])} {cost}.",
                f"The {self._guide}, who {_GUIDES[self._guide]}, begins by {doing(view, rest[0])}.",
            ]
        self._line, self._at, self._fork = [*hole.moves[:fork], *rest], fork, fork
        self._remarks[fork], self.news = opening, " ".join(opening)
        yield from self._play_on(FIRST_LOOK)

    def _stand(self, at: int) -> None:
        self._is_paused, at = True, min(max(at, 0), len(self._line))
        if at == self._at + 1:
            self._advance()
        elif at == self._at and self.waiting:
            return  # The caddie has still to choose.
        self._at = at
        self.begin(self._play_on(0.0))

    def _play_on(self, first_pause: float) -> Work[None]:
        seconds = first_pause
        while not (position := self._position()).is_over:
            if self._at == len(self._line):
                yield from self._ask_caddie(position)
            move, self.waiting = self.voice.doing(position.view, self._line[self._at]), ""
            who = "You went on" if self._is_the_players(self._at) else f"The {self._guide} goes on"
            remark = self._remarks.get(self._at, [f"{who} by {move}."])
            self.explain(remark, self._advice.get(self._at))
            if self._is_paused:
                return
            yield from pause(seconds)
            self._advance()
            seconds = _PACE
        self.say(*self._ending())

    def _is_the_players(self, index: int) -> bool:
        return index < self._fork

    def _ending(self) -> list[str]:
        return [
            f"The {self._guide} scores {self._position().score}, where you scored {self._score}.",
            f"You can try again from move {self._fork + 1}.",
        ]

    def _ask_caddie(self, position: Position) -> Work[None]:
        move, *others = position.legal_moves()
        if others:
            self.waiting = READING_THE_GREEN
            advice = yield from job(advise, position.view)
            move = advice.move
            if self._at not in self._remarks:
                self._remarks[self._at] = advice_in_words(position.view, advice, self.voice)
                self._advice[self._at] = advice
        self._line.append(move)

    def _advance(self) -> None:
        before, move = self._position(), self._line[self._at]
        self._at += 1
        self._moved = Moved(before.view, move, self._position().cleared)
        verb, card = "play", self.voice.move(before.view, move)
        if move == DRAW:
            verb, card = "draw", self.voice.card(before.card_of(move))
        is_yours = self._is_the_players(self._at - 1)
        self.news = f"You {verb} {card}." if is_yours else f"The {self._guide} {verb}s {card}."

    def _retry(self, action: Action) -> None:
        """In the round itself if the hole is still in play, and otherwise on a copy."""
        golfer, hole, fork = self.golfer, self._hole, self._fork
        if not is_in_play(golfer, hole.name) or golfer.scorecard.hole.moves != hole.moves:
            self.stop()
            self.go = Go(f"review/{hole.name}/{fork}")
            return

        def take_back() -> None:
            self.stop()
            while len(golfer.scorecard.hole.moves) > fork:
                golfer.undo()
            self.context.handed_on.append(
                f"Back at move {fork + 1}. A new result counts as helped."
            )
            self.go = Go("play")

        if golfer.scorecard.terms.tour:
            self._stand(self._at)
            cost = f"Going back there costs {counted(len(hole.moves) - fork, 'Tour stroke')}."
            self.ask(Question(cost, "Go back", "Stay", action), take_back)
        else:
            take_back()

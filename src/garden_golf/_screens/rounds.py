"""Lists of what has been played: the rounds, one round's holes, and every finished hole."""

from garden_golf._game.records import RoundRecord
from garden_golf._game.scorecard import Scorecard
from garden_golf._screens.finished import hole_name
from garden_golf._screens.screen import Context, Screen, go
from garden_golf._screens.values import Action, Entry, Go, Question, Shown
from garden_golf._words.holes import aim_of
from garden_golf._words.record import hole_in_words, round_in_words
from garden_golf._words.rounds import round_notes
from garden_golf._words.wording import counted, hole_marks

_PAGE = 20


def hole_entries(card: Scorecard) -> list[Entry]:
    return [
        Entry(
            go(f"review/{hole_name(card, index)}"),
            f"Review hole {hole.number}, {hole.name}",
            f"score {hole.score}, {aim_of(hole)} {hole.target}",
            tip=hole_marks(hole),
        )
        for index, hole in enumerate(card.holes)
        if hole.stars
    ]


class RoundsScreen(Screen[None]):
    """The latest first. `skip` are on earlier pages."""

    def __init__(self, context: Context, skip: int) -> None:
        super().__init__(context)
        self._skip = skip

    def compose(self) -> Shown[None]:
        found = self.golfer.rounds(_PAGE + 1, self._skip)
        self.said = self.said if found else ["No rounds yet. The first tee is waiting."]
        groups = [[_round_entry(each) for each in found[:_PAGE]]]
        if len(found) > _PAGE:
            groups.append([Entry(go(f"rounds/{self._skip + _PAGE}"), "Older rounds…")])
        return Shown(f"rounds/{self._skip}", "Your rounds", None, entries=groups)


def _round_entry(round_: RoundRecord) -> Entry:
    day = f"{round_.played_at.astimezone():%Y-%m-%d}" if round_.played_at else ""
    return Entry(go(f"card/{round_.id}"), round_.title, round_in_words(round_), tip=day)


class RoundScreen(Screen[None]):
    """The holes of a round to review; and if it is unfinished, carrying on or giving it up."""

    parent = "rounds"

    def __init__(self, context: Context, card: Scorecard) -> None:
        super().__init__(context)
        self._card = card

    def compose(self) -> Shown[None]:
        card = self._card
        here = f"hole {card.hole.number}, {card.hole.name}"
        choices = [
            Entry(Action("resume", card.id), "Carry on", here),
            Entry(Action("discard"), "Discard this round…"),
        ]
        groups = [[] if card.finished else choices, hole_entries(card)]
        return Shown(
            f"card/{card.id}/holes", card.title, None, "", round_notes(card), entries=groups
        )

    def do(self, action: Action) -> None:
        card = self._card

        def discard() -> None:
            self.golfer.discard(card.id)
            self.go = Go(self.parent, back=True)

        if action.verb != "discard":
            super().do(action)
            return
        words = [f"Discard {card.title} for good?"]
        if done := sum(hole.score is not None for hole in card.holes):
            words.append(f"Your record keeps its {counted(done, 'finished hole')}.")
        if card.official and card.turn:
            words.append("It stays that date's official round.")
        self.ask(Question(" ".join(words), "Discard", "Keep it", action), discard)


class HolesScreen(Screen[None]):
    """The latest first, from number `last` or with 0 from the end."""

    def __init__(self, context: Context, last: int) -> None:
        super().__init__(context)
        self._last = last or max((hole.number for hole in self.golfer.record().recent), default=0)
        if not self._last:
            self.say("No finished holes yet. The first tee is waiting.")

    def compose(self) -> Shown[None]:
        first = max(self._last - _PAGE + 1, 1)
        holes = [
            Entry(go(f"review/{each.number}"), hole_in_words(each), tip=hole_marks(each.hole))
            for each in reversed(self.golfer.holes(first, self._last))
        ]
        older = [[Entry(go(f"holes/{first - 1}"), "Older holes…")]] * (first > 1)
        return Shown(f"holes/{self._last}", "Review a hole", None, entries=[holes, *older])

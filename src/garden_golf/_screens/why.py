"""Show me why: the stock that beats the move which gave a sure hole up, played out."""

from garden_golf._analysis.certainty import find_lapse
from garden_golf._screens.show_me import FIRST_LOOK, ShowMeScreen
from garden_golf._screens.values import Action, Shown, Table
from garden_golf._support.errors import IllegalMoveError
from garden_golf._support.jobs import Work, job
from garden_golf._words.sure import order_in_words, where_in_words
from garden_golf._words.wording import counted

_TITLE = "Where certainty went"


class WhyScreen(ShowMeScreen):
    """At the fork it marks the sure move, and then plays the move that was made."""

    _sure = ""

    def compose(self) -> Shown[Table]:
        shown = super().compose()
        table = shown.body._replace(show_unseen=True)
        if self._line and self._at == self._fork:
            table = table._replace(advised=self._sure, played=self._line[self._fork])
        table = table._replace(sign=[table.sign[0], _TITLE, *table.brief])
        offers = [offer for offer in shown.offers if offer.action.verb != "guide"]
        return shown._replace(
            route=f"show/{self._hole.name}/why", title=_TITLE, body=table, offers=offers
        )

    def _follow(self, guide: str) -> None:
        super()._follow("solver")

    def _open(self) -> Work[None]:
        hole = self._hole
        if not hole.sure or not (lapse := (yield from job(find_lapse, hole.start, hole.moves))):
            raise IllegalMoveError("no move of that hole gave certainty up")
        self._hole, self._sure = hole._replace(start=lapse.beaten), lapse.sure[0]
        self._guide = "solver" if lapse.is_hopeless else "caddie"
        self._line, self._at, self._fork = list(lapse.line), lapse.move_index, lapse.move_index
        opening = [where_in_words(lapse, self.voice), order_in_words(lapse, self.voice)]
        self._remarks[self._fork], self.news = opening, " ".join(opening)
        yield from self._play_on(2 * FIRST_LOOK)

    def _is_the_players(self, index: int) -> bool:
        return index <= self._fork

    def _ending(self) -> list[str]:
        left = counted(self._position().cards_left, "card")
        return [
            f"With the stock in that order, the {self._guide} leaves {left}.",
            "You can try again.",
        ]

    def _retry(self, action: Action) -> None:
        self.stop()
        self.tee_off(self.golfer.start(sure=self._hole.sure, new=True))

"""The full card at the end of a round."""

from itertools import count
from typing import ClassVar

from rich.console import Group
from rich.text import Text
from textual.binding import BindingType

from garden_golf._game.round import Round
from garden_golf._support.textfile import name_of
from garden_golf._terminal.bars import Button
from garden_golf._terminal.palette import Palette
from garden_golf._terminal.scorecard import full_card, total_in_words
from garden_golf._terminal.share import scorecard_svg, share_text
from garden_golf._tui.base import keys
from garden_golf._tui.pages import Page


class CardScreen(Page):
    DEFAULT_CSS = "CardScreen .body { padding: 1 0 0 0; }"
    BINDINGS: ClassVar[list[BindingType]] = keys(
        {"c": "copy", "s": "save", "n,m": "back", "q": "app.quit"}
    )

    def __init__(self, round_: Round, palette: Palette, width: int, news: str) -> None:
        content = Group(
            full_card(round_, palette, min(width, 100)),
            Text(f"\n{total_in_words(round_)} {news}\n", "bold"),
            Text(share_text(round_)),
        )
        super().__init__("Your card", content)
        self._round = round_

    def buttons(self) -> tuple[Button, ...]:
        return (
            Button("n", "onward", "back"),
            Button("c", "copy to share", "copy"),
            Button("s", "save as SVG", "save"),
            Button("q", "quit", "app.quit"),
        )

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(share_text(self._round))
        self.say("Copied, if your terminal allows it. `garden-golf stats --share` prints it too.")

    def action_save(self) -> None:
        folder = self.host.progress.database.path.parent
        path = next(p for n in count(1) if not (p := folder / f"scorecard-{n}.svg").exists())
        try:
            path.write_text(scorecard_svg(self._round), encoding="utf-8")
        except OSError as error:
            self.say(f"Cannot save the card: {error.strerror}.")
        else:
            self.say(f"Saved as {name_of(path)}")

"""Opening the game in a terminal."""

import gc
import os
import sys
from typing import TYPE_CHECKING

from garden_golf._game.golfer import Golfer
from garden_golf._support.platform import is_terminal

if TYPE_CHECKING:
    from garden_golf._screens.screen import Opener


def has_screen() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on standard error.
    return all(map(is_terminal, streams)) and os.environ.get("TERM") != "dumb"


def run_game(golfer: Golfer, plain: bool, first: "Opener | None" = None) -> int:
    """`first` opens a screen other than the round in play. Returns the exit status."""
    if plain or not has_screen():
        from garden_golf._cli.plain import PlainGame

        PlainGame(golfer, first).run()
        return 0
    gc.disable()  # until the first frame, which it would delay
    from garden_golf._tui.app import GolfApp

    app = GolfApp(golfer, first)
    app.call_after_refresh(_collect_only_what_is_new)
    app.run()
    return app.return_code or 0


def _collect_only_what_is_new() -> None:
    gc.freeze()
    gc.enable()

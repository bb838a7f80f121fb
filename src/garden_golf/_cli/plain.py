"""The whole game, line by line. Jobs are done at once, and pauses are skipped."""

import re
from functools import partial
from typing import Any

import click

from garden_golf._cli import plain_output as output
from garden_golf._cli.output import print_lines
from garden_golf._cli.plain_input import Words
from garden_golf._game.golfer import Golfer
from garden_golf._game.scorecard import Scorecard
from garden_golf._game.study import Study
from garden_golf._model.view import DRAW
from garden_golf._screens.play import PlayScreen
from garden_golf._screens.routes import open_screen
from garden_golf._screens.screen import PAGE_ONLY, Context, Opener, Screen
from garden_golf._screens.values import Action, Shown, Table
from garden_golf._support.checks import quoted
from garden_golf._support.errors import GardenGolfError, IllegalMoveError
from garden_golf._terminal.entries import chosen, prompt_for
from garden_golf._terminal.typed_files import answered, keep_in
from garden_golf._words.review import costliest, review_details, review_sum
from garden_golf._words.rounds import card_in_words
from garden_golf._words.table import how_to_play
from garden_golf._words.wording import PLAIN

_LACKS = (*PAGE_ONLY, "build", "animation", "four_colours", "own_background", "show_risk")
_SWITCHES = {"b": "brief", "f": "mark_fits", "k": "show_unseen"}
_HELP = [
    "A number plays that card; d draws. Several may go on one line.",
    "u undo, r redo, x restart, h hint, p peek (is par possible?), n next hole, q quit.",
    "t the table, c the scorecard, l your record, o practice, m the clubhouse.",
    "Switches: b brief tables, f name the cards that fit, k the ranks still to come.",
    "After a hole: v review, a study it on the board; s the solver, w the caddie shows you how.",
    "After a sure hole: s shows where certainty went, x tries again, e gives a line to share.",
    "v12 reviews hole 12 of your record.",
]
_STUDY_HELP = (
    "This is a copy. A number or d tries a move, u takes it back, and g12 goes to move 12."
)


class PlainGame:
    """It begins with the round in play, or with the screen that `first` opens, and ends with it."""

    def __init__(self, golfer: Golfer, first: Opener | None) -> None:
        self._golfer, self._words = golfer, Words()
        warn = partial(click.echo, err=True)
        self._context = Context(golfer, PLAIN, "type its number", "type d", _LACKS, warn)
        self._screens: list[Screen[Any]] = [(first or PlayScreen)(self._context)]
        self._shown: Shown[Any] = Shown("", "", None)
        self._heading = self._round = ""
        self._is_stale = True  # Has the screen changed since it was printed?
        self._reviewed = ""  # the route of the review that `a` studies

    def run(self) -> None:
        self._enter()
        while self._screens:
            if self._words.is_between_lines:
                self._print()
            if (word := self._words.next()) == "q":
                return
            try:
                self._obey(word)
            except GardenGolfError as error:
                click.echo(PLAIN.error(error))
                self._words.drop_line()

    def _obey(self, word: str) -> None:
        if self._shown.route.startswith("show") and word not in ("r", "y") and self._screens[1:]:
            self._screens.pop()  # It has been shown whole, and only trying again is left.
            self._shown = self._screens[-1].show()
            self._heading = output.heading_of(self._shown)
        shown = self._shown
        offer = next((o for o in shown.offers if output.key_for(o.key) == word), None)
        if question := shown.question:
            is_agreed = word == "y" or (offer and offer.action == question.asked_by)
            if is_agreed or word == "n":
                self._act(Action("confirm" if is_agreed else "cancel"))
                return
        if shown.route == "play" and self._obey_in_play(word, shown):
            return
        entries, table = output.entries_of(shown), isinstance(shown.body, Table)
        if offer or word == "z":
            self._act(offer.action if offer else Action("back"))
        elif word == "?":
            click.echo(output.choices_in_words(shown))
        elif word == "t":
            self._is_stale = True
            self._print(whole=True)
        elif table and re.fullmatch("g[0-9]{1,4}", word):
            self._act(Action("seek", str(int(word[1:]) - 1)))
        elif table and (word == DRAW or word.isdigit()):
            self._act(Action("move", word))
        elif re.fullmatch("[0-9]{1,3}", word) and 0 < int(word) <= len(entries):
            if (entry := entries[int(word) - 1]).kind in ("line", "file"):
                click.echo(prompt_for(entry))
                self._act(answered(entry, self._words.line()))
            else:
                self._act(chosen(entry))
        else:
            raise IllegalMoveError(f"{quoted(word)} is not a move or a command; type ? for help")

    def _obey_in_play(self, word: str, shown: Shown[Any]) -> bool:
        """What this front end adds, since it has no picture to keep in view."""
        review = shown.offer_for("v")
        assert review is not None
        if word in _SWITCHES:
            name = _SWITCHES[word]
            self._golfer.change_settings(**{name: not getattr(self._golfer.settings, name)})
            self._shown, self._is_stale = self._screens[-1].show(), True
        elif word == "c":
            print_lines(card_in_words(self._golfer.scorecard))
        elif word == "l":
            record = self._settled(open_screen(self._context, "record"))
            output.print_record(record.body)
        elif re.fullmatch("v[0-9]{0,9}", word):
            self._print_review(f"review/{word[1:]}" if word[1:] else review.action.value)
        elif word in ("a", "o"):
            self._open("practice" if word == "o" else self._reviewed or review.action.value)
        elif word == "?":
            print_lines(_HELP)
        else:
            return word == "z"
        return True

    def _act(self, action: Action) -> None:
        self._take(self._settled(self._screens[-1], action))

    def _settled(self, screen: Screen[Any], action: Action | None = None) -> Shown[Any]:
        shown = screen.act(action) if action else screen.show()
        while True:
            if shown.news:
                click.echo(shown.news)
            if shown.go or shown.question or not (job := screen.job):
                return shown
            shown = screen.finish(job, job.run())

    def _take(self, shown: Shown[Any]) -> None:
        before, self._shown = self._shown, shown
        if shown.go and shown.go.back:
            self._screens.pop()
            if self._screens:
                self._enter(is_back=True)
        elif shown.go:
            self._open(shown.go.route)
        elif shown.question:
            click.echo(f"{shown.question.text} Type y to {shown.question.yes.lower()}.")
        elif shown.is_refusal:
            print_lines(list(shown.said))
            self._words.drop_line()
        else:
            self._report(before, shown)

    def _report(self, before: Shown[Any], shown: Shown[Any]) -> None:
        """The golfer has saved by now, so whatever is reported is safe."""
        if (heading := output.heading_of(shown)) != self._heading:
            click.echo(heading)
        self._heading, table, old = heading, shown.body, before.body
        if not isinstance(table, Table):
            self._is_stale |= shown.entries != before.entries
        elif not isinstance(old, Table) or old.view != table.view:
            self._is_stale, self._reviewed = True, ""
            if table.banner and table.view.legal_moves() == (DRAW,):
                click.echo(f"{table.banner}.")
        if keepsake := shown.keepsake:
            click.echo(
                keep_in(self._golfer.folder, keepsake) if keepsake.file_name else keepsake.text
            )
        if shown.said:
            print_lines(list(shown.said))
        if isinstance(table, Table) and table.stars:
            click.echo(output.choices_in_words(shown))

    def _open(self, route: str) -> None:
        screen = self._screens[0] if route == "play" else open_screen(self._context, route)
        if route in ("play", "home"):
            del self._screens[1:]
        if route != "play":
            self._screens.append(screen)
        self._enter()

    def _enter(self, is_back: bool = False) -> None:
        self._shown, self._is_stale = Shown("", "", None), True
        shown = self._settled(self._screens[-1])
        table = shown.body if isinstance(shown.body, Table) else None
        panel = table and table.panel
        if isinstance(panel, Scorecard) and panel.closed:
            self._open("home")
            return
        if table and isinstance(panel, Scorecard) and panel.id != self._round:
            self._round, layout, self._heading = panel.id, table.view.layout, ""
            draws = ", d to draw" if layout.stock_size else ""
            how = f"Type a {layout.unit}'s number{draws}, ? for help, q to quit."
            print_lines([output.title_of(shown), how_to_play(table.view), how])
        elif isinstance(panel, Scorecard) and is_back:
            click.echo("Back to your round.")
        elif shown.route.startswith("show"):
            self._heading = output.heading_of(shown)
            shown = shown._replace(said=[*shown.said[:-1], f"{shown.said[-1]} Type r to do so."])
        elif table and not isinstance(panel, Scorecard):
            how = _STUDY_HELP if isinstance(panel, Study) else how_to_play(table.view)
            print_lines([how, output.choices_in_words(shown)])
        self._take(shown)
        if not table:
            self._print()

    def _print(self, whole: bool = False) -> None:
        body, is_stale, self._is_stale = self._shown.body, self._is_stale, False
        if is_stale and not isinstance(body, Table):
            output.print_page(self._shown)
        elif is_stale and (whole or not body.view.is_over):
            in_brief = self._golfer.settings.brief and self._shown.route == "play" and not whole
            output.print_table(body, in_brief)

    def _print_review(self, route: str) -> None:
        shown = self._settled(open_screen(self._context, route))
        if shown.body is None:
            raise IllegalMoveError(shown.said[-1].removesuffix("."))
        review, self._reviewed = shown.body.panel.review, route
        print_lines([*review_sum(review), *review_details(review, PLAIN)])
        if costliest(review):
            print_lines([f"Move {shown.body.panel.index + 1}. {shown.said[0]}", *shown.said[1:]])
        click.echo("Type a to study it on the board.")

"""The whole game, line by line."""

import sys
from collections.abc import Callable

import click

from garden_golf._analysis.caddie import advise, caddie_moves
from garden_golf._analysis.review import review
from garden_golf._analysis.solver import best_score, solve
from garden_golf._cli.options import read_moves
from garden_golf._cli.output import print_lines, print_notices
from garden_golf._game.records import Records
from garden_golf._game.round import Round
from garden_golf._game.store.progress import Progress
from garden_golf._model.runs import run_lengths
from garden_golf._model.view import DRAW
from garden_golf._support.checks import quoted
from garden_golf._support.errors import GardenGolfError, IllegalMoveError
from garden_golf._terminal.review_page import costliest, review_details, review_sum
from garden_golf._terminal.scorecard import card_in_words
from garden_golf._terminal.share import share_text
from garden_golf._words import sentences as words
from garden_golf._words.table import free_in_words, standing_in_words, table_in_words

_LONGEST_LINE = 1 << 20
_HELP = [
    "A number plays that card; d draws. Several may go on one line.",
    "u undo, r redo, x restart, h hint, p peek (is par possible?), n next hole, q quit.",
    "t the table, c the scorecard, b brief or full tables, f name the cards that fit or not.",
    "After a hole: v review, s the solver's line, w watch the caddie.",
    "After a review: a plays again from just before the costliest decision.",
]


class PlainGame:
    def __init__(self, progress: Progress, round_: Round) -> None:
        self._progress, self._round = progress, round_
        self._table_changed = True
        self._worst_slip: int | None = None
        self._commands: dict[str, Callable[[], object]] = {
            "u": lambda: self._change(round_.undo, "Undone."),
            "r": lambda: self._change(round_.redo, "Redone."),
            "x": lambda: self._change(round_.restart, "Back on the tee; r brings your moves back."),
            "n": self._next_hole,
            "h": self._hint,
            "p": self._peek,
            "v": self._review,
            "a": self._play_again,
            "s": self._solver_line,
            "w": self._watch_caddie,
            "t": lambda: print_lines([*table_in_words(round_.position.view), self._standing()]),
            "c": lambda: print_lines(card_in_words(round_)),
            "b": lambda: self._switch("brief"),
            "f": lambda: self._switch("mark_fits"),
            "?": lambda: print_lines(_HELP),
        }

    def run(self) -> None:
        position = self._round.position
        draws = ", d to draw" if position.layout.stock_size else ""
        click.echo(f"{self._round.title} ({self._round.game}{', practice' * self._round.practice})")
        click.echo(words.how_to_play(position))
        click.echo(f"Type a {position.layout.unit}'s number{draws}, ? for help, q to quit.")
        self._announce_hole()
        while self._take_line():
            pass
        print_notices(self._progress)
        if not self._round.finished and self._progress.database.saving:
            click.echo("Your round is saved.")

    def _take_line(self) -> bool:
        print_notices(self._progress)
        self._show_table()
        line = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
        for word in read_moves(line.lstrip("\ufeff")):
            if word in ("q", "quit"):
                return False
            try:
                self._obey(word)
            except GardenGolfError as error:
                click.echo(words.sentence(str(error)))
                if sys.stdin.isatty():
                    break  # What a person typed next was meant for another position.
            if self._round.closed:
                return False
        return bool(line)

    def _obey(self, word: str) -> None:
        if command := self._commands.get("?" if word == "help" else word):
            command()
        elif word == DRAW or word.isdigit():
            before = self._round.position
            if word in before.legal_moves():
                card = before.card_of(word)
                verb = (
                    f"Drew {card}"
                    if word == DRAW
                    else f"Played {words.move_in_words(before, word)}"
                )
                self._change(lambda: self._round.play(word), f"{verb}.")
            else:
                self._round.play(word)
        else:
            raise IllegalMoveError(f"{quoted(word)} is not a move or a command; type ? for help")

    def _change(self, change: Callable[[], None], report: str) -> None:
        """Saved first, so that whatever has been reported is safe."""
        penalty = self._round.hole.penalty
        change()
        self._progress.save(self._round)
        self._table_changed, self._worst_slip = True, None
        if self._round.hole.penalty > penalty:
            report += f" Tour strokes: {self._round.hole.penalty}."
        click.echo(report)
        self._announce_result()

    def _announce_hole(self) -> None:
        round_ = self._round
        number = f"Hole {round_.index + 1} of {len(round_.holes)}"
        click.echo(f"\n{number}: {round_.hole.name}. Par {round_.hole.par}.")
        self._table_changed = True
        self._announce_result()

    def _announce_result(self) -> None:
        round_ = self._round
        if not round_.position.is_over:
            return
        print_lines(words.result_in_words(round_.hole))
        if round_.finished and len(round_.holes) > 1:
            news = words.round_news(round_, Records(self._progress))
            print_lines(["", *card_in_words(round_), news, share_text(round_), ""])
        onward = "to leave the course" if round_.on_last_hole else "for the next hole"
        click.echo(f"Type n {onward}, v to review, s for the solver's line, u to undo.")

    def _show_table(self) -> None:
        position = self._round.position
        if self._table_changed and not position.is_over:
            brief = self._progress.settings.brief
            table = [free_in_words(position.view)] if brief else table_in_words(position.view)
            print_lines([*table, self._standing()])
        self._table_changed = False

    def _standing(self) -> str:
        run = run_lengths(tuple(self._round.hole.moves))[-1]
        return standing_in_words(self._round.position, run, self._progress.settings.mark_fits)

    def _switch(self, setting: str) -> None:
        self._progress.switch(setting)
        self._table_changed = True

    def _next_hole(self) -> None:
        self._round.next_hole()
        self._progress.save(self._round)
        self._worst_slip = None
        if not self._round.closed:
            self._announce_hole()

    def _take_help(self, after_the_hole: bool) -> None:
        if self._round.position.is_over != after_the_hole:
            raise IllegalMoveError(
                "finish this hole first" if after_the_hole else "the hole is over"
            )
        self._round.take_help()
        self._progress.save(self._round)

    def _hint(self) -> None:
        self._take_help(after_the_hole=False)
        position = self._round.position
        print_lines(words.advice_in_words(position, advise(position)))

    def _peek(self) -> None:
        self._take_help(after_the_hole=False)
        click.echo(words.peek_in_words(self._round.hole, best_score(self._round.position)))

    def _review(self) -> None:
        self._take_help(after_the_hole=True)
        found = review(self._round.hole.start, self._round.hole.moves)
        print_lines([*review_sum(found), *review_details(found)])
        self._worst_slip = next(iter(costliest(found)), None)
        if self._worst_slip is not None:
            click.echo("Type a to play again from just before the first of them.")

    def _play_again(self) -> None:
        if self._worst_slip is None:
            raise IllegalMoveError("there is no reviewed decision to go back to")
        count = len(self._round.hole.moves) - self._worst_slip
        self._change(lambda: self._round.undo(count), f"Back before move {self._worst_slip + 1}.")

    def _solver_line(self) -> None:
        self._take_help(after_the_hole=True)
        start = self._round.hole.start
        solution = solve(start)
        print_lines([*words.line_in_words(start, solution.moves), f"That scores {solution.best}."])

    def _watch_caddie(self) -> None:
        self._take_help(after_the_hole=True)
        position = start = self._round.hole.start
        for move, position in caddie_moves(start):
            click.echo(f"The caddie {'draws' if move == DRAW else 'plays'} {position.top}.")
        click.echo(f"The caddie scores {position.score}.")

"""The whole game, line by line."""

from collections.abc import Callable

import click

from garden_golf._analysis.caddie import caddie_moves
from garden_golf._analysis.natural_line import solve_naturally
from garden_golf._analysis.review import Review
from garden_golf._cli.output import print_lines, print_notices, show
from garden_golf._cli.plain import Typist, as_move, print_table
from garden_golf._cli.plain_practice import practise_plainly
from garden_golf._cli.plain_study import study_plainly
from garden_golf._game.golfer import Golfer
from garden_golf._game.study import Study
from garden_golf._model.view import DRAW
from garden_golf._support.errors import GardenGolfError
from garden_golf._words import holes, rounds
from garden_golf._words.advice import advice_in_words, peek_in_words
from garden_golf._words.review import review_details, review_sum, split_in_words
from garden_golf._words.table import how_to_play, line_in_words
from garden_golf._words.wording import PLAIN

_HELP = [
    "A number plays that card; d draws. Several may go on one line.",
    "u undo, r redo, x restart, h hint, p peek (is par possible?), n next hole, q quit.",
    "t the table, c the scorecard, l your record, o practice.",
    "Switches: b brief tables, f name the cards that fit, k the ranks still to come.",
    "After a hole: v review, a study it on the board, s the solver's line, w watch the caddie.",
    "v12 reviews hole 12 of your record.",
]


class PlainGame:
    def __init__(self, golfer: Golfer) -> None:
        self._golfer, self._typist = golfer, Typist()
        self._table_changed = True
        self._review: Review | None = None
        self._is_teaching = not golfer.holes(1, 1)
        self._commands: dict[str, Callable[[], object]] = {
            "u": lambda: self._change(golfer.undo, "Undone."),
            "r": lambda: self._change(golfer.redo, "Redone."),
            "x": lambda: self._change(golfer.restart, "Back on the tee; r brings your moves back."),
            "n": self._next_hole,
            "h": lambda: print_lines(advice_in_words(golfer.view, golfer.hint(), PLAIN)),
            "p": lambda: click.echo(peek_in_words(golfer.peek())),
            "v": lambda: self._print_review(None),
            "a": self._study,
            "s": self._solver_line,
            "w": self._watch_caddie,
            "o": self._practise,
            "l": self._print_record,
            "t": lambda: print_table(golfer.view, golfer.settings, len(golfer.run), whole=True),
            "c": lambda: print_lines(rounds.card_in_words(golfer.scorecard)),
            "b": lambda: self._switch("brief"),
            "f": lambda: self._switch("mark_fits"),
            "k": lambda: self._switch("show_unseen"),
            "?": lambda: print_lines(_HELP),
        }

    def run(self) -> None:
        card, view = self._golfer.scorecard, self._golfer.view
        draws = ", d to draw" if view.layout.stock_size else ""
        click.echo(f"{card.title} ({', '.join(rounds.round_notes(card))})")
        click.echo(how_to_play(view))
        click.echo(f"Type a {view.layout.unit}'s number{draws}, ? for help, q to quit.")
        self._announce_hole()
        while not self._golfer.scorecard.closed:
            if self._typist.is_between_lines:
                print_notices(self._golfer)
                self._show_table()
            if (word := next(self._typist)) == "q":
                return
            try:
                self._obey(word)
            except GardenGolfError as error:
                self._typist.refuse(error)

    def _obey(self, word: str) -> None:
        if command := self._commands.get(word):
            command()
        elif word.startswith("v") and word[1:].isdecimal() and len(word) < 12:
            self._print_review(int(word[1:]))
        else:
            before = self._golfer.view
            after = self._golfer.play(as_move(word))
            self._report(
                f"Drew {after.top}." if word == DRAW else f"Played {PLAIN.move(before, word)}."
            )

    def _change(self, change: Callable[[], object], report: str) -> None:
        penalty = self._golfer.scorecard.hole.penalty
        change()
        if (strokes := self._golfer.scorecard.hole.penalty) > penalty:
            report += f" Tour strokes: {strokes}."
        self._report(report)

    def _report(self, report: str) -> None:
        """The golfer has saved by now, so whatever is reported is safe."""
        self._table_changed, self._review = True, None
        click.echo(report)
        view = self._golfer.view
        has_ended = view.legal_moves() in ((), (DRAW,))
        if has_ended and (cheer := holes.run_cheer(len(self._golfer.run))):
            click.echo(f"{cheer}.")
        if view.is_over:
            self._announce_result()

    def _announce_hole(self) -> None:
        card = self._golfer.scorecard
        heading = rounds.hole_heading(card) or "Hole 1 of 1"
        click.echo(f"\n{heading}: {card.hole.name}. Par {card.hole.par}.")
        self._table_changed = True
        if self._golfer.view.is_over:
            self._announce_result()
        else:
            click.echo(" ".join(holes.tee_in_words(card)))

    def _announce_result(self) -> None:
        golfer, card = self._golfer, self._golfer.scorecard
        self._is_teaching = False
        print_lines(holes.result_in_words(card))
        if words := holes.hole_against_handicap(golfer, card):
            click.echo(words)
        if card.finished and len(card.holes) > 1:
            news = rounds.round_news(card, golfer.record(), golfer.handicaps(catch_up=False))
            share = rounds.share_text(card, golfer.official(card))
            print_lines(["", *rounds.card_in_words(card), *news, "", share])
            if code := golfer.code(card):
                click.echo(f"Challenge a friend: garden-golf play --code {code}")
            click.echo()
        onward = "to leave the course" if card.finished else "for the next hole"
        click.echo(f"Type n {onward}, v to review, s for the solver's line, u to undo.")

    def _show_table(self) -> None:
        golfer, view = self._golfer, self._golfer.view
        if self._table_changed and not view.is_over:
            print_table(view, golfer.settings, len(golfer.run))
            if self._is_teaching:
                click.echo(holes.lesson(view, len(golfer.run), PLAIN, "type its number", "type d"))
        self._table_changed = False

    def _switch(self, setting: str) -> None:
        self._golfer.change_settings(**{setting: not getattr(self._golfer.settings, setting)})
        self._table_changed = True

    def _next_hole(self) -> None:
        self._golfer.next_hole()
        card, self._review = self._golfer.scorecard, None
        if not card.closed:
            self._announce_hole()
        elif len(card.holes) > 1:
            click.echo("The caddie goes over your card.")
            if split := self._golfer.split(card):
                print_lines(split_in_words(split, card.score))
                handicap = holes.handicap_for(card, self._golfer.handicaps(catch_up=False))
                if words := holes.against_handicap(handicap, split, len(card.holes)):
                    click.echo(words)

    def _print_review(self, number: int | None) -> None:
        self._review = self._golfer.review(number)
        print_lines([*review_sum(self._review), *review_details(self._review, PLAIN)])
        click.echo("Type a to study it on the board.")

    def _study(self) -> None:
        study = Study(self._review or self._golfer.review())
        study_plainly(study, self._golfer.settings, self._typist)
        self._back_to_the_round()

    def _practise(self) -> None:
        practise_plainly(self._golfer, self._typist, None, None)
        self._back_to_the_round()

    def _back_to_the_round(self) -> None:
        click.echo("Back to your round.")
        self._table_changed = True

    def _print_record(self) -> None:
        from garden_golf._terminal.stats_page import stats_page

        show(stats_page(self._golfer.record(), self._golfer.handicaps()))

    def _solver_line(self) -> None:
        start, _ = self._golfer.reveal()
        solution = solve_naturally(start)
        print_lines([*line_in_words(start, solution.moves), f"That scores {solution.best}."])

    def _watch_caddie(self) -> None:
        position = start = self._golfer.reveal()[0]
        for move, position in caddie_moves(start):
            click.echo(f"The caddie {'draws' if move == DRAW else 'plays'} {position.top}.")
        click.echo(f"The caddie scores {position.score}.")

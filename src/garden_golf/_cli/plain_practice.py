"""Practice, line by line."""

import click

from garden_golf._cli.output import print_lines
from garden_golf._cli.plain import Typist, as_move, print_table
from garden_golf._game.golfer import Golfer
from garden_golf._game.puzzles import Puzzle
from garden_golf._model.view import View
from garden_golf._support.errors import GardenGolfError
from garden_golf._words.advice import answer_in_words, puzzle_in_words
from garden_golf._words.table import how_to_play, unseen_in_words
from garden_golf._words.wording import PLAIN

_HELP = "Type a move to answer, n for the next position, z to end the practice."


def practise_plainly(golfer: Golfer, typist: Typist, first: View | None, rules: str | None) -> None:
    """`q` ends it too, and is left for the caller."""
    click.echo(_HELP)
    puzzle = golfer.practice(first, rules=rules)
    _show(golfer, puzzle)
    for word in typist:
        try:
            match word:
                case "q":
                    typist.put_back(word)
                    return
                case "z":
                    return
                case "?":
                    click.echo(_HELP)
                case "t":
                    _show(golfer, puzzle)
                case "n":
                    puzzle = golfer.practice(rules=rules)
                    _show(golfer, puzzle)
                case _:
                    print_lines(answer_in_words(golfer.answer(as_move(word)), PLAIN))
                    click.echo("Type n for the next position, or try another move.")
        except GardenGolfError as error:
            typist.refuse(error)


def _show(golfer: Golfer, puzzle: Puzzle) -> None:
    view, settings = puzzle.view, golfer.settings
    click.echo(f"\n{puzzle_in_words(puzzle)}")
    click.echo(how_to_play(view))
    print_table(view, settings, whole=True)
    if view.unseen and not settings.show_unseen:  # A fair answer needs them.
        click.echo(f"{unseen_in_words(view, PLAIN)}.")

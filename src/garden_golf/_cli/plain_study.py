"""Stepping through a review, line by line."""

import click

from garden_golf._cli.output import print_lines
from garden_golf._cli.plain import Typist, as_move, print_table
from garden_golf._game.settings import Settings
from garden_golf._game.study import Study
from garden_golf._model.view import DRAW
from garden_golf._support.errors import GardenGolfError, IllegalMoveError
from garden_golf._words.advice import judgement_in_words
from garden_golf._words.review import MARK_SYMBOLS, costliest, place_in_study, step_in_words
from garden_golf._words.wording import PLAIN

_HELP = [
    "This is a copy: nothing here changes your score.",
    "> and < step on and back, g12 goes to move 12, n to the next mistake, t shows the table.",
    "s plays the better run. A number or d tries a move of your own, and u takes it back.",
    "z ends the study.",
]


def study_plainly(study: Study, settings: Settings, typist: Typist) -> None:
    """It opens on the costliest decision. `q` ends it too, and is left for the caller."""
    print_lines(_HELP)
    study = study.go(next(iter(costliest(study.review)), 0))
    _show(study, settings)
    for word in typist:
        if word in ("z", "q"):
            if word == "q":
                typist.put_back(word)
            return
        try:
            if word == "?":
                print_lines(_HELP)
            else:
                study = _obey(study, word)
                _show(study, settings, with_table=typist.is_between_lines or word == "t")
        except GardenGolfError as error:
            typist.refuse(error)


def _obey(study: Study, word: str) -> Study:
    if word.startswith("g") and word[1:].isdecimal() and len(word) < 6:
        return study.go(int(word[1:]) - 1)
    match word:
        case ">":
            return study.go(study.index + 1)
        case "<" | "u":
            return study.back()
        case "n":
            return study.next_mistake()
        case "t":
            return study
        case "s":
            return _play_better(study.go(study.index))
        case _:
            return study.play(as_move(word))


def _play_better(study: Study) -> Study:
    if study.step is None:
        raise IllegalMoveError("the hole is over here")
    found = study.judge()
    for move in found.run or (DRAW,):
        action = "draws" if move == DRAW else f"plays {PLAIN.move(study.view, move)}"
        click.echo(f"The caddie {action}.")
        study = study.play(move)
    return study


def _show(study: Study, settings: Settings, with_table: bool = True) -> None:
    grades = [MARK_SYMBOLS[mark] for mark in study.marks]
    grades.insert(study.index, "►")
    click.echo(f"\n{place_in_study(study)}. {''.join(grades)}")
    if with_table:
        print_table(study.view, settings, whole=True)
    if study.tried or (study.step and study.step.lost):
        print_lines(judgement_in_words(study.judge(), PLAIN))
    if study.view.is_over or (study.step and not study.step.lost):
        print_lines(step_in_words(study, PLAIN))

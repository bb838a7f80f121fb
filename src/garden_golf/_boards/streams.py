"""Files and streams that hold one board, or a board on each line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

from garden_golf._boards.json_boards import is_json
from garden_golf._boards.reading import LARGEST_BOARD
from garden_golf._boards.scanning import (
    are_mostly_cards,
    is_labelled,
    pack_words,
    unpasted,
    without_comment,
    words_of,
)
from garden_golf._boards.unlabelled import WHICH_GAME
from garden_golf._support.textfile import as_text, text_lines

_HEAD = 2 * LARGEST_BOARD  # enough to see past a first line that is too long
_JSON_LINE = re.compile(r'\s*\{\s*".*\}\s*')


@dataclass(frozen=True)
class BoardText:
    """The text of one board, with its line if it is one of many. It ends near byte `end`."""

    data: str | bytes
    end: float
    line: int | None = None


def boards_in(file: IO[bytes], knows_layout: bool) -> Iterator[BoardText]:
    """Holds only a line at a time. A ValueError says why the file cannot be read at all."""
    head = file.read(_HEAD)
    is_whole = len(head) < _HEAD
    text = as_text(head) if is_whole else "\n".join(text_lines(head, None, _HEAD))
    opening = text.split("\n")
    content = [] if any(map(is_labelled, opening)) else _content(opening)
    if not _are_json_lines(content, text):
        if is_json("".join(content[:2])) or not _are_packs(content):
            yield BoardText(text if len(head) <= LARGEST_BOARD else head, len(head))
            return
        if not knows_layout:
            raise ValueError(f"it has a whole pack on each line: {WHICH_GAME}")
    end, width = 0.0, len(head) / len(text)
    for number, line in enumerate(
        opening if is_whole else text_lines(head, file, LARGEST_BOARD), 1
    ):
        end += width * (len(line) + 1)
        if _has_content(line):
            yield BoardText(line, end, number)


def _has_content(line: str) -> bool:
    return bool(words_of(without_comment(unpasted(line))))


def _content(lines: list[str]) -> list[str]:
    return [unpasted(line) for line in lines if _has_content(line)]


def _are_packs(lines: list[str]) -> bool:
    """One pack under a title is one board."""
    has_cards = (pack_words(line) or are_mostly_cards(words_of(line)) for line in lines[:-1])
    return any(has_cards) and any(map(pack_words, lines))


def _are_json_lines(lines: list[str], text: str) -> bool:
    if not lines:
        return False
    if len(lines) == 1 and is_json(unpasted(text)):  # If it is too long, more may follow.
        return len(lines[0]) > LARGEST_BOARD and lines[0].startswith('{"')
    is_one_value = lines[0].rstrip().endswith(("{", "[")) and not _JSON_LINE.fullmatch(lines[-1])
    return not is_one_value and any(map(_JSON_LINE.fullmatch, lines))

"""What to say about a board in a form that is not read."""

import re

from garden_golf._boards.scanning import is_labelled, words_of
from garden_golf._boards.shapes import row_sizes
from garden_golf._model.layout import TOLD_BY_SHAPE, Layout
from garden_golf._model.position import deal


def advice_on_form(text: str, wanted: Layout | None) -> str | None:
    """Names the game whose table an unlabelled text seems to hold, and shows how to write it."""
    if re.fullmatch(r".*\w\.[a-z]{2,5}", text.strip()):
        return "this looks like the name of a file, where the text of a board is wanted"
    lines = text.split("\n")
    if any(map(is_labelled, lines)):
        return None
    rows = [words for line in lines if (words := words_of(line))]
    counts = [[len(words) for words in rows], [len("".join(words)) for words in rows]]
    for sizes in counts:
        for layout in filter(None, [wanted, *TOLD_BY_SHAPE]):
            if any(_holds(sizes, table) for table in _tables(layout)):
                return (
                    f"this looks like {layout.title}, in a form that Garden Golf does not read.\n"
                    "Give the whole pack on one line, in dealing order, with --layout; "
                    "or write it like this:\n"
                    f"{deal(1, layout=layout)}"
                )
    return None


def _tables(layout: Layout) -> list[list[int]]:
    """The lengths of the lines in which a full table might be written."""
    sizes = list(row_sizes(layout))
    across = [sum(size > row for size in sizes) for row in range(max(sizes))]
    return [sizes, sizes[::-1], [layout.places], *([across] if layout.columns else [])]


def _holds(sizes: list[int], table: list[int]) -> bool:
    if len(table) == 1 and table[0] > 50:
        return False  # That is a pack, which tells nothing.
    return any(sizes[at : at + len(table)] == table for at in range(len(sizes)))

"""Cover graphs drawn in the manner of TriPeaks games' levels, all too large for a table graph.

A heap gives, for each of its places, the places that lie on it.
"""

from strategies import heaped

from garden_golf import Layout


def rows(*widths):
    """From the back. Each card lies under the two nearest of the next row, or the one in line."""
    heap, first = [], 0
    for width, front in zip(widths, [*widths[1:], 0], strict=True):
        first += width
        for card in range(width):
            middle = card + (front - width) / 2
            heap.append([first + other for other in range(front) if abs(other - middle) < 1])
    return heap


def fan(cards):
    """So many cards on one."""
    return [list(range(1, cards + 1)), *[[]] * cards]


def column(cards):
    return rows(*[1] * cards)


HAT, CUP, DIAMOND = rows(1, 2), rows(2, 1), rows(1, 2, 1)
_HEAPS = {
    "four pyramids": [rows(1, 2, 3)] * 4,
    "three pyramids": [rows(1, 2, 3, 4)] * 3,
    "pyramids and columns": [rows(1, 2, 3)] * 2 + [column(3)] * 3 + [CUP],
    "two kites": [rows(1, 2, 3, 4, 3, 2, 1)] * 2 + [HAT, HAT],
    "six diamonds": [DIAMOND] * 6,
    "eight diamonds": [DIAMOND] * 8,
    "four funnels": [rows(3, 2, 1)] * 4 + [column(3)],
    "a long hedge": [rows(9, 10, 11)],
    "a deep hedge": [rows(9, 8, 9, 8)],
    "hourglasses": [rows(3, 2, 1, 2, 3)] * 2 + [rows(2, 3, 2, 3)] * 2,
    "eleven small heaps": [HAT] * 8 + [DIAMOND, fan(3), column(4)],
    "hats and cups": [HAT, CUP] * 6,
}
LEVELS = {name: heaped(heaps, name=name) for name, heaps in _HEAPS.items()}

# As many places as there can be, and some deals are past exact solving.
LARGEST = [
    Layout.from_columns([3] * 21, name="21x3", rules="wrap", packs=2),
    Layout.from_columns([3] * 21, name="21x3, jokers", rules="wrap", packs=4, jokers=16, stock=62),
    Layout.from_columns([1] * 63, name="63x1", rules="wrap", packs=2),
    heaped([HAT] * 21, name="21 hats", packs=3, jokers=4, stock=20, face_down=True),
    heaped([rows(20, 21, 22)], name="the longest hedge", packs=2),
]

"""Par and stars."""

from garden_golf._support.checks import whole_number

PAR_MARGIN = 2
LOWEST_SCORE = -62  # the longest stock
HIGHEST_SCORE = 63  # the largest table
MOST_MOVES = HIGHEST_SCORE - LOWEST_SCORE


def par_for(best: int) -> int:
    return best + PAR_MARGIN


def stars(score: int, par: int) -> int:
    """3 under par, 2 at par, 1 over par."""
    over = whole_number(score, "score", LOWEST_SCORE, 10**9)
    over -= whole_number(par, "par", LOWEST_SCORE, 10**9)
    return 3 if over < 0 else 2 if over == 0 else 1

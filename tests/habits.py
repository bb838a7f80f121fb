"""Programs that play as the caddie does, but for one bad habit, and the leaks that they show.

A habit goes by what anyone can see on the table, and knows nothing of how themes are found.
"""

from functools import cache

import garden_golf as gg
from garden_golf._analysis.blind import DEFAULT_MEMORY_LIMIT, Means
from garden_golf._analysis.caddie import judge
from garden_golf._analysis.club import club_line
from garden_golf._game.leaks import losses_in, totals_of
from garden_golf._game.rating import Line, rate_line
from garden_golf._model.position import replay


def plays(position):
    return [move for move in position.legal_moves() if move != "d"]


def longest(position, move):
    after = position.play(move)
    return 1 + max((longest(after, each) for each in plays(after)), default=0)


def column(position, move):
    return position.columns[int(move) - 1]


def ways_out(position, card):
    return sum(position.rules.fits(card, top) for top in (*position.table, *position.stock) if top)


def stops_at_three(position, best, run):
    return ["d"] if run >= 3 and position.stock else [best]


def takes_the_leftmost_of_a_rank(position, best, run):
    rank = best != "d" and position.card_of(best).rank
    return [move for move in plays(position) if position.card_of(move).rank == rank][:1]


def plays_any_king(position, best, run):
    return [move for move in plays(position) if position.card_of(move).rank == 13]


def is_needed(position, move):
    """Is it one of the last three cards that another can go on?"""
    top, cards = position.card_of(move), filter(None, position.table)
    return any(position.rules.fits(card, top) and ways_out(position, card) <= 3 for card in cards)


def keeps_no_bridge(position, best, run):
    """It holds a card back only as a last way out."""
    return [move for move in plays(position) if best == "d" and not is_needed(position, move)]


def keeps_no_way_out(position, best, run):
    return [move for move in plays(position) if best == "d" and is_needed(position, move)]


def least(measure, any_length=False):
    """Between the best card and those of other ranks that make as long a run, it takes the one
    with the least of something. Kings and last ways out it still plays well."""

    def habit(position, best, run):
        if best == "d" or position.card_of(best).rank == 13:
            return []
        rank, length = position.card_of(best).rank, longest(position, best)
        others = [move for move in plays(position) if position.card_of(move).rank not in (rank, 13)]
        others = [move for move in others if not is_needed(position, move)]
        moves = [best, *(m for m in others if any_length or longest(position, m) == length)]
        return [min(moves, key=lambda move: measure(position, move))]

    return habit


def use_of_what_is_behind(position, move):
    *rest, _ = column(position, move)
    return sum(position.rules.fits(rest[-1], top) for top in position.stock) if rest else 99


# Each gives the moves that it is drawn to, if any.
HABITS = {
    "stopped-early": stops_at_three,
    "short-run": least(longest, any_length=True),
    "equal-ranks": takes_the_leftmost_of_a_rank,
    "kings": plays_any_king,
    "hard-card": least(lambda position, move: -ways_out(position, position.card_of(move))),
    "way-out": keeps_no_way_out,
    "bridge": keeps_no_bridge,
    "uncover": least(use_of_what_is_behind),
    "deep-column": least(lambda position, move: len(column(position, move))),
}


@cache
def values_of(view):
    return judge(view, Means(DEFAULT_MEMORY_LIMIT, 1, lambda _: None)).values


def line_of(habit, position):
    line, run = [], 0
    while moves := position.legal_moves():
        move = moves[0]
        if moves[1:]:
            values = values_of(position.view)
            best = min(values, key=values.get)
            move = min(habit(position, best, run) or [best], key=values.get)
        line.append(move)
        position, run = position.play(move), 0 if move == "d" else run + 1
    return tuple(line)


@cache
def losses_of(start, line):
    notes = rate_line(Line("", 0, start, line, False), 1, lambda _: None)
    return losses_in({"notes": notes}, " ".join(line))


def leaks_of(habit, numbers, stock):
    """As the record adds them up, costliest first. The club player has played each Classic deal
    until so many cards are in the stock."""
    trails = (replay(start, club_line(start)) for start in map(gg.deal, numbers))
    starts = [each for trail in trails for each in [p for p in trail if len(p.stock) == stock][:1]]
    return totals_of([losses_of(start, line_of(habit, start)) for start in starts])

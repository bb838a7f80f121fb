"""Programs that play as the caddie does, but for one bad habit, and the leaks that they show.

A habit goes by what anyone can see on the table, and knows nothing of how themes are found.
"""

from dataclasses import replace
from functools import cache, partial
from statistics import fmean

import garden_golf as gg
from garden_golf._analysis.blind import DEFAULT_MEMORY_LIMIT, Limits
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
    """The cards behind it are none."""
    own = next(each for each in position.columns if card in each)
    tops = {*position.table, *position.stock} - {None, *own[: own.index(card)]}
    return sum(position.rules.fits(card, top) for top in tops)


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


def height(position, move):
    return len(column(position, move))


def is_hard(position, move):
    return ways_out(position, position.card_of(move)) <= 3


def puts_off_hard_cards(position, best, run):
    """It takes a card with two more ways out, if that starts as long a run."""
    if best == "d" or (card := position.card_of(best)).rank == 13 or not is_hard(position, best):
        return []
    return [
        move
        for move in plays(position)
        if position.card_of(move).rank not in (card.rank, 13)
        and ways_out(position, position.card_of(move)) >= ways_out(position, card) + 2
        and longest(position, move) >= longest(position, best)
    ]


def next_run(position, move):
    """How long a run the next draw starts, on average, after the longest from `move`."""
    while True:
        position = position.play(move)
        if not plays(position):
            break
        move = max(plays(position), key=partial(longest, position))
    stock = position.stock if position.cards_left else ()
    drawn = (replace(position, stock=(card,)).play("d") for card in stock)
    return fmean([max((longest(each, m) for m in plays(each)), default=0) for each in drawn] or [0])


def neglects(merit):
    """It takes a card of another rank that has less of one merit than the best card, and as much
    of each other. Kings and last ways out it still plays well."""

    def habit(position, best, run):
        if best == "d" or (rank := position.card_of(best).rank) == 13:
            return []
        return [
            move
            for move in plays(position)
            if position.card_of(move).rank not in (rank, 13)
            and not is_needed(position, move)
            and all(
                (each(position, move) < each(position, best)) == (each is merit)
                for each in (longest, height, is_hard, next_run)
            )
        ]

    return habit


# Each gives the moves that it is drawn to, if any.
HABITS = {
    "stopped-early": stops_at_three,
    "short-run": neglects(longest),
    "equal-ranks": takes_the_leftmost_of_a_rank,
    "kings": plays_any_king,
    "hard-card": puts_off_hard_cards,
    "way-out": keeps_no_way_out,
    "bridge": keeps_no_bridge,
    "uncover": neglects(next_run),
    "deep-column": neglects(height),
}


@cache
def values_of(view):
    return judge(view, Limits(DEFAULT_MEMORY_LIMIT, 1, lambda _: None)).values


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

"""Programs that had no part in choosing the holes, and share no code with those that did."""

import random
from statistics import fmean

import garden_golf as gg


def careless(columns, fitting, takes, generator):
    """Plays any card that fits."""
    return generator.choice(fitting)


def ordinary(columns, fitting, takes, generator):
    """Plays the longest run that it can see, or one time in ten any card that fits."""
    if len(fitting) == 1 or generator.random() < 0.1:
        return generator.choice(fitting)

    def run_from(column):
        rank = column.pop()
        rest = max((run_from(c) for c in columns if c and c[-1] in takes[rank - 1]), default=0)
        column.append(rank)
        return 1 + rest

    return max(fitting, key=lambda column: (run_from(column), generator.random()))


def scores(player, position, plays, seed=0):
    generator, takes = random.Random(seed), position.rules.table
    table = [[card.rank for card in column] for column in position.columns]
    found = []
    for _ in range(plays):
        columns = [column[:] for column in table]
        stock, top = [card.rank for card in reversed(position.stock)], position.top.rank
        while any(columns):
            if fitting := [c for c in columns if c and c[-1] in takes[top - 1]]:
                top = player(columns, fitting, takes, generator).pop()
            elif stock:
                top = stock.pop()
            else:
                break
        found.append(sum(map(len, columns)) or -len(stock))
    return found


def rates(player, holes, plays):
    """How often it clears those holes under Classic, and how often it makes par."""
    results = [
        (score <= 0, score <= hole.grades["classic"].par)
        for hole in holes
        for score in scores(player, hole.position, plays, hole.deal)
    ]
    return tuple(map(fmean, zip(*results, strict=True)))


def caddie_clears(position):
    while not position.is_over:
        moves = position.legal_moves()
        position = position.play(moves[0] if len(moves) == 1 else gg.advise(position, jobs=1).move)
    return position.cleared

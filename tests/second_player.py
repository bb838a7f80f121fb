"""A blind player written apart from the club player, to check that the grading means something.

It looks just two cards ahead, prefers ranks of which many are left, and breaks ties at random.
"""

import random
from statistics import correlation, fmean

import garden_golf as gg

PLAYOUTS = 30


def play(position, generator):
    columns = [[card.rank for card in column] for column in position.columns]
    stock, top = [card.rank for card in position.stock], position.top.rank

    def fitting(rank):
        return [c for c in columns if c and c[-1] in position.rules.table[rank - 1]]

    def appeal(column):
        rank = column.pop()
        sequels = len(fitting(rank))
        column.append(rank)
        copies = sum(each.count(rank) for each in columns)
        return 2 * bool(sequels) + 0.2 * copies + generator.random()

    while any(columns):
        if choices := fitting(top):
            top = max(choices, key=appeal).pop()
        elif stock:
            top = stock.pop(0)
        else:
            break
    return sum(map(len, columns)) or -len(stock)


def agreement(holes, rules):
    generator = random.Random(0)
    gaps = [
        fmean(play(gg.deal(hole.deal, rules), generator) for _ in range(PLAYOUTS))
        - hole.grades[rules].best
        for hole in holes
    ]
    return correlation(gaps, [hole.grades[rules].difficulty for hole in holes])


def agreements():
    holes = gg.build_course("Every difficulty", holes=40).holes
    return {rules: agreement(holes, rules) for rules in ("classic", "wrap")}


if __name__ == "__main__":
    print(agreements())

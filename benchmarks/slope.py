"""Is the handicap fair? `python benchmarks/slope.py classic|wrap FOLDER`, about ten minutes.

Programs play each hole several times, and one exact solve values all their moves, which are kept in
FOLDER. The average stakes are fitted on some deals, and handicaps are compared on other holes.
"""

import math
import pickle
import random
import sys
from functools import cache
from pathlib import Path
from statistics import fmean, stdev

import tips

import garden_golf as gg
from garden_golf._analysis import blind
from garden_golf._analysis.club import club_line
from garden_golf._analysis.estimates import named_values
from garden_golf._game.handicap import HOLES_A_ROUND, Rating, handicap_from
from garden_golf._game.slope import AVERAGE_STAKES, DIGGING, Part, parts_of
from garden_golf._model.position import replay
from garden_golf._model.runs import core_line

FITTED = {"classic": range(1, 81), "wrap": range(1, 31)}
CHECKED = {"classic": range(121, 181), "wrap": range(31, 46)}
COURSES = {"classic": (1, 20, 2, 3, 10, 18), "wrap": (1, 20)}
SCORED = range(1001, 6001)
PERFECT = {"classic": 4.435, "wrap": -1.594}  # mean scores, from true_odds.py
DEAL_PLAYS, COURSE_PLAYS, RESAMPLES = 4, 20, 200
Z_95 = 1.96
EXPERT = tips.Program(looks_ahead=True, tall_columns=0.5, kings=3.0, scarcity=2.5, fronts=11.0)


def run_from(column, columns, takes):
    rank = column.pop()
    fitting = (each for each in columns if each and each[-1] in takes[rank - 1])
    rest = max((run_from(each, columns, takes) for each in fitting), default=0)
    column.append(rank)
    return 1 + rest


def program(slips, digging=0.0, is_expert=False):
    """It takes the longest run, but for a share of `slips` to any card that fits."""

    def line(start, generator):
        takes, moves = start.rules.table, []
        columns = [[card.rank for card in column] for column in start.columns]
        stock, top = [card.rank for card in reversed(start.stock)], start.top.rank

        def merit(n):
            return run_from(columns[n], columns, takes) + digging * len(columns[n])

        while any(columns):
            fitting = [n for n, each in enumerate(columns) if each and each[-1] in takes[top - 1]]
            if not fitting:
                if not stock:
                    break
                top = stock.pop()
                moves.append("d")
                continue
            if len(fitting) == 1 or generator.random() < slips:
                chosen = generator.choice(fitting)
            elif is_expert:
                unseen = [stock.count(rank) for rank in range(14)]
                chosen = tips.choose(EXPERT, tuple(map(tuple, columns)), top, unseen)[0][0]
            else:
                chosen = max(fitting, key=lambda n: (merit(n), generator.random()))
            top = columns[chosen].pop()
            moves.append(str(chosen + 1))
        return tuple(moves)

    return line


PROGRAMS = {
    "careless": program(slips=1.0),
    "rough": program(slips=0.5),
    "ordinary": program(slips=0.1),
    "club": lambda start, generator: club_line(start, generator.getrandbits(32)),
    "expert": program(slips=0.05, is_expert=True),  # It knows only Classic.
}


def played(start, names, plays, file):
    """Each program's lines, and the exact values before each choice in them."""
    if not file.exists():
        generator = random.Random(file.name)
        lines = {name: [PROGRAMS[name](start, generator) for _ in range(plays)] for name in names}
        choices = {
            line[:count]: position
            for line in {line for own in lines.values() for line in own}
            for count, position in enumerate(replay(start, line))
            if len(position.legal_moves()) > 1
        }
        limits = blind.Limits(blind.DEFAULT_MEMORY_LIMIT, 1, lambda _share: None)
        solver = blind.plan_or_refuse(start, [core_line(start, c) for c in choices], False, limits)
        values = map(named_values, choices.values(), blind.run(solver, limits))
        file.write_bytes(pickle.dumps((lines, dict(zip(choices, values, strict=True)))))
    return pickle.loads(file.read_bytes())


def parts_in(start, lines, values):
    """For each program, the parts of each of its plays. Most of their decisions are the same."""

    @cache
    def after(moves):
        return after(moves[:-1]).play(moves[-1]) if moves else start

    @cache
    def so_far(moves):
        if not moves:
            return parts_of([])
        before = moves[:-1]
        last = parts_of([(after(before), moves[-1], values.get(before, {}))])
        return combined(sum, [so_far(before), last])

    return {name: list(map(so_far, own)) for name, own in lines.items()}


def combined(how, plays):
    return {k: Part(*map(how, zip(*(play[k] for play in plays), strict=True))) for k in plays[0]}


def with_error(figures):
    return f"{fmean(figures):.2f} ± {Z_95 * stdev(figures) / math.sqrt(len(figures)):.2f}"


def usual_losses(player, rules, holes=1):
    """On random deals no solve is needed, since perfect play's mean is known."""
    deals = (gg.deal(number, rules) for number in SCORED)
    scores = (replay(d, player(d, random.Random(n)))[-1].score for n, d in enumerate(deals))
    return with_error([holes * (score - PERFECT[rules]) for score in scores])


def handicap(rules, holes):
    """Each hole is a list of plays."""
    average = AVERAGE_STAKES[rules]
    parts = combined(fmean, [combined(fmean, plays) for plays in holes])
    rating = Rating(1.0, {k: Part(lost, stake / average[k]) for k, (lost, stake) in parts.items()})
    return handicap_from(rules, [rating] * HOLES_A_ROUND).strokes


def unsloped(holes):
    return HOLES_A_ROUND * fmean(sum(p.lost for p in play.values()) for h in holes for play in h)


def resampled(rules, holes, is_course, generator):
    """A course's holes are given, so its only sampling error is that of the plays."""
    if is_course:
        return handicap(rules, [generator.choices(plays, k=len(plays)) for plays in holes])
    return handicap(rules, generator.choices(holes, k=len(holes)))


def compare(rules, deals, courses):
    generator = random.Random(0)
    usual = handicap(rules, deals)
    others = [resampled(rules, deals, False, generator) for _ in range(RESAMPLES)]
    print(
        f"  random deals {usual:.1f} ± {Z_95 * stdev(others):.1f}; unsloped {unsloped(deals):.1f}"
    )
    for number, holes in courses.items():
        found = handicap(rules, holes)
        error = Z_95 * stdev(resampled(rules, holes, True, generator) / each for each in others)
        print(
            f"  course {number:2}    {found:.1f}, {found / usual - 1:+4.0%} ± {error:.0%}; "
            f"unsloped {unsloped(holes):.1f}",
            flush=True,
        )


def main(rules, folder):
    names = [name for name in PROGRAMS if name != "expert" or rules == "classic"]
    named = gg.Rules.named(rules)
    folder.mkdir(parents=True, exist_ok=True)

    def holes(numbers, plays=DEAL_PLAYS):
        files = {gg.deal(n, rules): folder / f"{rules}-{n}-{plays}.pkl" for n in numbers}
        return [parts_in(d, *played(d, names, plays, file)) for d, file in files.items()]

    print(f"Intervals are of 95%. The average stakes in use are {AVERAGE_STAKES[named]}.")
    print("obvious and hold", usual_losses(program(slips=0.0, digging=DIGGING), rules))
    fitted = [combined(fmean, hole["ordinary"]) for hole in holes(FITTED[rules])]
    for kind in ("hold", "longest", "other"):
        print(kind, with_error([parts[kind].stake for parts in fitted]), flush=True)
    deals = holes(CHECKED[rules])
    numbers = {n: [hole.deal for hole in gg.load_course(n).holes] for n in COURSES[rules]}
    courses = {n: holes(each, COURSE_PLAYS) for n, each in numbers.items()}
    for name in names:
        print(f"{name}: loses {usual_losses(PROGRAMS[name], rules, HOLES_A_ROUND)} in nine deals")
        own = {n: [hole[name] for hole in course] for n, course in courses.items()}
        compare(named, [hole[name] for hole in deals], own)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))

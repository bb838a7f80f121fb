"""Is the handicap fair? `python benchmarks/slope.py classic|wrap FOLDER`, about ten minutes.

Programs play each hole several times, and one exact solve values all their moves, which are kept in
FOLDER. The average stakes are fitted on some deals, and handicaps are compared on other holes.
"""

import math
import pickle
import random
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean, stdev

import tips

import garden_golf as gg
from garden_golf._analysis import blind
from garden_golf._analysis.club import club_line
from garden_golf._analysis.estimates import named_values
from garden_golf._analysis.sure import shuffled
from garden_golf._game.handicap import HOLES_A_ROUND, Rating, handicap_from
from garden_golf._game.slope import AVERAGE_STAKES, DIGGING, Part, parts_of
from garden_golf._model.position import replay
from garden_golf._model.runs import core_line

FITTED = {"classic": range(1, 121), "wrap": range(1, 31)}
CHECKED = {"classic": range(121, 211), "wrap": range(31, 56)}
COURSES = {"classic": (1, 20, 2, 3, 5, 10, 14, 18, 25), "wrap": (1, 20)}
DEAL_PLAYS, COURSE_PLAYS, SHUFFLES = 4, 20, 40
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
        choices = {(): start} | {
            line[:count]: position
            for line in {line for own in lines.values() for line in own}
            for count, position in enumerate(replay(start, line))
            if len(position.legal_moves()) > 1
        }
        means = blind.Means(blind.DEFAULT_MEMORY_LIMIT, 1, lambda _share: None)
        solver = blind.plan_or_refuse(start, [core_line(start, c) for c in choices], False, means)
        values = map(named_values, choices.values(), blind.run(solver, means))
        file.write_bytes(pickle.dumps((lines, dict(zip(choices, values, strict=True)))))
    return pickle.loads(file.read_bytes())


class Hole:
    def __init__(self, number, rules, names, plays, folder):
        self.start = gg.deal(number, rules)
        file = folder / f"{rules}-{number}-{plays}.pkl"
        self.lines, self.values = played(self.start, names, plays, file)
        self.positions = {(): self.start}

    def parts(self, name):
        """The mean of the program's plays. Most of their decisions are the same."""
        lines = self.lines[name]
        times = Counter(line[: n + 1] for line in lines for n in range(len(line)))
        found = {kind: Part(0.0, 0.0) for kind in AVERAGE_STAKES[self.start.rules]}
        for moves, count in times.items():
            if values := self.values.get(moves[:-1]):
                share = count / len(lines)
                for kind, part in parts_of([(self.after(moves[:-1]), moves[-1], values)]).items():
                    found[kind] = Part(
                        *(a + share * b for a, b in zip(found[kind], part, strict=True))
                    )
        return found

    def after(self, moves):
        if moves not in self.positions:
            self.positions[moves] = self.after(moves[:-1]).play(moves[-1])
        return self.positions[moves]

    def usual_loss(self, player, shuffles):
        """Over shuffles of the stock, which takes most of the sampling error out."""
        scores = (
            replay(start, player(start, random.Random(seed)))[-1].score
            for seed in range(shuffles)
            for start in [shuffled(self.start, seed)]
        )
        return fmean(scores) - min(self.values[()].values())


def with_error(figures):
    return f"{fmean(figures):.2f} ± {1.96 * stdev(figures) / math.sqrt(len(figures)):.2f}"


def fit(holes):
    """The obvious stake is all that the obvious player loses."""
    obvious = program(slips=0.0, digging=DIGGING)
    print("obvious", with_error([hole.usual_loss(obvious, 2 * SHUFFLES) for hole in holes]))
    parts = [hole.parts("ordinary") for hole in holes]
    for kind in ("longest", "other"):
        print(kind, with_error([each[kind].stake for each in parts]), flush=True)


def handicap(holes, name):
    """With slope, and the strokes as they were lost."""
    rules, parts = holes[0].start.rules, [hole.parts(name) for hole in holes]
    average = AVERAGE_STAKES[rules]
    ratings = [
        Rating(1.0, {k: Part(lost, stake / average[k]) for k, (lost, stake) in p.items()})
        for p in parts
    ]
    lost = fmean(sum(part.lost for part in each.values()) for each in parts)
    return handicap_from(rules, ratings), HOLES_A_ROUND * lost


def main(rules, folder):
    names = [name for name in PROGRAMS if name != "expert" or rules == "classic"]
    folder.mkdir(parents=True, exist_ok=True)

    def holes(numbers, plays=DEAL_PLAYS):
        return [Hole(number, rules, names, plays, folder) for number in numbers]

    print(f"Average stakes, with 95% intervals. In use: {AVERAGE_STAKES[gg.Rules.named(rules)]}")
    fit(holes(FITTED[rules]))
    deals = holes(CHECKED[rules])
    courses = {
        n: holes([h.deal for h in gg.load_course(n).holes], COURSE_PLAYS) for n in COURSES[rules]
    }
    for name in names:
        usual, lost = handicap(deals, name)
        losses = [HOLES_A_ROUND * hole.usual_loss(PROGRAMS[name], SHUFFLES) for hole in deals]
        print(f"{name}: {usual.strokes:.1f} ± {usual.margin:.1f} on random deals, where it lost")
        print(f"  {lost:.1f}, and {with_error(losses)} with their stocks shuffled")
        for number, course in courses.items():
            found, there = handicap(course, name)
            print(
                f"  course {number:2}: {found.strokes:.1f} ± {found.margin:4.1f}, "
                f"{found.strokes / usual.strokes - 1:+4.0%}; unsloped {there / lost - 1:+4.0%}",
                flush=True,
            )


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))

"""The odds of Golf under perfect blind play: `python benchmarks/true_odds.py --help`.

An exact value takes seconds, so few deals get one. Cheaper measures of the same deals predict most
of it, and their means come from many more deals. The estimate adds three samples of distinct deals:

  exact    a deal's value, less a prediction from the caddie's estimate and the seeing solver on 300
           shuffles of the stock
  middle   that prediction, less a cruder one from the solver's and the club player's means on the
           shuffles, and the products of those means
  wide     the cruder one, from five shuffles. Products are taken over pairs of different shuffles,
           so their mean is the same for five as for 300.

Each deal's prediction is fitted on the other deals of its sample, so the sum is unbiased however
poor the predictions are. Only the predictors and the ridge were chosen with exact deals in view: at
most the first 160, 40, 30 and 30. The intervals add the three variances, and leave out the solver's
rounding. The work is kept in a folder, and carries on with larger `--sizes`.
"""

import argparse
import random
from array import array
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np

import garden_golf as gg
from garden_golf import _core
from garden_golf._analysis.solver import DEFAULT_BUDGET, DEFAULT_MEMORY
from garden_golf._model.engine import engine_for

# The samples share no deal, so they are independent.
FIRST_EXACT, FIRST_MIDDLE, FIRST_WIDE = 1_000_001, 2_000_001, 10_000_001
SHUFFLES, WIDE_SHUFFLES = 300, 5
TRIALS = 12_000
RIDGE = 0.01  # The controls move nearly together, and this steadies their weights.
# The deals in the exact, the middle and the wide sample.
SIZES = {
    ("classic", "clear"): (2200, 13_000, 1_300_000),
    ("classic", "score"): (400, 1500, 400_000),
    ("wrap", "clear"): (300, 1200, 40_000),
    ("wrap", "score"): (80, 400, 40_000),
}


def measure(engine, number, shuffles, objective):
    """The caddie's estimate, if there is an objective. Then for each shuffle of the stock, the
    seeing solver's best, and the score of a club player who never slips."""
    ranks = bytes(card // 4 for card in engine.deal(number))
    table, top, stock = ranks[:35], ranks[35], bytearray(ranks[36:])
    estimate = 0.0
    if objective:
        moves = _core.try_moves(
            engine, (table, bytes(stock), top), (), TRIALS, objective == "clear"
        )
        estimate = min(value for value, _, _ in moves.values())
    shuffler, club, scores = random.Random(number), array("b", [0]), []
    for _ in range(shuffles):
        shuffler.shuffle(stock)
        state = table, bytes(stock), top
        engine.club_scores(state, 0, 0, club)
        scores.append((engine.solve(state, False, DEFAULT_BUDGET, DEFAULT_MEMORY)[1], club[0]))
    return estimate, scores


def sample(path, rules, first, count, shuffles, objective=None):
    """`measure` of `count` deals from `first` on. The file keeps them for another run."""
    record = np.dtype([("estimate", "<f8"), ("scores", "i1", (shuffles, 2))])
    engine = engine_for(gg.GOLF, gg.deal(1, rules).rules)
    with path.open("ab") as file:
        done = file.tell() // record.itemsize
        file.truncate(done * record.itemsize)
        for number in range(first + done, first + count):
            file.write(np.array(measure(engine, number, shuffles, objective), record).tobytes())
    return np.fromfile(path, record, count)


def seeing_figures(rows):
    """By deal: four figures of a shuffle, averaged, and the products of those averages in pairs.

    A product is taken over pairs of different shuffles, so its mean does not depend on how many
    shuffles there are.
    """
    best, club = rows["scores"].astype(np.float32).transpose(2, 0, 1)
    figures = [np.float32(best <= 0), np.minimum(best, 0) / 4, np.maximum(best, 0) / 4, club / 8]
    count, total = best.shape[1], lambda figure: figure.sum(1, dtype=float)
    products = [
        (total(one) * total(other) - total(one * other)) / (count * (count - 1))
        for one, other in combinations_with_replacement(figures, 2)
    ]
    return np.column_stack([total(figure) / count for figure in figures] + products)


def predictors(rows, objective):
    """Of the exact value. They are few, because so are the deals that they are fitted on."""
    estimate, seeing = rows["estimate"], seeing_figures(rows)
    if objective == "score":
        return np.column_stack([estimate, estimate**2 / 10, seeing[:, 2]])
    chance = -estimate
    return np.column_stack([chance, np.sqrt(chance), seeing[:, 0]])


def controlled(values, controls):
    """What is left of each value after its controls, and the controls' mean weights.

    A deal's weights are fitted on the other deals. So the mean of what is left, plus the weighted
    means of the controls in another sample, is an unbiased estimate of the mean value.
    """
    design = np.column_stack([np.ones(len(values)), controls])
    penalty = np.diag([0] + [RIDGE] * controls.shape[1])
    inverse = np.linalg.solve(design.T @ design + penalty, design.T)
    fit, leverage = inverse @ values, np.einsum("ij,ji->i", design, inverse)
    errors = (values - design @ fit) / (1 - leverage)  # of the fit without that deal
    weights = (fit - inverse.T * errors[:, None])[:, 1:]
    return values - (weights * controls).sum(1), weights.mean(0), errors


def combine(exact, exact_rows, middle_rows, wide_rows, objective):
    """The estimate, and each sample's share of its variance."""
    first, weights, first_errors = controlled(exact, predictors(exact_rows, objective))
    predicted = predictors(middle_rows, objective) @ weights
    second, weights, second_errors = controlled(predicted, seeing_figures(middle_rows))
    third = seeing_figures(wide_rows) @ weights
    variances = [part.var(ddof=1) / len(part) for part in (first_errors, second_errors, third)]
    return first.mean() + second.mean() + third.mean(), variances


def half_width(variances, exact_deals):
    """Of the 95% interval. The exact sample is small, so it gets Student's t, to second order."""
    z = 1.959964
    t = z + (z**3 + z) / (4 * (exact_deals - 5))
    return np.sqrt(t**2 * variances[0] + z**2 * sum(variances[1:]))


def odds(folder, rules, objective, sizes, jobs):
    exact_deals, middle_deals, wide_deals = sizes
    stem = f"{rules}-{objective}"
    wide = sample(folder / f"{rules}-wide.bin", rules, FIRST_WIDE, wide_deals, WIDE_SHUFFLES)
    middle, beside_exact = (
        sample(folder / f"{stem}-{name}.bin", rules, first, count, SHUFFLES, objective)
        for name, first, count in (
            ("middle", FIRST_MIDDLE, middle_deals),
            ("exact", FIRST_EXACT, exact_deals),
        )
    )
    out = folder / f"{stem}.csv"
    kept = len(out.read_bytes().splitlines()) - 1 if out.exists() else 0  # by a larger run
    survey = gg.survey(
        range(FIRST_EXACT, FIRST_EXACT + max(exact_deals, kept)), rules, player="perfect",
        objective=objective, out=out, jobs=jobs,
    )  # fmt: skip
    exact = np.array(survey.table()["score" if objective == "score" else "cleared"][:exact_deals])
    estimate, variances = combine(exact, beside_exact, middle, wide, objective)
    form = ".3f" if objective == "score" else ".2%"
    errors = ", ".join(f"{variance**0.5:{form}}" for variance in variances)
    return (
        f"{rules}, {objective}: {estimate:{form}} ± {half_width(variances, exact_deals):{form}}\n"
        f"  samples of {sizes} deals, with standard errors {errors}\n"
        f"  without controls, {survey}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the work, so that a run carries on")
    parser.add_argument("--rules", choices=["classic", "wrap"])
    parser.add_argument("--objective", choices=["clear", "score"])
    parser.add_argument("--sizes", type=int, nargs=3, metavar=("EXACT", "MIDDLE", "WIDE"))
    parser.add_argument("--jobs", type=int, help="for the exact values")
    chosen = parser.parse_args()
    chosen.folder.mkdir(parents=True, exist_ok=True)
    for (rules, objective), sizes in SIZES.items():
        if chosen.rules in (None, rules) and chosen.objective in (None, objective):
            print(odds(chosen.folder, rules, objective, chosen.sizes or sizes, chosen.jobs))


if __name__ == "__main__":
    main()

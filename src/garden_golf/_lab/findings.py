"""What a survey found, and how two surveys compare."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from garden_golf._lab.intervals import Interval, mean_interval
from garden_golf._model.layout import Layout
from garden_golf._model.rules import Rules
from garden_golf._model.score import HIGHEST_SCORE, LOWEST_SCORE
from garden_golf._support.checks import MOST_LISTED, quoted
from garden_golf._support.errors import ArgumentError

Objective = Literal["score", "clear"]


@dataclass(frozen=True)
class Survey:
    """How many deals were surveyed, how many clear, and how many have each score.

    The histogram is empty if only verdicts were asked for. `work` counts the solver's steps.
    `numbers` are the deals, and `player` is a built-in player's name or `MODULE:FUNCTION`.
    """

    deals: int
    cleared: int
    histogram: dict[int, int] = field(hash=False)
    work: int
    layout: Layout | None = field(default=None, compare=False, repr=False)
    rules: Rules | None = field(default=None, compare=False, repr=False)
    player: str = field(default="solver", compare=False, repr=False)
    numbers: Sequence[int] = field(default=(), compare=False, repr=False)
    _scores: Sequence[float] = field(default=(), compare=False, repr=False)

    @property
    def clear_rate(self) -> float:
        """The share of deals that clear."""
        return self.cleared / self.deals

    @property
    def interval(self) -> Interval:
        """The 95% interval for the clear rate of all deals."""
        return mean_interval({1: self.cleared, 0: self.deals - self.cleared}, 0, 1)

    @property
    def mean(self) -> float | None:
        """The mean score, or None if only verdicts were asked for."""
        return _mean(self.histogram) if self.histogram else None

    @property
    def mean_interval(self) -> Interval | None:
        """The 95% interval for the mean score of all deals. One score gives none."""
        return _interval(self.histogram, *_limits(self, "score"))

    def table(self) -> dict[str, list[Any]]:
        """The columns `deal`, `score` and `cleared`, as `pandas.DataFrame` takes them."""
        scores = _kept(self._scores)
        columns: dict[str, list[Any]] = {"deal": list(self.numbers)}
        if self.histogram:
            columns["score"] = list(scores)
        return columns | {"cleared": [score <= 0 for score in scores]}

    def __str__(self) -> str:
        rate = _with_interval(self.clear_rate, self.interval, ".2%")
        text = f"{self.cleared:,} of {self.deals:,} deals cleared: {rate}"
        return text if self.mean is None else f"{text}; mean {self.mean:.3f}"


@dataclass(frozen=True)
class Odds:
    """A survey of perfect blind play: each deal's exact expectation over all orders of its stock.

    Play aims either at a low score or at clearing, so of `mean` and `clear_rate` one is None.
    """

    deals: int
    objective: Objective
    layout: Layout
    rules: Rules
    numbers: Sequence[int] = field(compare=False, repr=False)
    _values: Sequence[float] = field(hash=False, repr=False)

    @property
    def player(self) -> str:
        """`perfect`."""
        return "perfect"

    @property
    def mean(self) -> float | None:
        """The mean of the deals' expected scores."""
        return _mean(Counter(self._values)) if self.objective == "score" else None

    @property
    def mean_interval(self) -> Interval | None:
        """The 95% interval for the mean score of all deals."""
        return self._interval() if self.objective == "score" else None

    @property
    def clear_rate(self) -> float | None:
        """The mean of the deals' chances of clearing."""
        return _mean(Counter(self._values)) if self.objective == "clear" else None

    @property
    def interval(self) -> Interval | None:
        """The 95% interval for the clear rate of all deals."""
        return self._interval() if self.objective == "clear" else None

    def _interval(self) -> Interval | None:
        return _interval(Counter(self._values), *_limits(self, self.objective))

    def table(self) -> dict[str, list[Any]]:
        """The columns `deal`, and `score` or the chance `cleared`, for `pandas.DataFrame`."""
        name = "score" if self.objective == "score" else "cleared"
        return {"deal": list(self.numbers), name: list(self._values)}

    def __str__(self) -> str:
        head = f"{self.deals:,} deal{'s' * (self.deals > 1)} in perfect blind play"
        mean = _mean(Counter(self._values))
        if self.objective == "clear":
            return f"{head}: chance of clearing {_with_interval(mean, self.interval, '.2%')}"
        return f"{head}: mean {_with_interval(mean, self.mean_interval, '.3f')}"


@dataclass(frozen=True)
class Comparison:
    """The first player's mean score, or clear rate, less the second's, with its 95% interval.

    The first did `better` on so many deals, and `worse` on so many.
    """

    deals: int
    objective: Objective
    difference: float
    interval: Interval | None
    better: int
    worse: int

    def __str__(self) -> str:
        what, form = ("mean", "+.3f") if self.objective == "score" else ("clear rate", "+.2%")
        return (
            f"difference in {what} {_with_interval(self.difference, self.interval, form)}; "
            f"better on {self.better:,} of {self.deals:,} deals, worse on {self.worse:,}"
        )


def compare(
    first: Survey | Odds, second: Survey | Odds, *, objective: Objective = "score"
) -> Comparison:
    """Two surveys of the same deals, deal by deal, which takes the luck of the deal out."""
    name = "score" if as_objective(objective) == "score" else "cleared"
    for survey in (first, second):
        if not isinstance(survey, Survey | Odds):
            raise ArgumentError(f"only surveys can be compared, not {quoted(survey)}")
    ours, theirs = first.table(), second.table()
    if ours["deal"] != theirs["deal"] or first.layout != second.layout:
        raise ArgumentError("the surveys must be of the same deals, in one order and one layout")
    if name not in ours or name not in theirs:
        raise ArgumentError(f"one survey has no figures for the objective {objective!r}")
    counts = Counter(one - other for one, other in zip(ours[name], theirs[name], strict=True))
    lower = sum(count for difference, count in counts.items() if difference < 0)
    higher = sum(count for difference, count in counts.items() if difference > 0)
    better, worse = (lower, higher) if objective == "score" else (higher, lower)
    (low, high), (their_low, their_high) = _limits(first, objective), _limits(second, objective)
    interval = _interval(counts, low - their_high, high - their_low)
    return Comparison(first.deals, objective, _mean(counts), interval, better, worse)


def as_objective(objective: Objective) -> Objective:
    if objective not in ("score", "clear"):
        raise ArgumentError(f"the objective must be 'score' or 'clear', not {quoted(objective)}")
    return objective


def _kept(scores: Sequence[float]) -> Sequence[float]:
    if not scores:
        raise ArgumentError(
            f"a survey keeps each deal's score only up to {MOST_LISTED:,} deals; "
            "for more, read its output file"
        )
    return scores


def _mean(counts: Mapping[Any, int]) -> float:
    return math.fsum(value * count for value, count in counts.items()) / sum(counts.values())


def _limits(survey: Survey | Odds, objective: Objective) -> Interval:
    """The least and the most that one deal's figure could be."""
    if objective == "clear":
        return 0, 1
    if survey.layout is None or survey.rules is None:
        return LOWEST_SCORE, HIGHEST_SCORE
    return -survey.layout.stock_size * survey.rules.stock_bonus, survey.layout.places


def _interval(counts: Mapping[Any, int], low: float, high: float) -> Interval | None:
    return mean_interval(counts, low, high) if sum(counts.values()) > 1 else None


def _with_interval(figure: float, interval: Interval | None, form: str) -> str:
    if interval is None:
        return f"{figure:{form}}"
    return f"{figure:{form}} (95% interval {interval[0]:{form}} to {interval[1]:{form}})"

"""The survey: exact results over a range of numbered deals."""

import math
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from typing import Literal

from garden_golf._lab.batches import Method, Task, batches_in_order
from garden_golf._lab.survey_file import SurveyFile
from garden_golf._model.layout import GOLF, Layout, as_layout
from garden_golf._model.rules import Rules, as_rules
from garden_golf._support.checks import deal_number, instance, job_count, quoted, whole_number
from garden_golf._support.errors import ArgumentError
from garden_golf._support.reporting import Reporter, as_reporter
from garden_golf._support.textfile import StrPath, as_path, name_of

_Z_95 = 1.959964


@dataclass(frozen=True)
class Survey:
    """How many deals were surveyed, how many clear, and how many have each score.

    The histogram is empty if only verdicts were asked for. `work` counts the solver's steps.
    """

    deals: int
    cleared: int
    histogram: dict[int, int] = field(hash=False)
    work: int

    @property
    def clear_rate(self) -> float:
        """The share of deals that clear."""
        return self.cleared / self.deals

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval for the clear rate of all deals."""
        pull = _Z_95**2 / self.deals
        rate = self.clear_rate
        spread = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4)
        low, high = ((rate + pull / 2 + side * spread) / (1 + pull) for side in (-1, 1))
        return max(low, 0.0), min(high, 1.0)

    @property
    def mean(self) -> float | None:
        """The mean score, or None if only verdicts were asked for."""
        total = sum(score * count for score, count in self.histogram.items())
        return total / self.deals if self.histogram else None

    def __str__(self) -> str:
        low, high = self.interval
        mean = "" if self.mean is None else f"; mean {self.mean:.3f}"
        return (
            f"{self.cleared:,} of {self.deals:,} deals cleared: {self.clear_rate:.2%} "
            f"(95% interval {low:.2%} to {high:.2%}){mean}"
        )


def survey(
    deals: range,
    rules: Rules | str | None = None,
    *,
    layout: Layout | str = GOLF,
    verdict_only: bool = False,
    player: Literal["solver", "club", "caddie"] = "solver",
    out: StrPath | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Reporter | None = None,
) -> Survey:
    """Solve every deal of a range, or have the club player or the caddie play it.

    Work goes to `jobs` threads, or to `executor`, whose size `jobs` should then give. `out` is a
    CSV file that gets a row a deal; if it holds part of this survey, the survey carries on.
    """
    if player not in ("solver", "club", "caddie"):
        raise ArgumentError(f"the player must be solver, club or caddie, not {quoted(player)}")
    if instance(verdict_only, bool, "verdict_only") and player != "solver":
        raise ArgumentError("only the solver gives verdicts; the other players give scores")
    method: Method = "verdict" if verdict_only else "best" if player == "solver" else player
    task, threads = _task(deals, rules, layout, method), _threads(jobs, executor)
    report, total = as_reporter(progress), deals.stop - deals.start
    counts: Counter[int] = Counter()
    work = 0
    with ExitStack() as stack:
        file = None
        if out is not None:
            file = SurveyFile(stack.enter_context(as_path(out).open("a+b")), name_of(out), task)
            for score, steps in file.finished_rows(deals):
                counts[score] += 1
                work += steps
        report(counts.total() / total)
        rest = range(deals.start + counts.total(), deals.stop)
        for batch in stack.enter_context(closing(batches_in_order(task, rest, threads, executor))):
            if file:
                file.append(batch)
            counts.update(batch.scores)
            work += sum(batch.work)
            report(counts.total() / total)
    cleared = sum(count for score, count in counts.items() if score <= 0)
    return Survey(total, cleared, {} if verdict_only else dict(sorted(counts.items())), work)


def find_deals(
    deals: range,
    rules: Rules | str | None = None,
    *,
    layout: Layout | str = GOLF,
    best: int | None = None,
    clearable: bool | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Reporter | None = None,
) -> Iterator[int]:
    """The deals of a range that have a given best, or that can or cannot be cleared, in order."""
    if best is None and clearable is None:
        raise ArgumentError("say what to find: a best score, or whether the deal is clearable")
    if best is not None:
        whole_number(best, "best", -51, 52)
    if clearable is not None:
        instance(clearable, bool, "clearable")
    task = _task(deals, rules, layout, "verdict" if best is None else "best")
    threads, report = _threads(jobs, executor), as_reporter(progress)

    def matches() -> Iterator[int]:  # Apart, so that bad arguments are refused at the call.
        with closing(batches_in_order(task, deals, threads, executor)) as batches:
            for batch in batches:
                for number, score in zip(batch.deals, batch.scores, strict=True):
                    if best in (None, score) and clearable in (None, score <= 0):
                        yield number
                report((batch.deals.stop - deals.start) / (deals.stop - deals.start))

    return matches()


def _threads(jobs: int | None, executor: Executor | None) -> int:
    if executor is not None:
        instance(executor, Executor, "executor")
    return job_count(jobs)


def _task(deals: range, rules: Rules | str | None, layout: Layout | str, method: Method) -> Task:
    if not isinstance(deals, range) or deals.step != 1 or not deals:
        raise ArgumentError(f"deals must be a range such as range(1, 1001), not {quoted(deals)}")
    deal_number(deals[0])
    deal_number(deals[-1])
    shape = as_layout(layout)
    return Task(shape, as_rules(rules, shape.rules), method)

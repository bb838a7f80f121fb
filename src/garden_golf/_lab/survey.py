"""The survey: a solver or a player over many numbered deals."""

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from typing import Any, Literal, SupportsIndex, overload

from garden_golf._lab.batches import batches_in_order
from garden_golf._lab.copies import batches_as_on_one_job
from garden_golf._lab.findings import Objective, Odds, Survey, as_objective
from garden_golf._lab.perfect import ANY_MEMORY
from garden_golf._lab.players import Player, name_of_player
from garden_golf._lab.survey_file import SurveyFile
from garden_golf._lab.task import MOST_LISTED, Batch, Method, Task, as_deals, count_of
from garden_golf._model.layout import GOLF, Layout, as_layout
from garden_golf._model.rules import Rules, as_rules
from garden_golf._support.checks import instance, job_count, quoted, whole_number
from garden_golf._support.errors import ArgumentError
from garden_golf._support.reporting import Reporter, as_reporter
from garden_golf._support.textfile import StrPath, as_path, name_of

PLAYERS = ("solver", "club", "caddie", "perfect")


@overload
def survey(
    deals: Iterable[SupportsIndex],
    rules: Rules | str | None = None,
    *,
    layout: Layout | str = GOLF,
    verdict_only: bool = False,
    player: Literal["solver", "club", "caddie"] | Player = "solver",
    out: StrPath | None = None,
    trust_rows: bool = False,
    jobs: int | None = None,
    executor: Executor | str | None = None,
    progress: Reporter | None = None,
) -> Survey: ...
@overload
def survey(
    deals: Iterable[SupportsIndex],
    rules: Rules | str | None = None,
    *,
    layout: Layout | str = GOLF,
    player: Literal["perfect"],
    objective: Objective = "score",
    memory: int | None = None,
    out: StrPath | None = None,
    trust_rows: bool = False,
    jobs: int | None = None,
    executor: Executor | str | None = None,
    progress: Reporter | None = None,
) -> Odds: ...
def survey(
    deals: Iterable[SupportsIndex],
    rules: Rules | str | None = None,
    *,
    layout: Layout | str = GOLF,
    verdict_only: bool = False,
    player: str | Player = "solver",
    objective: Objective = "score",
    memory: int | None = None,
    out: StrPath | None = None,
    trust_rows: bool = False,
    jobs: int | None = None,
    executor: Executor | str | None = None,
    progress: Reporter | None = None,
) -> Survey | Odds:
    """Solve every deal, or have a player play it.

    `player` is "solver", "club", "caddie", "perfect", or your own function from a `View` to a
    move. Perfect blind play has an `objective`, keeps to `memory` bytes, and gives `Odds`.

    Work goes to `jobs` threads, or processes for your own player. `executor` takes it instead: a
    Dask scheduler's address, or an executor whose size `jobs` should give. `out` is a CSV file
    that gets a row a deal; if it holds part of this survey, the survey carries on. Rows that could
    be another player's are first played again, unless you `trust_rows`.
    """
    numbers, shape = as_deals(deals), as_layout(layout)
    task = Task(
        shape,
        as_rules(rules, shape.rules),
        _method(player, verdict_only, objective, memory),
        player if callable(player) else None,
        ANY_MEMORY if memory is None else whole_number(memory, "memory", 1, ANY_MEMORY),
    )
    _check_workers(jobs, executor)
    if instance(trust_rows, bool, "trust_rows") and out is None:
        raise ArgumentError("there are no rows to trust without an output file")
    report, total = as_reporter(progress), count_of(numbers)
    tally = _Tally(task, total)
    with ExitStack() as stack:
        file, again = None, 0
        if out is not None:
            file = SurveyFile(stack.enter_context(as_path(out).open("a+b")), name_of(out), task)
            for score, work in file.finished_rows(numbers):
                tally.add((score,), work)
            if file.may_be_anothers and not trust_rows:
                again, tally = tally.done, _Tally(task, total)
        report(tally.done / total)
        batches_of = batches_as_on_one_job if task.method == "own" else batches_in_order
        batches: Iterator[Batch] = stack.enter_context(
            closing(batches_of(task, numbers[tally.done :], jobs, executor))
        )
        if file:
            batches = file.carried_on(batches, numbers, again)
        for batch in batches:
            tally.add(batch.scores, sum(batch.work))
            report(tally.done / total)
    if task.is_perfect:
        return Odds(total, objective, shape, task.rules, numbers, tally.scores)
    cleared = sum(count for score, count in tally.counts.items() if score <= 0)
    histogram = {} if verdict_only else dict(sorted(tally.counts.items()))
    name = name_of_player(player) if callable(player) else player
    return Survey(
        total, cleared, histogram, tally.work, shape, task.rules, name, numbers, tally.scores
    )


def find_deals(
    deals: Iterable[SupportsIndex],
    rules: Rules | str | None = None,
    *,
    layout: Layout | str = GOLF,
    best: int | None = None,
    clearable: bool | None = None,
    jobs: int | None = None,
    executor: Executor | str | None = None,
    progress: Reporter | None = None,
) -> Iterator[int]:
    """The deals that have a given best, or that can or cannot be cleared, in order."""
    if best is None and clearable is None:
        raise ArgumentError("say what to find: a best score, or whether the deal is clearable")
    if best is not None:
        whole_number(best, "best", -51, 52)
    if clearable is not None:
        instance(clearable, bool, "clearable")
    numbers, shape = as_deals(deals), as_layout(layout)
    task = Task(shape, as_rules(rules, shape.rules), "verdict" if best is None else "best")
    _check_workers(jobs, executor)
    report = as_reporter(progress)

    def matches() -> Iterator[int]:  # Apart, so that bad arguments are refused at the call.
        done = 0
        with closing(batches_in_order(task, numbers, jobs, executor)) as batches:
            for batch in batches:
                for number, score in zip(batch.deals, batch.scores, strict=True):
                    if best in (None, score) and clearable in (None, score <= 0):
                        yield number
                done += len(batch.deals)
                report(done / count_of(numbers))

    return matches()


class _Tally:
    def __init__(self, task: Task, total: int) -> None:
        self.done = self.work = 0
        self.counts: Counter[int] = Counter()
        self.scores: array[Any] = array("d" if task.is_perfect else "b")
        self._keeps_scores = task.is_perfect or total <= MOST_LISTED

    def add(self, scores: Sequence[Any], work: int) -> None:
        self.done += len(scores)
        self.work += work
        self.counts.update(scores)
        if self._keeps_scores:
            self.scores.extend(scores)


def _method(
    player: str | Player, verdict_only: bool, objective: Objective, memory: int | None
) -> Method:
    if not callable(player) and not (isinstance(player, str) and player in PLAYERS):
        raise ArgumentError(
            f"the player must be {', '.join(PLAYERS)} or a function, not {quoted(player)}"
        )
    if instance(verdict_only, bool, "verdict_only") and player != "solver":
        raise ArgumentError("only the solver gives verdicts; the other players give scores")
    if (as_objective(objective) != "score" or memory is not None) and player != "perfect":
        raise ArgumentError("only the perfect player takes an objective or a limit on memory")
    methods: dict[str, Method] = {
        "solver": "verdict" if verdict_only else "best",
        "club": "club",
        "caddie": "caddie",
        "perfect": "perfect-clear" if objective == "clear" else "perfect",
    }
    return "own" if callable(player) else methods[player]


def _check_workers(jobs: int | None, executor: Executor | str | None) -> None:
    job_count(jobs)
    if executor is not None and not isinstance(executor, str):
        instance(executor, Executor, "executor")

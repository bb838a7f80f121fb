"""The survey: a solver or a player over many numbered deals."""

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing, nullcontext
from typing import Any, Literal, SupportsIndex, overload

from garden_golf._lab.batches import batches_in_order
from garden_golf._lab.copies import batches_as_on_one_job
from garden_golf._lab.findings import Objective, Odds, Survey, as_objective
from garden_golf._lab.perfect import ANY_MEMORY
from garden_golf._lab.players import Player, name_of_player
from garden_golf._lab.survey_file import opened
from garden_golf._lab.task import Method, Task, as_deals, count_of
from garden_golf._model.layout import GOLF, Layout, as_layout
from garden_golf._model.rules import Rules, as_rules
from garden_golf._model.score import HIGHEST_SCORE, LOWEST_SCORE
from garden_golf._support.checks import MOST_LISTED, instance, job_count, quoted, whole_number
from garden_golf._support.errors import ArgumentError
from garden_golf._support.reporting import Reporter, as_reporter
from garden_golf._support.textfile import StrPath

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
    task = task_for(shape, as_rules(rules, shape.rules), player, verdict_only, objective, memory)
    _check_workers(jobs, executor)
    if instance(trust_rows, bool, "trust_rows") and out is None:
        raise ArgumentError("there are no rows to trust without an output file")
    return surveys([task], numbers, out, trust_rows, jobs, executor, as_reporter(progress))[0]


def surveys(
    tasks: Sequence[Task],
    numbers: Sequence[int],
    out: StrPath | None,
    trust_rows: bool,
    jobs: int | None,
    executor: Executor | str | None,
    report: Reporter,
) -> list[Survey | Odds]:
    """One after another on the same deals, so that each finds what it would alone."""
    tallies = [_Tally(task, numbers) for task in tasks]
    again = [0] * len(tasks)

    def tell() -> None:
        report(sum(tally.done for tally in tallies) / (count_of(numbers) * len(tasks)))

    with nullcontext() if out is None else opened(out, tasks, numbers) as file:
        for index, score, work in file.rows() if file else ():
            tallies[index].add((score,), work)
        for index, task in enumerate(tasks):
            if file and file.may_be_anothers(index) and not trust_rows:
                again[index], tallies[index] = tallies[index].done, _Tally(task, numbers)
        tell()
        for index, (task, tally) in enumerate(zip(tasks, tallies, strict=True)):
            batches_of = batches_as_on_one_job if task.method == "own" else batches_in_order
            with closing(batches_of(task, numbers[tally.done :], jobs, executor)) as batches:
                for batch in file.carried_on(index, batches, again[index]) if file else batches:
                    tally.add(batch.scores, sum(batch.work))
                    tell()
    return [tally.findings() for tally in tallies]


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
        whole_number(best, "best", LOWEST_SCORE, HIGHEST_SCORE)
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
    def __init__(self, task: Task, numbers: Sequence[int]) -> None:
        self._task, self._numbers = task, numbers
        self.done = self._work = 0
        self._counts: Counter[int] = Counter()
        self._scores: array[Any] = array("d" if task.is_perfect else "b")
        self._keeps_scores = task.is_perfect or count_of(numbers) <= MOST_LISTED

    def add(self, scores: Sequence[Any], work: int) -> None:
        self.done += len(scores)
        self._work += work
        self._counts.update(scores)
        if self._keeps_scores:
            self._scores.extend(scores)

    def findings(self) -> Survey | Odds:
        task, game = self._task, (self._task.layout, self._task.rules)
        if task.is_perfect:
            objective: Objective = "score" if task.method == "perfect" else "clear"
            return Odds(self.done, objective, *game, self._numbers, self._scores)
        cleared = sum(count for score, count in self._counts.items() if score <= 0)
        histogram = {} if task.method == "verdict" else dict(sorted(self._counts.items()))
        return Survey(
            self.done, cleared, histogram, self._work, *game, task.name, self._numbers, self._scores
        )


def task_for(
    layout: Layout,
    rules: Rules,
    player: str | Player,
    verdict_only: bool,
    objective: Objective,
    memory: int | None,
) -> Task:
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
    if callable(player):
        return Task(layout, rules, "own", player, name=name_of_player(player))
    most = ANY_MEMORY if memory is None else whole_number(memory, "memory", 1, ANY_MEMORY)
    return Task(layout, rules, methods[player], memory=most, name=player)


def _check_workers(jobs: int | None, executor: Executor | str | None) -> None:
    job_count(jobs)
    if executor is not None and not isinstance(executor, str):
        instance(executor, Executor, "executor")

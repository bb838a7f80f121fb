from array import array
from collections.abc import Callable
from typing import Any, Self, TypeAlias, final

_State: TypeAlias = tuple[bytes, bytes, int]
_Tick: TypeAlias = Callable[[], object] | None

__test__: dict[str, str]  # Cython adds it.

DRAW: int
NO_TOP: int
GONE: int
HAS_AVX2: bool
MOVE_NAMES: tuple[str, ...]
PLANNING_BYTES: int

def random_word(seed: int, index: int) -> int: ...

@final
class Game:
    def __new__(
        cls,
        above: tuple[int, ...],
        takes: tuple[int, ...],
        must_play: bool,
        stock_bonus: bool,
        face_down: bool,
        starts_pile: bool,
        ace: int,
        wide: bool,
    ) -> Self: ...
    def deal(self, number: int) -> bytes: ...
    def moves(self, state: _State) -> list[int]: ...
    def score(self, state: _State) -> int: ...
    def perft(self, state: _State, depth: int) -> tuple[int, int]: ...
    def solve(
        self,
        state: _State,
        with_line: bool,
        budget: int,
        memory: int,
        tick: _Tick = None,
        plain: bool = False,
    ) -> tuple[int, int, bytes, int]: ...
    def solve_deals(
        self,
        first: int,
        scores: array[int],
        work: array[int],
        verdict_only: bool,
        budget: int,
        memory: int,
        tick: _Tick = None,
    ) -> int: ...
    def club_scores(self, state: _State, slips: int, seed: int, scores: array[int]) -> None: ...
    def club_line(self, state: _State, slips: int, seed: int) -> bytes: ...

@final
class Trail:
    @property
    def origin(self) -> Any: ...
    @property
    def line(self) -> bytes: ...
    @property
    def free(self) -> int: ...
    @property
    def cards_left(self) -> int: ...
    @property
    def score(self) -> int: ...
    def after(self, name: object) -> Trail | None: ...
    def legal_moves(self) -> tuple[str, ...]: ...
    def turns_a_card(self, name: object) -> bool: ...

def begin_trail(
    game: Game, state: _State, number_of: bytes, order_known: bool, origin: object
) -> Trail: ...
def suits_blind_solver(game: Game, state: _State) -> bool: ...
def playout_values(
    game: Game, state: _State, trials: int, for_clearing: bool, tick: _Tick = None
) -> dict[int, float]: ...
def try_moves(
    game: Game,
    state: _State,
    runs: tuple[bytes, ...],
    count: int,
    for_clearing: bool,
    tick: _Tick = None,
) -> dict[int, tuple[float, int, list[float]]]: ...

@final
class BlindSolver:
    def __new__(
        cls,
        game: Game,
        state: _State,
        lines: tuple[bytes, ...],
        for_clearing: bool,
        tick: _Tick = None,
    ) -> Self: ...
    @property
    def cost(self) -> int: ...
    @property
    def memory(self) -> int: ...
    @property
    def progress(self) -> float: ...
    def start(self) -> None: ...
    def work(self, tick: _Tick = None) -> None: ...
    def cancel(self) -> None: ...
    def values(self) -> list[dict[int, float]]: ...

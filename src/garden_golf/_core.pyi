from array import array
from collections.abc import Callable, Sequence
from typing import Any, Self, TypeAlias, final

_State: TypeAlias = tuple[bytes, bytes, int]
_Tick: TypeAlias = Callable[[], object] | None

__test__: dict[str, str]  # Cython adds it.

DRAW: int
NO_TOP: int
GONE: int
MOST_STATES: int
HAS_AVX2: bool
MOVE_NAMES: tuple[str, ...]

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
        packs: int = 1,
        jokers: int = 0,
        stock_size: int | None = None,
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
    def most_points(
        self, state: _State, known: bytes, budget: int, memory: int, tick: _Tick = None
    ) -> tuple[int, int, bytes, int]: ...
    def solve_deals(
        self,
        numbers: Sequence[int],
        scores: array[int],
        work: array[int],
        verdict_only: bool,
        budget: int,
        memory: int,
        tick: _Tick = None,
    ) -> int: ...
    def solve_states(self, states: tuple[_State, ...], budget: int, memory: int) -> list[int]: ...
    def club_scores(self, state: _State, slips: int, seed: int, scores: array[int]) -> None: ...
    def club_clears(
        self,
        state: _State,
        aside: bytes,
        shuffle: bool,
        slips: int,
        seed: int,
        plays: int,
        tick: _Tick = None,
    ) -> int: ...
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
    game: Game,
    state: _State,
    trials: int,
    for_clearing: bool,
    tick: _Tick = None,
    aside: bytes = b"",
) -> dict[int, float]: ...
def guessed_scores(
    game: Game,
    state: _State,
    count: int,
    budget: int,
    memory: int,
    tick: _Tick = None,
    aside: bytes = b"",
) -> dict[int, dict[int, int]]: ...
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
        cls, game: Game, state: _State, lines: tuple[bytes, ...], for_clearing: bool
    ) -> Self: ...
    @property
    def planning_memory(self) -> int: ...
    def plan(
        self, most_cost: int, threads: int, tick: _Tick = None, lean: bool = False
    ) -> bool: ...
    @property
    def cost(self) -> int: ...
    @property
    def memory(self) -> int: ...
    @property
    def sketch_memory(self) -> int: ...
    @property
    def progress(self) -> float: ...
    def start(self, with_sketch: bool) -> None: ...
    def work(self, tick: _Tick = None) -> None: ...
    def cancel(self) -> None: ...
    def values(self) -> list[dict[int, float]]: ...
    def try_moves(
        self, runs: tuple[bytes, ...], count: int, tick: _Tick = None
    ) -> dict[int, tuple[float, int, list[float]]]: ...

FACE_DOWN: int
JOKER_CELL: int

def sight_of(trail: Trail, pack: bytes, cards: tuple[object, ...]) -> tuple[Any, ...]: ...

@final
class Episodes:
    def __new__(cls, game: Game, number_of: bytes, count: int) -> Self: ...
    def seed(self, index: int, seed: int) -> None: ...
    def restart(self, index: int, number: int | None = None) -> bytes: ...
    def put(self, index: int, state: _State, aside: bytes, random: int, ended: bool) -> None: ...
    def get(self, index: int) -> tuple[_State, bytes, int, bool]: ...
    def step(self, actions: Any, rewards: Any, ended: Any) -> bool: ...
    def show(self, rows: Any, masks: Any) -> None: ...

_Habits: TypeAlias = tuple[int, int, int, int]

def prove_moves(
    game: Game, state: _State, one_will_do: bool, memory: int, tick: _Tick = None
) -> list[int] | None: ...
def make_sure_pack(
    game: Game, stock_size: int, seed: int, budget: int, tick: _Tick = None
) -> bytes | None: ...
def shuffled_club_clears(game: Game, state: _State, slips: int, count: int, seed: int) -> int: ...
def panel_scores(
    game: Game, state: _State, habits: _Habits, count: int, seed: int
) -> list[int]: ...
def promising_deals(
    game: Game, numbers: Sequence[int], habits: _Habits, count: int, clears: int
) -> list[int]: ...

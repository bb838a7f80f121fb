"""Gymnasium environments for every layout. They need the extra `gym`.

    gymnasium.make("garden_golf.env:GardenGolf-v0", rules="wrap")
    gymnasium.make_vec("garden_golf.env:GardenGolf-v0", num_envs=4096)

An observation is what `observe` makes of a view, and action `i` is the move `moves[i]`. A reward
is the fall in the score, so an episode's rewards add up to the layout's places less the hole's
score. An action that `info["action_mask"]` rules out ends the hole as it stands.
"""

from collections.abc import Sequence
from typing import Any, SupportsIndex

try:
    import gymnasium
    import numpy as np
    from gymnasium.spaces import Box, Discrete
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    raise ImportError(
        "garden_golf.env needs Gymnasium: install Garden Golf with its [gym] extra"
    ) from error

from garden_golf import _core
from garden_golf._model.cards import PACK
from garden_golf._model.engine import engine_for, move_numbers
from garden_golf._model.layout import GOLF, Layout, as_layout
from garden_golf._model.position import Position, replay
from garden_golf._model.rules import Rules, as_rules
from garden_golf._model.view import DRAW, View
from garden_golf._support.checks import deal_number, instance, quoted, whole_number
from garden_golf._support.errors import ArgumentError

__all__ = ["GardenGolfEnv", "GardenGolfVectorEnv", "observe"]

_Cells = NDArray[np.int8]
_Info = dict[str, Any]

_RANKS = 13
_MOST_ENVS = 2**20


def observe(view: View) -> _Cells:
    """A cell for each place, one for the top card, 13 that count the unseen cards of each rank,
    and the size of the stock. A card is its rank, no card is 0, and a face-down card is 14."""
    cells = [card.rank if card else 0 for card in (*instance(view, View, "view").table, view.top)]
    for place in view.face_down:
        cells[place - 1] = _core.FACE_DOWN
    unseen = [0] * _RANKS
    for card in view.unseen:
        unseen[card.rank - 1] += 1
    return np.array([*cells, *unseen, view.stock_left], np.int8)


class _Holes:
    """The core's episodes, with the arrays that show them."""

    def __init__(self, count: int, rules: Rules | str | None, layout: Layout | str) -> None:
        self.count, self.layout = count, as_layout(layout)
        self.rules = as_rules(rules, self.layout.rules)
        numbers = move_numbers(self.layout)
        self.moves = (*_core.MOVE_NAMES[: max(numbers) + 1], DRAW)
        self.core = _core.Episodes(engine_for(self.layout, self.rules), numbers, count)
        highest = [_core.FACE_DOWN] * self.layout.places + [_RANKS] + [4] * _RANKS
        highest.append(max(self.layout.stock_size, 1))  # Gymnasium warns of a range of one value.
        self.space = Box(0, np.array(highest, np.int8), dtype=np.int8)
        self.generator: np.random.Generator | None = None

    def seeds_from(self, generator: np.random.Generator) -> list[int | None]:
        """For a reset without a seed. A generator is drawn on only when it is new."""
        if generator is self.generator:
            return [None] * self.count
        return [int(seed) for seed in generator.integers(2**63, size=self.count)]

    def restart(self, index: int, seed: int | None, deal: int | None) -> bytes:
        if seed is not None:
            self.core.seed(index, seed % 2**64)
        return self.core.restart(index, deal)

    def step(self, actions: object) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        if self.generator is None:
            raise gymnasium.error.ResetNeeded("call reset before step")
        chosen = np.asarray(actions)
        rewards, ended = np.empty(self.count), np.empty(self.count, np.bool_)
        if chosen.shape != (self.count,):
            raise ArgumentError(f"the actions have the shape {chosen.shape}, not ({self.count},)")
        if chosen.dtype.kind not in "iu" or not self.core.step(
            np.ascontiguousarray(chosen, np.longlong), rewards, ended.view(np.uint8)
        ):
            raise ArgumentError(f"an action must be a whole number from 0 to {len(self.moves) - 1}")
        return rewards, ended

    def show(self) -> tuple[_Cells, _Cells]:
        """Observations and masks, in new arrays that the caller may keep."""
        rows = np.empty((self.count, *self.space.shape), np.int8)
        masks = np.empty((self.count, len(self.moves)), np.int8)
        self.core.show(rows, masks)
        return rows, masks


class GardenGolfEnv(gymnasium.Env[_Cells, SupportsIndex]):
    """One hole at a time, from a shuffled pack or, with `options={"deal": n}`, a numbered deal."""

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | str | None = None,
        layout: Layout | str = GOLF,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ArgumentError(f"render_mode must be None or 'ansi', not {quoted(render_mode)}")
        self._holes = _Holes(1, rules, layout)
        self.moves, self.render_mode = self._holes.moves, render_mode
        self.observation_space, self.action_space = self._holes.space, Discrete(len(self.moves))
        self._pack, self._ended, self._mask = b"", False, np.zeros(0, np.int8)
        self._line: list[str] = []

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[_Cells, _Info]:
        deal = _options(options, "deal").get("deal")
        number = None if deal is None else deal_number(deal)
        super().reset(seed=seed)
        if seed is None:
            (seed,) = self._holes.seeds_from(self.np_random)
        self._holes.generator = self.np_random
        self._pack, self._line, self._ended = self._holes.restart(0, seed, number), [], False
        return self._shown()

    def step(self, action: SupportsIndex) -> tuple[_Cells, float, bool, bool, _Info]:
        reward = 0.0
        if not self._ended:
            rewards, ended = self._holes.step([action])
            reward, self._ended = float(rewards[0]), bool(ended[0])
            if self._mask[int(action)]:
                self._line.append(self.moves[action])
        observation, info = self._shown()
        return observation, reward, self._ended, False, info

    @property
    def view(self) -> View:
        """What a player sees now."""
        if not self._pack:
            raise gymnasium.error.ResetNeeded("there is no hole before reset")
        layout, cards = self._holes.layout, tuple(PACK[code] for code in self._pack)
        table, rest = cards[: layout.places], cards[layout.places :]
        pile, stock = rest[: layout.starts_pile], rest[layout.starts_pile :]
        return replay(Position(layout, self._holes.rules, table, stock, pile), self._line)[-1].view

    def render(self) -> Any:
        """Board text, in the mode `ansi`."""
        return str(self.view) if self.render_mode == "ansi" else None

    def _shown(self) -> tuple[_Cells, _Info]:
        rows, masks = self._holes.show()
        self._mask = masks[0].copy()
        return rows[0], {"action_mask": masks[0]}


class GardenGolfVectorEnv(VectorEnv[_Cells, Any, Any]):
    """Many holes, stepped in the core. It plays as so many of `GardenGolfEnv` would: hole `i` has
    the seed `seed + i`, and one that has ended is dealt afresh by the next step."""

    metadata = {"render_modes": [], "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        rules: Rules | str | None = None,
        layout: Layout | str = GOLF,
        render_mode: None = None,
    ) -> None:
        if render_mode is not None:
            raise ArgumentError("only a single environment can be rendered")
        self.num_envs = whole_number(num_envs, "num_envs", 1, _MOST_ENVS)
        self._holes = _Holes(self.num_envs, rules, layout)
        self.moves = self._holes.moves
        self.single_observation_space = self._holes.space
        self.single_action_space = Discrete(len(self.moves))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: _Info | None = None
    ) -> tuple[_Cells, _Info]:
        """The options are `deal`, one number or one for each hole, and Gymnasium's `reset_mask`."""
        given = _options(options, "deal", "reset_mask")
        deals = [None if n is None else deal_number(n) for n in self._each(given.get("deal"))]
        wanted = self._each(given.get("reset_mask", True))
        seeds: list[int | None]
        if isinstance(seed, int | np.integer):
            first = _seed(seed)
            super().reset(seed=first)
            seeds = [first + index for index in range(self.num_envs)]
        else:
            unseeded = zip(self._each(seed), self._holes.seeds_from(self.np_random), strict=True)
            seeds = [drawn if each is None else _seed(each) for each, drawn in unseeded]
        everything = self._holes.generator is None
        self._holes.generator = self.np_random
        for index in range(self.num_envs):
            if wanted[index] or everything:
                self._holes.restart(index, seeds[index], deals[index])
        return self._shown()

    def step(self, actions: Any) -> tuple[_Cells, Any, Any, Any, _Info]:
        rewards, ended = self._holes.step(actions)
        observations, info = self._shown()
        return observations, rewards, ended, np.zeros(self.num_envs, np.bool_), info

    def _shown(self) -> tuple[_Cells, _Info]:
        rows, masks = self._holes.show()
        return rows, {"action_mask": masks, "_action_mask": np.ones(self.num_envs, np.bool_)}

    def _each(self, given: Any) -> Sequence[Any]:
        """One value for all the holes, or a list of them."""
        if np.ndim(given) == 0:
            return [given] * self.num_envs
        if len(given) != self.num_envs:
            raise ArgumentError(f"a list needs {self.num_envs} entries, one for each hole")
        return list(given)


def _seed(seed: object) -> int:
    return whole_number(seed, "a seed", 0, 2**128)


def _options(options: _Info | None, *known: str) -> _Info:
    given = {} if options is None else instance(options, dict, "options")
    for name in given.keys() - known:
        raise ArgumentError(f"{quoted(name)} is not an option of reset: use {' or '.join(known)}")
    return given


gymnasium.register(
    "GardenGolf-v0",
    entry_point=f"{__name__}:GardenGolfEnv",
    vector_entry_point=f"{__name__}:GardenGolfVectorEnv",
)

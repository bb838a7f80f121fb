"""Gymnasium environments for every layout. They need the extra `gym`.

    gymnasium.make("garden_golf.env:GardenGolf-v0", rules="wrap")
    gymnasium.make_vec("garden_golf.env:GardenGolf-v0", num_envs=4096)

An observation is what `observe` makes of a view, and action `i` is the move `moves[i]`. A reward
is the fall in the score, so an episode's rewards add up to the layout's places less the hole's
score. An action that `info["action_mask"]` rules out ends the hole as it stands.
"""

import copy
import io
import os
import random
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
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
from garden_golf._boards.layout_file import load_layout
from garden_golf._model.cards import JOKER, Card
from garden_golf._model.engine import engine_for, move_numbers, ranks_of, state_of
from garden_golf._model.layout import GOLF, Layout, as_layout
from garden_golf._model.position import Position, dealt, imagined, replay
from garden_golf._model.rules import Rules, as_rules
from garden_golf._model.view import DRAW, View
from garden_golf._support.checks import deal_number, instance, quoted, whole_number
from garden_golf._support.errors import ArgumentError
from garden_golf._support.textfile import StrPath

__all__ = ["GardenGolfEnv", "GardenGolfVectorEnv", "observe"]

_Cells = NDArray[np.int8]
_Info = dict[str, Any]

_Start = int | Position | View | None  # a numbered deal, a position, or any shuffle

_RANKS = 13
_MOST_ENVS = 2**20
_METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 2}


def observe(view: View) -> _Cells:
    """A cell for each place, one for the top card, 13 that count the unseen cards of each rank,
    and the size of the stock. A card is its rank, no card is 0, a face-down card is 14 and a joker
    15. A layout with jokers has one more cell, which counts the unseen ones."""
    cards = (*instance(view, View, "view").table, view.top)
    cells = [(_core.JOKER_CELL if card.is_joker else card.rank) if card else 0 for card in cards]
    for place in view.face_down:
        cells[place - 1] = _core.FACE_DOWN
    unseen = [0] * (_RANKS + 1)
    for card in view.unseen:
        unseen[card.rank - 1] += 1
    jokers = unseen[_RANKS:] if view.layout.jokers else []
    return np.array([*cells, *unseen[:_RANKS], view.stock_left, *jokers], np.int8)


class _Holes:
    """The core's episodes, with the arrays that show them."""

    def __init__(self, count: int, rules: Rules | str | None, layout: Layout | StrPath) -> None:
        if isinstance(layout, os.PathLike) or (
            isinstance(layout, str) and layout.lower().endswith(".toml")
        ):
            layout = load_layout(layout)
        self.count, self.layout = count, as_layout(layout)
        self.rules = as_rules(rules, self.layout.rules)
        self.moves = (*_core.MOVE_NAMES[: max(move_numbers(self.layout)) + 1], DRAW)
        self.space = Box(0, np.array(_highest_cells(self.layout), np.int8), dtype=np.int8)
        self.generator: np.random.Generator | None = None
        self._without_bonus: set[int] = set()  # holes, where `rules` have the stock bonus
        self._core = self._new_core()

    def _new_core(self) -> _core.Episodes:
        engine = engine_for(self.layout, self.rules)
        return _core.Episodes(engine, move_numbers(self.layout), self.count)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_core": [self._core.get(index) for index in range(self.count)]}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._core = self._new_core()
        for index, hole in enumerate(state["_core"]):
            self._core.put(index, *hole)

    def __deepcopy__(self, memo: dict[int, Any]) -> "_Holes":
        """A tree search makes many copies, so they share what cannot change."""
        memo |= {id(each): each for each in (self.layout, self.rules)}
        twin = object.__new__(_Holes)
        twin.__setstate__(copy.deepcopy(self.__getstate__(), memo))
        return twin

    def seeds_from(self, env: "GardenGolfEnv | GardenGolfVectorEnv") -> list[int | None]:
        """For a reset without a seed. Only a new generator gives any, as its seed would."""
        if env.np_random is self.generator:
            return [None] * self.count
        if env.np_random_seed is not None and env.np_random_seed >= 0:
            return [env.np_random_seed + index for index in range(self.count)]
        return [int(seed) for seed in env.np_random.integers(2**63, size=self.count)]

    def start_of(self, deal: object, position: object) -> _Start:
        if position is None:
            return None if deal is None else deal_number(deal)
        if deal is not None:
            raise ArgumentError("give reset a deal or a position, not both")
        start = position if isinstance(position, View) else instance(position, Position, "position")
        if start.layout != self.layout:
            raise ArgumentError(
                f"the position is of the layout {quoted(start.layout.name)}, and the environment "
                f"of {quoted(self.layout.name)}: make one with `layout=position.layout`"
            )
        if start.rules not in (self.rules, replace(self.rules, stock_bonus=False)):
            raise ArgumentError(
                f"the position has the rules {quoted(str(start.rules))}, and the environment "
                f"{quoted(str(self.rules))}: make one with `rules=position.rules`"
            )
        return start

    def restart(self, index: int, seed: int | None, start: _Start) -> Position | bytes:
        """The position, or if it was dealt its pack."""
        if seed is not None:
            self._core.seed(index, seed % 2**64)
        self._without_bonus.discard(index)
        if not isinstance(start, Position | View):
            return self._core.restart(index, start)
        self._core.restart(index)  # This moves its generator on.
        luck = self._core.get(index)[2]
        if isinstance(start, View) or not start.order_known:
            start = _shuffled(start, random.Random(luck))
        self._core.put(index, state_of(start), ranks_of(start.aside), luck, False)
        if start.rules != self.rules:
            self._without_bonus.add(index)
        return start

    def view(self, index: int) -> View:
        """Without suits, which the core does not keep."""
        (table, stock, top), aside, _, _ = self._core.get(index)
        cards = {rank - 1: Card(rank) for rank in range(1, _RANKS + 1)} | {_RANKS: JOKER}
        drawn, spare, pile = (
            tuple(cards[rank] for rank in ranks if rank in cards) for ranks in (stock, aside, [top])
        )
        places = tuple(map(cards.get, table))
        return Position(self.layout, self.rules, places, drawn, pile, aside=spare).view

    def step(self, actions: object) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        if self.generator is None:
            raise gymnasium.error.ResetNeeded("call reset before step")
        chosen = np.asarray(actions)
        rewards, ended = np.empty(self.count), np.empty(self.count, np.bool_)
        if chosen.shape != (self.count,):
            raise ArgumentError(f"the actions have the shape {chosen.shape}, not ({self.count},)")
        if chosen.dtype.kind not in "iu" or not self._core.step(
            np.ascontiguousarray(chosen, np.longlong), rewards, ended.view(np.uint8)
        ):
            raise ArgumentError(f"an action must be a whole number from 0 to {len(self.moves) - 1}")
        for index in [index for index in self._without_bonus if ended[index]]:
            rewards[index] = min(rewards[index], 1)
            self._without_bonus.remove(index)
        return rewards, ended

    def show(self) -> tuple[_Cells, _Cells]:
        """Observations and masks, in new arrays that the caller may keep."""
        rows = np.empty((self.count, *self.space.shape), np.int8)
        masks = np.empty((self.count, len(self.moves)), np.int8)
        self._core.show(rows, masks)
        return rows, masks


class GardenGolfEnv(gymnasium.Env[_Cells, SupportsIndex]):
    """One hole at a time, from a shuffled pack, or from the `deal` or `position` in the options.

    A position has the environment's layout and rules, but may do without the stock bonus, as a
    sure hole does. A view will do too: what it hides is shuffled.
    """

    metadata = _METADATA

    def __init__(
        self,
        rules: Rules | str | None = None,
        layout: Layout | StrPath = GOLF,
        render_mode: str | None = None,
    ) -> None:
        self._holes = _Holes(1, rules, layout)
        self.moves, self.render_mode = self._holes.moves, _checked_mode(render_mode)
        self.observation_space, self.action_space = self._holes.space, Discrete(len(self.moves))
        self._start: Position | bytes | None = None
        self._line: list[str] = []
        self._ended, self._mask = False, np.zeros(len(self.moves), np.bool_)

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[_Cells, _Info]:
        given = _options(options, "deal", "position")
        start = self._holes.start_of(given.get("deal"), given.get("position"))
        seed = None if seed is None else _seed(seed)
        super().reset(seed=seed)
        if seed is None:
            (seed,) = self._holes.seeds_from(self)
        self._holes.generator = self.np_random
        self._start, self._line, self._ended = self._holes.restart(0, seed, start), [], False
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

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, as sb3-contrib asks."""
        return self._mask.copy()

    @property
    def view(self) -> View:
        """What a player sees now."""
        start = self._start
        if start is None:
            raise gymnasium.error.ResetNeeded("there is no hole before reset")
        if isinstance(start, bytes):
            start = dealt(self._holes.layout, self._holes.rules, start)
        return replay(start, self._line)[-1].view

    def render(self) -> Any:
        """Board text in the mode `ansi`, and a picture in `rgb_array`."""
        return self.render_mode and _rendered(self.view, self.render_mode)

    def _shown(self) -> tuple[_Cells, _Info]:
        rows, masks = self._holes.show()
        self._mask = masks[0].astype(np.bool_)
        return rows[0], {"action_mask": masks[0]}


class GardenGolfVectorEnv(VectorEnv[_Cells, Any, Any]):
    """Many holes, stepped in the core. It plays as so many of `GardenGolfEnv` would: hole `i` has
    the seed `seed + i`, and one that has ended is dealt afresh by the next step."""

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        rules: Rules | str | None = None,
        layout: Layout | StrPath = GOLF,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        self.render_mode = _checked_mode(render_mode)
        self._most_steps = None
        if max_episode_steps not in (None, -1):  # Gymnasium takes -1 for no limit too.
            self._most_steps = whole_number(max_episode_steps, "max_episode_steps", 1, 2**62)
        self.num_envs = whole_number(num_envs, "num_envs", 1, _MOST_ENVS)
        self._holes = _Holes(self.num_envs, rules, layout)
        self.moves = self._holes.moves
        self._steps = np.zeros(self.num_envs, np.int64)  # -1 once a hole has ended
        self.single_observation_space = self._holes.space
        self.single_action_space = Discrete(len(self.moves))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: _Info | None = None
    ) -> tuple[_Cells, _Info]:
        """The options are `deal` or `position`, one or a list, and Gymnasium's `reset_mask`."""
        given = _options(options, "deal", "position", "reset_mask")
        deals, positions = self._each(given.get("deal")), self._each(given.get("position"))
        starts = list(map(self._holes.start_of, deals, positions))
        wanted = self._each(given.get("reset_mask", True))
        seeds: list[int | None]
        if isinstance(seed, int | np.integer):
            first = _seed(seed)
            super().reset(seed=first)
            seeds = [first + index for index in range(self.num_envs)]
        else:
            unseeded = zip(self._each(seed), self._holes.seeds_from(self), strict=True)
            seeds = [drawn if each is None else _seed(each) for each, drawn in unseeded]
        everything = self._holes.generator is None
        self._holes.generator = self.np_random
        for index in range(self.num_envs):
            if wanted[index] or everything:
                self._holes.restart(index, seeds[index], starts[index])
                self._steps[index] = 0
        return self._shown()

    def step(self, actions: Any) -> tuple[_Cells, Any, Any, Any, _Info]:
        rewards, ended = self._holes.step(actions)
        if self._most_steps:
            for index in np.flatnonzero(self._steps >= self._most_steps).tolist():
                self._holes.restart(index, None, None)
                rewards[index], ended[index], self._steps[index] = 0, False, -1
            self._steps += 1
            cut = self._steps >= self._most_steps
            self._steps[ended] = -1
        else:
            cut = np.zeros(self.num_envs, np.bool_)
        observations, info = self._shown()
        return observations, rewards, ended, cut, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, in a row for each hole."""
        return self._holes.show()[1].astype(np.bool_)

    def render(self) -> Any:
        """A frame for each hole, without suits."""
        mode, views = self.render_mode, map(self._holes.view, range(self.num_envs))
        return mode and tuple(_rendered(view, mode) for view in views)

    def _shown(self) -> tuple[_Cells, _Info]:
        rows, masks = self._holes.show()
        return rows, {"action_mask": masks, "_action_mask": np.ones(self.num_envs, np.bool_)}

    def _each(self, given: Any) -> Sequence[Any]:
        """One value for all the holes, or a list of them."""
        if not isinstance(given, list | tuple | range) and np.ndim(given) == 0:
            return [given] * self.num_envs
        if len(given) != self.num_envs:
            raise ArgumentError(f"a list needs {self.num_envs} entries, one for each hole")
        return list(given)


def _highest_cells(layout: Layout) -> list[int]:
    place, top = (_core.JOKER_CELL,) * 2 if layout.jokers else (_core.FACE_DOWN, _RANKS)
    stock = max(layout.stock_size, 1)  # Gymnasium warns of a range of one value.
    jokers = [layout.jokers] if layout.jokers else []
    return [*[place] * layout.places, top, *[4 * layout.packs] * _RANKS, stock, *jokers]


def _shuffled(start: Position | View, generator: random.Random) -> Position:
    """With what is not known of it in any order."""
    view = start if isinstance(start, View) else start.view
    stock = start.stock if isinstance(start, Position) and start.only_stock_known else ()
    cards = generator.sample(view.unseen, len(view.unseen))
    return imagined(replace(view, unseen=tuple(cards)), stock)


def _checked_mode(mode: str | None) -> str | None:
    if mode is not None and instance(mode, str, "render_mode") not in ("ansi", "rgb_array"):
        raise ArgumentError(f"render_mode must be 'ansi' or 'rgb_array', not {quoted(mode)}")
    return mode


def _rendered(view: View, mode: str) -> str | NDArray[np.uint8]:
    if mode == "ansi":
        return str(view)
    from PIL import Image, ImageFont
    from resvg_py import svg_to_bytes

    from garden_golf._svg.table import table_svg

    # Systems differ in their fonts, and may have none, so the words are in Pillow's own.
    font: Any = ImageFont.load_default(1)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "font.ttf")).write_bytes(font.font_bytes)
        png = svg_to_bytes(
            table_svg(view), background="black", skip_system_fonts=True, font_files=[str(path)],
            sans_serif_family=font.getname()[0],
        )  # fmt: skip
    return np.array(Image.open(io.BytesIO(png)).convert("RGB"))


def _seed(seed: object) -> int:
    return whole_number(seed, "a seed", 0, 2**256)


def _options(options: _Info | None, *known: str) -> _Info:
    given = {} if options is None else instance(options, dict, "options")
    for name in given.keys() - known:
        raise ArgumentError(f"{quoted(name)} is not an option of reset: use {', '.join(known)}")
    return given


gymnasium.register(
    "GardenGolf-v0",
    entry_point=f"{__name__}:GardenGolfEnv",
    vector_entry_point=f"{__name__}:GardenGolfVectorEnv",
)

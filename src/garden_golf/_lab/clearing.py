"""How often a player clears one table: a level designer's measure."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import repeat
from typing import Any, Literal, Self

from garden_golf._analysis.club import club_clears
from garden_golf._lab.chance import left_as_found, seed_shared, shared_dice
from garden_golf._lab.intervals import Interval, mean_interval
from garden_golf._lab.players import Player, caddie_player
from garden_golf._model.position import Position, imagined
from garden_golf._model.view import View
from garden_golf._support.checks import instance, quoted, whole_number
from garden_golf._support.errors import ArgumentError, BoardError

_MOST_PLAYS = 10**12


class ClearRate(float):
    """The share of `plays` that `cleared` the table, as a number from 0 to 1."""

    cleared: int
    plays: int

    def __new__(cls, cleared: int, plays: int) -> Self:
        rate = super().__new__(cls, cleared / plays)
        rate.cleared, rate.plays = cleared, plays
        return rate

    @property
    def interval(self) -> Interval:
        """The 95% interval for the share of all such plays."""
        return mean_interval({1: self.cleared, 0: self.plays - self.cleared}, 0, 1)

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.cleared, self.plays

    def __repr__(self) -> str:
        return f"ClearRate(cleared={self.cleared}, plays={self.plays})"

    __str__ = float.__repr__  # A CSV file or a table gets the bare number.


def clear_rate(
    position: Position | View,
    player: Literal["club", "caddie"] | Player = "club",
    plays: int = 1000,
    seed: int = 0,
    shuffle: bool = False,
) -> ClearRate:
    """How often `player`, who sees only views, clears the table from `position`.

    With `shuffle`, the stock, the face-down cards and those set aside are dealt afresh for each
    play, so a view will do. Otherwise only the player's own choices vary.
    """
    count = whole_number(plays, "plays", 1, _MOST_PLAYS)
    seed = whole_number(seed, "seed", 0, 2**64 - 1)
    if not callable(player) and not (isinstance(player, str) and player in ("club", "caddie")):
        raise ArgumentError(f"the player must be club, caddie or a function, not {quoted(player)}")
    view = position if isinstance(position, View) else instance(position, Position, "position").view
    if instance(shuffle, bool, "shuffle"):
        start = imagined(view)
    elif isinstance(position, Position) and position.order_known:
        start = position
    else:
        raise BoardError("the order of the unseen cards is not known: use `shuffle=True`")
    if player == "club":
        return ClearRate(club_clears(start, count, seed, shuffle), count)
    if player == "caddie" and not shuffle:  # It always takes the same line.
        return ClearRate(count * _clears(start, caddie_player), count)
    choose = player if callable(player) else caddie_player
    starts = _shuffles(start, count, seed) if shuffle else repeat(start, count)
    with left_as_found(shared_dice()):
        seed_shared(seed)
        return ClearRate(sum(_clears(each, choose) for each in starts), count)


def _clears(position: Position, player: Player) -> bool:
    while not position.is_over:
        position = position.play(player(position.view))
    return position.cleared


def _shuffles(start: Position, count: int, seed: int) -> Iterator[Position]:
    generator, view = random.Random(seed), start.view
    for _ in range(count):
        cards = generator.sample(view.unseen, len(view.unseen))
        yield imagined(replace(view, unseen=tuple(cards)))

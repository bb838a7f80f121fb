"""The core's form of a layout and a rule set."""

import os
from functools import lru_cache

from garden_golf import _core
from garden_golf._model.layout import Layout
from garden_golf._model.rules import Rules


def uses_avx2() -> bool:
    return _core.HAS_AVX2 and os.environ.get("GARDEN_GOLF_PORTABLE") != "1"


def engine_for(layout: Layout, rules: Rules) -> _core.Game:
    return compile_game(layout, rules, uses_avx2())


@lru_cache(maxsize=16)
def compile_game(layout: Layout, rules: Rules, avx2: bool) -> _core.Game:
    return _core.Game(
        tuple(sum(1 << place for place in above) for above in layout._covers),
        tuple(sum(1 << rank - 1 for rank in row) for row in rules.table),
        rules.must_play,
        rules.stock_bonus,
        layout.face_down,
        layout.starts_pile,
        layout._ace,
        avx2,
    )

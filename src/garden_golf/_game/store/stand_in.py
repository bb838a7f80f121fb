"""A lost round of format 1, guessed from its holes, so that their results stay in the record."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from garden_golf._boards.reading import parse_board
from garden_golf._courses.course_file import SHIPPED_COURSES, load_course, shipped_name
from garden_golf._game.store.rows import NONSENSE
from garden_golf._game.store.schema import Row
from garden_golf._model.position import Position, replay
from garden_golf._model.rules import RULE_SETS, Rules


def stand_in(round_id: str, holes: Mapping[int, Row], results: Mapping[str, Row]) -> Row | None:
    """None if the holes cannot be read either."""
    with suppress(*NONSENSE):
        done = [
            (h["board"], results[h["result"]]) for h in holes.values() if h["result"] in results
        ]
        lines = [(parse_board(board), result) for board, result in done]
        layout = lines[0][0].layout
        rules = next((each for each in RULE_SETS.values() if _fit(each, lines)), layout.rules)
        course = _shipped_courses().get(tuple(holes[number]["deal"] for number in sorted(holes)))
        finished = len(done) == len(holes)
        return {
            "id": round_id,
            "kind": "course" if course else "file",
            "subject": str(course or round_id),
            "title": shipped_name(course) if course else "A recovered round",
            "layout": layout.name,
            "rules": rules.name,
            "must_play": rules.must_play,
            "stock_bonus": rules.stock_bonus,
            "tour": any(hole["penalty"] for hole in holes.values()),
            "hole": min(len(done), len(holes) - 1),
            **dict.fromkeys(("finished", "closed"), finished),
            **dict.fromkeys(("revision", "touched", "practice"), 0),
        }
    return None


def _fit(rules: Rules, lines: list[tuple[Position, Row]]) -> bool:
    """Does each line end its hole under these rules?"""
    with suppress(*NONSENSE):
        return all(
            replay(start.with_rules(rules), result["moves"].split())[-1].is_over
            for start, result in lines
        )
    return False


@cache
def _shipped_courses() -> dict[tuple[str, ...], int]:
    numbers = range(1, SHIPPED_COURSES + 1)
    return {tuple(str(hole.deal) for hole in load_course(n).holes): n for n in numbers}

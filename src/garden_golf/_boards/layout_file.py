"""Layout files: TOML with a table for each place. A course file holds a layout in the same form."""

from pathlib import PurePath
from typing import Any

from garden_golf._model.layout import MOST_PLACES, Layout, named_like, unusual_parts
from garden_golf._model.notation import need_rules, rules_text
from garden_golf._model.poses import Pose, as_pose, lying_on
from garden_golf._model.rules import CLASSIC
from garden_golf._support.checks import instance, quoted, shown_name
from garden_golf._support.errors import LayoutError
from garden_golf._support.textfile import StrPath, decode, name_of, read_limited
from garden_golf._support.toml import as_number, fields_of, read_toml
from garden_golf._support.writing import save_file

FORMAT = 1
LARGEST_LAYOUT = 64 * 1024
LONGEST_LAYOUT_NAME = 60
_COUNTS = ("packs", "jokers", "stock")
_USUAL = {"face_down": False, "starts_pile": True, "ace_of_spades": "shuffled"}
_KEYS = ("format", "name", "rules", *_COUNTS, *_USUAL, "places", "columns")
_PLACE_KEYS = (*Pose._fields, "covered_by")


def load_layout(path: StrPath) -> Layout:
    """Read a layout file. Raises LayoutError, which names the place and the cause."""
    return parse_layout(read_limited(path, LARGEST_LAYOUT, LayoutError), name_of(path))


def save_layout(layout: Layout, path: StrPath, *, overwrite: bool = False) -> None:
    """Write a layout file. An existing file raises FileExistsError, unless `overwrite`."""
    data = layout_file_text(instance(layout, Layout, "layout")).encode()
    save_file(data, path, overwrite, LayoutError)


def parse_layout(data: str | bytes, source: str) -> Layout:
    """A layout with no name takes its file's."""
    try:
        document = read_toml(decode(data, LARGEST_LAYOUT), "layout", FORMAT)
        return from_table(document, PurePath(source).stem[:LONGEST_LAYOUT_NAME].strip() or "custom")
    except ValueError as error:
        raise LayoutError(f"{source}: {error}") from None


def layout_file_text(layout: Layout) -> str:
    import tomli_w

    return tomli_w.dumps({"format": FORMAT} | as_table(layout))


def as_table(layout: Layout) -> dict[str, Any]:
    table: dict[str, Any] = {"name": short_name(layout), "rules": rules_text(layout.rules)}
    table |= {part: count for part, count in unusual_parts(layout).items() if part in _COUNTS}
    table |= {part: it for part, usual in _USUAL.items() if (it := getattr(layout, part)) != usual}
    if layout.columns:
        return table | {"columns": list(map(len, layout.columns))}
    places: list[dict[str, Any]] = [{"covered_by": list(above)} for above in layout.covers.values()]
    for index, (x, y, turn) in enumerate(layout.poses):
        places[index] = {"x": x, "y": y} | ({"turn": turn} if turn else {}) | places[index]
    return table | {"places": places}


def from_table(table: object, unnamed: str = "custom") -> Layout:
    """Raises ValueError."""
    fields = fields_of(table, _KEYS, "a layout")
    options = {part: fields[part] for part in _USUAL if part in fields}
    options |= {part: as_number(fields[part]) for part in _COUNTS if part in fields}
    options["name"] = layout_name(fields.get("name", unnamed))
    options["rules"] = need_rules(str(fields.get("rules", CLASSIC))).over(CLASSIC)
    if ("places" in fields) == ("columns" in fields):
        raise ValueError("give either [[places]] tables or columns = [5, 5, 5]")
    if "columns" in fields:
        layout = Layout.from_columns(_numbers(fields["columns"]), **options)
    else:
        layout = _of_places(fields["places"], options)
    ready = named_like(layout)
    return ready if ready and (ready.name, ready.rules) == (layout.name, layout.rules) else layout


def short_name(layout: Layout) -> str:
    """From Python it may have any length, or none."""
    return layout.name.strip()[:LONGEST_LAYOUT_NAME].strip() or "custom"


def layout_name(name: object) -> str:
    return shown_name(name, "the layout's name", LONGEST_LAYOUT_NAME, LayoutError)


def _of_places(entries: object, options: dict[str, Any]) -> Layout:
    if not isinstance(entries, list) or not entries:
        raise ValueError("each place needs a table of its own, headed [[places]]")
    if len(entries) > MOST_PLACES:
        raise ValueError(
            f"place {MOST_PLACES + 1}: a table has at most {MOST_PLACES} places, not {len(entries)}"
        )
    places = {n: _place(entry, n, len(entries)) for n, entry in enumerate(entries, 1)}
    is_drawn = any(fields.keys() & Pose._fields for fields in places.values())
    poses = [_pose(fields, place) for place, fields in places.items()] if is_drawn else []
    covers = {
        place: fields["covered_by"] if "covered_by" in fields else lying_on(poses, place)
        for place, fields in places.items()
    }
    return Layout.from_covers(len(places), covers, poses=poses, **options)


def _place(entry: object, place: int, count: int) -> dict[str, Any]:
    if isinstance(entry, dict) and (strays := [key for key in entry if key in _KEYS[2:]]):
        raise ValueError(f"place {place}: `{strays[0]}` belongs above the first [[places]]")
    fields = fields_of(entry, _PLACE_KEYS, f"place {place}")
    if "covered_by" in fields:
        fields["covered_by"] = _numbers(fields["covered_by"])
    for other in fields.get("covered_by", ()):
        if type(other) is not int or not 1 <= other <= count:
            raise ValueError(
                f"place {place} is covered by {quoted(other)}, but the places are 1 to {count}"
            )
    return fields


def _pose(fields: dict[str, Any], place: int) -> Pose:
    if missing := [axis for axis in "xy" if axis not in fields]:
        raise ValueError(
            f"place {place} has no {' or '.join(missing)}; give every place an x and a y, "
            "or none an x, a y or a turn"
        )
    return as_pose([as_number(fields.get(part, 0)) for part in Pose._fields], place)


def _numbers(value: object) -> list[Any]:
    """One alone needs no brackets."""
    return list(map(as_number, value if isinstance(value, list) else [value]))

"""Writes the page's messages as TypeScript declarations, from their one definition in Python."""

import sys
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from garden_golf._web import messages, worker

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def spelt(kind: object) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(f'"{part}"' for part in parts)
    inner = list(map(spelt, parts))
    if origin in (Union, UnionType):
        return " | ".join(inner)
    if origin is tuple:
        return f"[{', '.join(inner)}]"
    if origin in (list, dict):
        return f"{'Array' if origin is list else 'Record'}<{', '.join(inner)}>"
    assert isinstance(kind, type)
    return kind.__name__ if is_typeddict(kind) else _PLAIN[kind]


def declarations() -> str:
    lines = []
    for name, kind in (vars(messages) | vars(worker)).items():
        if is_typeddict(kind):
            fields = (
                f"{field}{'?' * (field in kind.__optional_keys__)}: {spelt(hint)}"
                for field, hint in get_type_hints(kind).items()
            )
            lines.append(f"export interface {name} {{ {'; '.join(fields)} }}\n")
    return "".join(lines)


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(declarations(), encoding="utf-8")

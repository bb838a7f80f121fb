"""Importing a player's module, and its helpers, from a folder that is not on Python's path.

On the path, even last, the folder would also answer the imports that libraries make.
"""

import inspect
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType


@dataclass
class PlayerFolder:
    """A finder for the front of `sys.meta_path`.

    It gives the modules in `names`. When one of those imports a module that only the folder has,
    that joins them.
    """

    folder: str
    names: set[str]

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if path is not None or not (name in self.names or _importer() in self.names):
            return None
        spec = PathFinder.find_spec(name, [self.folder])
        if spec is None:
            return None
        # A bare folder, which has no origin, gives way to a module as it does on the path.
        if (name not in self.names or not spec.origin) and _is_installed(name):
            return None
        self.names.add(name)
        return spec


def player_folders() -> list[PlayerFolder]:
    return [finder for finder in sys.meta_path if isinstance(finder, PlayerFolder)]


def _is_installed(name: str) -> bool:
    others = (finder for finder in sys.meta_path if not isinstance(finder, PlayerFolder))
    return any(finder.find_spec(name, None) for finder in others)


def _importer() -> str:
    """The top package of the code that is importing."""
    frame = inspect.currentframe()
    while frame:
        name = str(frame.f_globals.get("__name__"))
        if name != __name__ and name.partition(".")[0] != "importlib":
            return name.partition(".")[0]
        frame = frame.f_back
    return ""

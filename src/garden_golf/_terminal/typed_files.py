"""The files that a player in a terminal names, or is given."""

from pathlib import Path

from garden_golf._boards.layout_file import LARGEST_LAYOUT
from garden_golf._boards.reading import LARGEST_BOARD
from garden_golf._courses.course_file import LARGEST_FILE
from garden_golf._screens.values import Action, Entry, Keepsake
from garden_golf._store.transfer import LARGEST_EXPORT
from garden_golf._support.errors import ArgumentError
from garden_golf._support.textfile import name_of, read_limited
from garden_golf._support.writing import save_as_new

_LIMITS = {
    "layout file": LARGEST_LAYOUT,
    "board": LARGEST_BOARD,
    "course file": LARGEST_FILE,
    "import": LARGEST_EXPORT,
}


def typed_path(text: str) -> Path:
    """No shell is there to expand `~`."""
    return Path.home() / text[2:] if text.startswith("~/") else Path(text)


def answered(entry: Entry, text: str) -> Action:
    """The action of an entry that asks for a line, or for a file's path."""
    if entry.kind != "file":
        return entry.action._replace(value=text)
    path, verb = typed_path(text), entry.action.verb
    return Action(verb, path.name, read_limited(path, _LIMITS[verb], ArgumentError))


def keep_in(folder: Path | None, keepsake: Keepsake) -> str:
    """Returns what to tell the player."""
    try:
        return (
            f"Saved as {name_of(save_as_new(folder or Path(), keepsake.file_name, keepsake.text))}"
        )
    except OSError as error:
        return f"Cannot save it: {error.strerror}."

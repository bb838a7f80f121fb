"""Where progress is kept."""

import os
from contextlib import closing, suppress
from pathlib import Path

from garden_golf._store.store import FILE_NAME, Store
from garden_golf._support.errors import IllegalMoveError
from garden_golf._support.platform import is_macos

_NAME = "garden-golf"


def data_folder() -> Path:
    if chosen := os.environ.get("GARDEN_GOLF_HOME"):
        return Path(chosen)
    if not is_macos():
        from platformdirs import user_data_path

        return user_data_path(_NAME, appauthor=False)
    # Only some versions of platformdirs heed XDG_DATA_HOME here, so a record may be in either.
    folder = Path.home() / "Library" / "Application Support" / _NAME
    if other := os.environ.get("XDG_DATA_HOME", "").strip():
        with suppress(OSError, IllegalMoveError):  # A newer record stays where it is.
            _bring_over(Path(other, _NAME), folder)
    return folder


def _bring_over(stray: Path, folder: Path) -> None:
    if (stray / FILE_NAME).exists() and stray.resolve() != folder.resolve():
        with closing(Store(stray)) as old, closing(Store(folder)) as new:
            new.take_in(old.export())
        if not (old.notices or new.notices) and new.is_saved():
            stray.rename(stray.with_name(f"{_NAME}-merged-{os.urandom(2).hex()}"))

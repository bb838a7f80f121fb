"""Writing a file, so that a failure leaves the disk as it was."""

import errno
import os
from itertools import count
from pathlib import Path

from garden_golf._support.checks import instance
from garden_golf._support.errors import GardenGolfError
from garden_golf._support.textfile import StrPath, as_path, name_of


def save_file(data: bytes, path: StrPath, overwrite: bool, error: type[GardenGolfError]) -> None:
    """An existing file raises FileExistsError, unless `overwrite`."""
    given = as_path(path)
    instance(overwrite, bool, "overwrite")
    if given.exists():
        if not overwrite:
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), os.fspath(path))
        if not given.is_file():
            raise error(f"{name_of(path)}: this is not an ordinary file, so it is not replaced")
    write_whole(data, given, overwrite)


def save_as_new(folder: Path, name: str, text: str) -> Path:
    """`card.svg` becomes `card-1.svg`, or the first number that is free."""
    stem, _, ending = name.rpartition(".")
    path = next(p for n in count(1) if not os.path.lexists(p := folder / f"{stem}-{n}.{ending}"))
    with path.open("x", encoding="utf-8", newline="") as file:
        file.write(text)
    return path


def write_whole(data: bytes, path: Path, overwrite: bool) -> None:
    try:
        _write_by_draft(data, path, overwrite)
    except OSError as error:
        # The caller knows nothing of the draft, so the error names the file that was asked for.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _write_by_draft(data: bytes, path: Path, overwrite: bool) -> None:
    # A file can be renamed only within its file system, so the draft lies where the links end.
    target = Path(os.path.realpath(path))
    if target.is_symlink():
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
    # It is in no temporary folder, since on Windows it would keep that folder's private ACL.
    draft = target.with_name(f".draft-{os.urandom(6).hex()}")
    mode = target.stat().st_mode & 0o7777 if overwrite and target.exists() else None
    try:
        draft.touch(0o666 if mode is None else 0o600, exist_ok=False)
        draft.write_bytes(data)
        if mode is not None:
            draft.chmod(mode)
        if overwrite:
            draft.replace(target)
            return
        path.touch(exist_ok=False)  # Of two that save at once, only one gets the name.
        try:
            draft.replace(target)
        except BaseException:
            target.unlink()
            raise
    finally:
        draft.unlink(missing_ok=True)

"""The token that lets a browser in. It is kept with the progress, so a bookmark goes on working."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from garden_golf._support.platform import is_private

FILE_NAME = "web-token"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def kept_token(folder: Path) -> str:
    """One that others could have read is replaced. If none can be kept, it is for this run only."""
    path = folder / FILE_NAME
    with suppress(OSError), path.open("rb") as file:
        kept = file.read(100)
        if is_private(os.fstat(file.fileno())) and re.fullmatch(rb"[\w-]{32}", kept):
            return kept.decode()
    token = new_token()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=folder, prefix=FILE_NAME)  # for its owner alone
        try:
            with os.fdopen(handle, "w") as writing:
                writing.write(token)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    return token

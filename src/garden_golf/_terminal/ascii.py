"""An equally wide ASCII stand-in for every symbol that is drawn, for terminals that lack them."""

import codecs
import unicodedata
from functools import cache

_STAND_INS = {
    "C": "♣",
    "D": "♦",
    "H": "♥",
    "S": "♠",
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛┡┩┳╇✓",
    "#": "╔╗╚╝║█▇▆▅▉▊▋◆",
    "=": "═━▄▃▀",
    "-": "─·—–╴╶╸╺",
    "|": "│┃▌▐▍▎▏",
    "_": "▁▂‿",
    "*": "★•",
    ".": "☆…",
    "o": "●",
    "F": "⚑",
    "@": "✦",
    "^": "▲↑",
    "v": "▼↓",
    ">": "►▶→›",
    "<": "←◄‹",
    ":": "░▒",
    "x": "✗×",
    # These are two cells wide.
    "@@": "🌻",
    "()": "🌷",
    "\\/": "🌱",
    "**": "🌼",
    "..": "🍂",
    "|>": "⛳",
    "<>": "💎",
}
_TABLE = {symbol: plain for plain, symbols in _STAND_INS.items() for symbol in symbols}

ERROR_HANDLER = "garden-golf-ascii"
# ASCII by another name: click takes an "ascii" stream for a mistake, and writes UTF-8 to it.
ENCODING = "garden_golf_ascii"


def to_ascii(text: str) -> str:
    return text if text.isascii() else "".join(map(_stand_in, text))


@cache
def _stand_in(char: str) -> str:
    if char.isascii() or char in _TABLE:
        return _TABLE.get(char, char)
    from rich.cells import cell_len

    letter = unicodedata.normalize("NFKD", char)[0]
    return (letter if letter.isascii() else "?") * cell_len(char)


def can_show_suits(encoding: str | None) -> bool:
    return (encoding or "").lower().replace("-", "") == "utf8"


def _replace(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return to_ascii(error.object[error.start : error.end]), error.end


def _find_codec(name: str) -> codecs.CodecInfo | None:
    if name != ENCODING:
        return None
    real = codecs.lookup("ascii")
    return codecs.CodecInfo(
        real.encode,
        real.decode,
        incrementalencoder=real.incrementalencoder,
        incrementaldecoder=real.incrementaldecoder,
        name=ENCODING,
    )


codecs.register_error(ERROR_HANDLER, _replace)
codecs.register(_find_codec)

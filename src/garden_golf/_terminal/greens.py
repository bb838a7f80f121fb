"""The nine greens: a garden picture, its flag, and the ball on its way to the cup."""

from dataclasses import dataclass

from garden_golf._courses.course import GREENS
from garden_golf._terminal.canvas import Box, Canvas

_ART_WIDTH = 20
_ROWS_ON_GRASS = 2


@dataclass(frozen=True)
class _Picture:
    art: str
    inks: dict[str, str]  # the characters in each "ink" or "ink/ground"; the rest are leaves


_PICTURES = (
    _Picture(
        r"""
         \|/
   \|/  --@--
  --@--  /|\   \|/
   /|\    !   --@--
   <!    <!>   /|\
    !>    !    <!>
  * !  *  !  *  !  *
""",
        {"petal/white": "\\|/-", "wood/gold": "@", "white": "*"},
    ),
    _Picture(
        r"""
        MMM
  WWW   (_)   VVV
  UUU    |    YYY
   |    {|}    |
  {|     |}    |}
   |}   {|    {|
 ===================
""",
        {"white/red": "WU", "wood/gold": "M(_)", "white/pink": "VY", "gold/wood": "="},
    ),
    _Picture(
        r"""
 I  I          >i<
 |I |
 || |    o..o
 || |   (----)  \V/
 ||/|  ( >__< ) ###
~~~~~~~~^^~~^^~~~~~~
 ~~~~~~~~~~~~~~~~~~
""",
        {"white/water": "~^", "wood/wood": "I", "white/green": "o.(-)_#", "pink": "V\\i"},
    ),
    _Picture(
        r"""
       ==     %  .
 %   ======     . .
  . ========  %    %
   ==========  .
   ====/\====    @
   ########## @ {|}
    H      H {|} |
""",
        {"wood/gold": "=", "gold/black": "/\\", "black": "%.", "gold/wood": "#H", "pink": "@"},
    ),
    _Picture(
        r"""
       ..o..
     .o....o..
    ....o....o.
 .o.    :::     .o.
o..o.   :::    ...o.
  :    ,:::,     :
  :,  *      *  ,:
""",
        {"red/red": ".", "white/red": "o", "white/white": ":", "red": "*"},
    ),
    _Picture(
        r"""
      &@&&@&&
   &@&&     &&@&
  &&@         &&@
  @&#         #@&
  &#@         &#&
  @#&   ...   @#&
  &#&  .....  &#@
""",
        {"white/pink": "@", "lawn/green": "&", "gold/wood": "#", "stone": "."},
    ),
    _Picture(
        r"""
 \ | /
-- O --    /I
 / | \    /_I
      ===========
          HHH
   *      HHH     *
  ,!,   =======  ,!,
""",
        {"yellow": "\\|/-_I", "yellow/gold": "O", "stone/covered": "=H", "pink": "*"},
    ),
    _Picture(
        r"""
 ###################
 #.....#.......#...#
 #.###.#.#####.#.#.#
 #.#...#...@.#...#.#
 #.#.#########.###.#
 #.#...........#...#
 #######...#########
""",
        {"green/leaf": "#", "paper/paper": ".", "pink/paper": "@"},
    ),
    _Picture(
        r"""
     &&&&&&&&&&
  &&&&&o&&&&&&&&&&
 &&o&&&&&&&&&&o&&&&
  &&&&&\\//&&&&&&&
    &&  ||||  : :
        |()|  :=:
     __//||\\__
""",
        {"lawn/green": "&", "gold/green": "o", "black/wood": "\\/|()", "wood": "_:="},
    ),
)


def green_index(name: str, fallback: int) -> int:
    return GREENS.index(name) if name in GREENS else fallback % len(GREENS)


def draw_green(canvas: Canvas, box: Box, index: int, number: int, rolled: float) -> None:
    """`rolled` goes from 0 on the tee to 1 at the cup's lip; past 1 the ball has dropped."""
    lane = box.bottom - 1
    canvas.fill(box, "sky")
    canvas.fill(Box(box.x, lane - _ROWS_ON_GRASS, box.width, _ROWS_ON_GRASS), "grass")
    canvas.fill(Box(box.x, lane, box.width, 1), "lawn")
    picture = _PICTURES[index]
    rows = picture.art.strip("\n").split("\n")
    ink_of = {char: ink for ink, chars in picture.inks.items() for char in chars}
    left = box.x + max((box.width - 6 - _ART_WIDTH) // 2, 0)
    for y, row in enumerate(rows, lane - len(rows)):
        for x, char in enumerate(row, left):
            if char != " ":
                ink, _, ground = ink_of.get(char, "leaf").partition("/")
                canvas.write(x, y, char, ink, ground, bold=True)
    _draw_clouds(canvas, box, lane - len(rows))

    cup = box.right - 4
    for y in range(lane - 4, lane):
        canvas.write(cup, y, "│", "stone")
    canvas.write(
        canvas.write(cup + 1, lane - 4, str(number % 100), "white", "red", True),
        lane - 4,
        "►",
        "red",
    )
    canvas.write(cup - 1, lane, "(●)" if rolled > 1 else "(_)", "black", bold=True)
    if rolled > 1:
        canvas.write(cup - 2, lane - 1, "\\ │ /", "yellow", bold=True)
        return
    ball = box.x + 1 + round(rolled * (cup - box.x - 3))
    canvas.write(box.x + 1, lane, ("· " * box.width)[: ball - box.x - 1], "leaf")
    canvas.write(ball, lane, "●", "white", bold=True)


def _draw_clouds(canvas: Canvas, box: Box, above: int) -> None:
    if above - box.y >= 3:
        canvas.write(box.right - 12, box.y + 1, "  .--.", "white", bold=True)
        canvas.write(box.right - 12, box.y + 2, "(______)", "white", bold=True)
    if above - box.y >= 5:
        canvas.write(box.x + 3, box.y + 3, "v   v", "stone")

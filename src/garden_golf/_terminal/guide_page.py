"""The guide, for reading."""

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from garden_golf._words.guide import SECTIONS
from garden_golf._words.tips import TIPS, TIPS_NOTE


def guide_page(how_to_try: str) -> RenderableType:
    tips = (*(f"{n}. {tip}" for n, tip in enumerate(TIPS, 1)), f"{TIPS_NOTE} {how_to_try}")
    *sections, history = SECTIONS.items()
    parts: list[RenderableType] = []
    for heading, paragraphs in (*sections, ("Tips", tips), history):
        parts += [
            Text(heading, "bold green"),
            Padding(Text("\n".join(paragraphs)), (0, 0, 1, 2), expand=False),
        ]
    return Group(*parts)

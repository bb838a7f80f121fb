"""Everything that can stand in a garden, by name. `shapes` explains the notation."""

from functools import cache

from garden_golf._scenery.parts import buildings, creatures, landmarks, plants, skies, trees
from garden_golf._scenery.shapes import Drawing, read_drawing, recoloured

PARTS = (
    buildings.PARTS | creatures.PARTS | landmarks.PARTS | plants.PARTS | skies.PARTS | trees.PARTS
)


@cache
def drawing_of(part: str) -> Drawing:
    """A name such as "tulip:red" gives the part's "bloom" that colour."""
    name, _, bloom = part.partition(":")
    return recoloured(drawing_of(name), bloom) if bloom else read_drawing(PARTS[name], drawing_of)

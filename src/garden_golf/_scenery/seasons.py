"""Gardens made up for a season, for the dailies and for anything else with a name."""

from typing import NamedTuple

from garden_golf._scenery.chance import Chance
from garden_golf._scenery.plan import (
    AUTUMN_FOLIAGE,
    SPRING_FOLIAGE,
    WINTER_FOLIAGE,
    Garden,
    Land,
    Row,
)


class Season(NamedTuple):
    """What there is to choose from. Lights and features come with their words."""

    name: str
    lights: dict[str, str]
    features: dict[str, str]
    hills: str
    ground: str
    trees: str
    borders: str
    weathers: tuple[str, ...]
    foliage: str


# fmt: off
SPRING = Season(
    "spring",
    {"morning": "morning", "dawn": "dawn", "rosy": "evening", "noon": "day"},
    {"blossom_tree": "cherry blossom", "sheep": "a sheep", "willow": "a willow",
     "rabbit": "a rabbit", "bluebell": "bluebells", "cottage": "a cottage",
     "peacock": "topiary"},
    "hill leaf_light",
    "grass",
    "blossom_tree tree",
    "tulip:red tulip:gold bluebell buttercup flower:white tulip:purple",
    ("", "petal:pink", "bird"),
    SPRING_FOLIAGE,
)
SUMMER = Season(
    "summer",
    {"noon": "day", "high summer": "afternoon", "golden": "evening", "twilight": "night"},
    {"sunflower": "a sunflower", "butterfly_bush": "a butterfly", "beans": "bean poles",
     "big_strawberry": "a strawberry", "lavender": "lavender", "orange_tree": "an orange tree",
     "herb_spiral": "herbs"},
    "hill straw lilac",
    "grass",
    "tree cypress",
    "lavender spire:rose flower:red rosebush:pink strawberry spire:blue",
    ("", "butterfly:gold", "bird"),
    "crown_dark crown crown_light",
)
AUTUMN = Season(
    "autumn",
    {"golden": "afternoon", "sunset": "evening", "mist": "morning", "dusk": "dusk"},
    {"scarecrow": "a scarecrow", "fox": "a fox", "pumpkin": "a pumpkin",
     "shed": "a shed", "picking": "an apple tree", "owl_stump": "an owl",
     "stag": "a stag"},
    "rust wood_light sage",
    "straw",
    "tree",
    "pumpkin toadstool apples tuft:rust flower:purple",
    ("petal:orange", "petal:red"),
    AUTUMN_FOLIAGE,
)
WINTER = Season(
    "winter",
    {"frost": "day", "night": "night", "dawn": "dawn", "dusk": "dusk"},
    {"snowman": "a snowman", "fox": "a fox", "lamp": "a lamp",
     "stag": "a stag", "cottage": "a cottage", "owl_stump": "an owl",
     "shed": "a shed"},
    "mist",
    "snow",
    "snowy_fir bare_tree",
    "snowdrop tuft:crimson rock tuft:straw",
    ("snowflake",),
    WINTER_FOLIAGE,
)
# fmt: on
SEASONS = (WINTER, SPRING, SUMMER, AUTUMN)


def season_of(month: int) -> Season:
    """As in the northern half of the world."""
    return SEASONS[month % 12 // 3]


def seasonal_garden(season: Season, seed: int) -> Garden:
    chance = Chance(seed)
    light = chance.pick(list(season.lights))
    feature = list(season.features)[seed % len(season.features)]  # never the same as yesterday
    tree = chance.pick(season.trees.split())
    hills = Land(chance.pick(season.hills.split()), 50, chance.between(4, 10), 0.4)
    trees = Row(tree, 34, chance.between(24, 36), chance.between(36, 70), 0.3)
    return Garden(
        f"{season.features[feature]}, one {season.name} {season.lights[light]}",
        light,
        (hills, trees, Land(season.ground, 35, 3)),
        f"{feature} {tree}",
        " ".join(chance.pick(season.borders.split()) for _ in range(2)),
        "firefly" if light == "twilight" else chance.pick(season.weathers),
        season.foliage,
        seed,
    )

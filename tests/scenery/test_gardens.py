import datetime
from zlib import crc32

import pytest

from garden_golf._courses.course import GREENS
from garden_golf._courses.shipped import NAMES
from garden_golf._scenery.gardens import garden_of
from garden_golf._scenery.paints import LIGHTS, lit
from garden_golf._scenery.parts import PARTS, drawing_of
from garden_golf._scenery.parts.sprites import LETTERS, SPRITES
from garden_golf._scenery.seasons import SEASONS
from garden_golf._scenery.shapes import read_drawing
from garden_golf._scenery.staging import LANDMARKS
from garden_golf._scenery.trail import STOPS, medal_for, plot_of, stop_beside

COURSES = [garden_of(number) for number in range(1, len(NAMES) + 1)]
YEAR = [datetime.date(2028, 1, 1) + datetime.timedelta(days) for days in range(366)]


def test_each_course_has_a_garden_with_a_feature_of_its_own():
    assert len(NAMES) == STOPS
    assert len({garden.features.split()[0] for garden in COURSES}) == STOPS
    assert len({garden.description for garden in COURSES}) == STOPS


@pytest.mark.parametrize(
    ("name", "word"),
    [("Cactus Corner", "cactus"), ("Winter Garden", "snow"), ("Moonlit Terrace", "moon")],
)
def test_gardens_are_in_the_courses_order(name, word):
    assert word in COURSES[NAMES.index(name)].description


def test_the_landmarks_are_the_greens():
    assert [name.lower().replace(" ", "_") for name in GREENS] == list(LANDMARKS)


@pytest.mark.parametrize("number", [0, -1, 31])
def test_an_unknown_course_has_no_garden(number):
    with pytest.raises(ValueError, match="1 to 30"):
        garden_of(number)


def test_a_daily_follows_the_season_and_differs_from_the_day_before():
    seasons = ["winter"] * 2 + ["spring"] * 3 + ["summer"] * 3 + ["autumn"] * 3 + ["winter"]
    for day in YEAR:
        garden = garden_of(day)
        assert seasons[day.month - 1] in garden.description
        assert garden.description != garden_of(day - datetime.timedelta(1)).description


def test_any_name_has_a_garden():
    names = ["", "Deal 7", "<b>&", "庭", "\ud800", *map(str, range(40))]
    assert len({garden_of(name) for name in names}) == len(names)
    assert len({garden_of(name).foliage for name in names}) == len(SEASONS)


def test_made_up_gardens_never_change():
    keys = [*YEAR, *(f"Deal {number}" for number in range(100))]
    words = "\n".join(garden_of(key).description for key in keys)
    assert crc32(words.encode()) == 1610163270


def test_every_part_is_drawn_in_known_paints():
    paints = {shape.colour for part in PARTS for shape in drawing_of(part)} | {*LETTERS.values()}
    for paint in paints:
        assert len(lit(paint, LIGHTS["night"], 0.5)) == len("#rrggbb")


def test_sprites_are_rectangles_and_belong_to_parts():
    assert SPRITES.keys() <= PARTS.keys()
    for name, arts in SPRITES.items():
        for art in arts:
            assert len(set(map(len, art.split()))) == 1, name
            assert set("".join(art.split())) <= {*LETTERS, ".", "*"}, name


def test_a_faulty_drawing_is_refused():
    with pytest.raises(ValueError, match="cannot draw box"):
        read_drawing("red box 1 2 3", drawing_of)


def test_medals():
    medals = [medal_for(stars) for stars in (None, 0, 17, 18, 23, 24, 27)]
    assert medals == [None, "bronze", "bronze", "silver", "silver", "gold", "gold"]


@pytest.mark.parametrize("columns", [3, 6, 8])
def test_the_trail_goes_one_step_at_a_time(columns):
    for number in range(1, STOPS):
        (x, y), (next_x, next_y) = plot_of(number, columns), plot_of(number + 1, columns)
        assert abs(next_x - x) + abs(next_y - y) == 1
        assert stop_beside(number, next_x - x, next_y - y, columns) == number + 1
    assert stop_beside(1, -1, 0, columns) == stop_beside(1, 0, -1, columns) == 1

import datetime
import re
from itertools import product
from xml.etree import ElementTree

import pytest

from garden_golf._scenery.gardens import garden_of
from garden_golf._svg.elements import picture, text
from garden_golf._svg.garden import ball_radius, ball_track, emblem_svg, garden_svg

SVG = "{http://www.w3.org/2000/svg}"
TAGS = {"svg", "defs", "linearGradient", "stop", "g", "use", "path", "rect", "ellipse", "circle"}
KEYS = [*range(1, 31), *(datetime.date(2027, month, 9) for month in range(1, 13))]


def checked_ids(svg):
    """It holds only plain drawing, and refers only to itself."""
    elements = list(ElementTree.fromstring(svg).iter())
    assert {element.tag.removeprefix(SVG) for element in elements} <= TAGS | {"text"}
    assert not any("style" in element.attrib for element in elements)
    ids = [element.get("id") for element in elements if element.get("id")]
    assert sorted(ids) == sorted(set(re.findall(r'(?:href="|url\()#([\w-]+)', svg)))
    return ids


def test_pictures_are_small_and_plain_and_share_no_ids():
    ids = []
    for index, key in enumerate(KEYS):
        garden = garden_of(key)
        emblem = emblem_svg(garden)
        assert len(emblem) < 5000, key
        ids += checked_ids(emblem)
        for width in (200, 1000):
            svg = garden_svg(garden, index % 9, 7, width, 200, 0.5)
            assert len(svg) < 25_000, key
            assert ElementTree.fromstring(svg).get("aria-label") == garden.description
            ids += checked_ids(svg)
    assert len(set(ids)) == len(ids)


def test_no_two_of_the_270_pictures_are_the_same():
    greens = product(range(1, 31), range(9))
    svgs = (garden_svg(garden_of(key), green, 1, 150, 100) for key, green in greens)
    assert len({re.sub(r'g[0-9a-f]{8}|aria-label="[^"]*"', "", svg) for svg in svgs}) == 270


@pytest.mark.parametrize("size", [(300, 300), (360, 200), (1000, 200)])
def test_a_page_is_told_where_the_ball_would_be_drawn(size):
    def drawn(rolled):
        return ElementTree.fromstring(garden_svg(garden_of(1), 0, 12, *size, rolled))

    root = drawn(0)
    scene = root.find(f"{SVG}g")
    scale = float(re.match(r"scale\(([\d.]+)", scene.get("transform"))[1])
    x, y, radius = (scale * float(scene[-1].get(name)) for name in ("cx", "cy", "r"))
    tee, cup = ball_track(*size)
    assert (x, size[1] - y, radius) == pytest.approx((*tee, ball_radius(*size)), abs=0.1)
    hole = next(e for e in scene.iter(f"{SVG}ellipse") if e.get("fill") == "#1c2a1c")
    assert scale * float(hole.get("cx")) == pytest.approx(cup[0], abs=0.1)
    assert len(drawn(None).find(f"{SVG}g")) < len(drawn(1.1).find(f"{SVG}g")) < len(scene)
    assert root.find(f"{SVG}text").text == "12"


def test_words_stay_text():
    words = '"><script>&amp;'
    root = ElementTree.fromstring(picture(1, 1, words, text(words)))
    assert root.get("aria-label") == root[0].text == words

"""How the pages are drawn, in a real browser."""

import pytest
from browser import DESK, PHONE, SIDEWAYS, TABLET, centre_of, middle_of
from helpers import FAMILY, play_carelessly

import garden_golf as gg
from garden_golf._words.tips import TIPS

HOSTILE = "<img src=x onerror=x()>&lt;WWW"
ENDING = "Talon: 9C 2D KS\nFoundations: 4H\n5S 3C\n6D 5H\nQD 8S\n:\n:\n:\n:"
# Links within a sentence are exempt, and so is the review's slider, which has buttons too.
SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, select, .switch, .entry input")]
  .filter((each) => each.checkVisibility() && !each.closest(".prose"))
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.ariaLabel ?? each.textContent)"""
OVERLAPS = """() => {
  const parts = ".cards .card, .pile, .stock, .scorecard, .said, .banner, .green > .buttons";
  const boxes = [...document.querySelectorAll(parts)]
    .map((each) => [each, each.getBoundingClientRect()]);
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return boxes.flatMap(([one, a], n) => boxes.slice(0, n)
    .filter(([other, b]) => meet(a, b) && !(one.closest(".cards") && other.closest(".cards")))
    .map(([other]) => `${one.className} on ${other.className}`));
}"""
BROKEN_PICTURES = """async () => {
  const drawn = [...document.querySelectorAll("img[src]")];
  const results = await Promise.allSettled(drawn.map((each) => each.decode()));
  return drawn.filter((each, n) => results[n].reason && each.complete && !each.naturalWidth).length;
}"""


def overflow(page, selector="html"):
    """Pixels, across and down."""
    measure = (
        "(each) => [each.scrollWidth - each.clientWidth, each.scrollHeight - each.clientHeight]"
    )
    return tuple(page.eval_on_selector(selector, measure))


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    # The map lays itself out again in the next frame.
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


@pytest.fixture
def finished(golfer, quick_caddie):
    """A finished round with a hostile name, and another of that name under way."""
    card = golfer.start(board=gg.parse_board(ENDING), name=HOSTILE)
    golfer.play("d")
    play_carelessly(golfer)
    golfer.next_hole()
    golfer.start(board=gg.deal(1), name=HOSTILE)
    golfer.play("d")
    return card.id


def test_every_page_fits_and_names_stay_text(visit, address, finished):
    last_drawn = {
        "home": ".rooms", "play": ".garden img[src]", "map": ".trail", "map/30": ".greens",
        "calendar": ".month", "quick": ".entry", "record": ".figures", "holes": ".row",
        "rounds": ".row", "transfer": ".row", "show/1": ".advised", "guide": ".prose",
        "settings": ".switch", f"card/{finished}": ".sum", "review/1": ".advised",
        "practice": ".cards .free", "card/none": ".waiting",
    }  # fmt: skip
    page, named = visit(f"{address}#/settings", color_scheme="dark"), []
    for route, selector in last_drawn.items():
        page.evaluate("document.querySelector('main').replaceChildren()")
        page.goto(f"{address}#/{route}")
        page.wait_for_selector(selector)
        for size in (DESK, TABLET, SIDEWAYS, PHONE):
            resize(page, size)
            assert overflow(page)[0] == 0, (route, size)
            assert page.evaluate(SMALL_TARGETS) == [], (route, size)
            if page.query_selector(".green"):
                assert overflow(page)[1] == 0, (route, size)
        words = page.text_content("body")
        assert not any(slip in words for slip in ("[object", "undefined", "null", "NaN")), route
        assert page.evaluate(BROKEN_PICTURES) == 0, route
        assert page.query_selector("[onerror], body script") is None
        if HOSTILE in words:
            named.append(route.partition("/")[0])
    assert {"home", "play", "holes", "rounds", "card"} <= set(named)


def test_every_layout_fits_and_plays(golfer, visit, address):
    page = visit(address)
    for layout in FAMILY:
        golfer.start(deal=3, layout=layout)
        page.reload()
        move = golfer.view.legal_moves()[0]
        page.tap(f'[data-move="{move}"]')
        page.wait_for_selector('[data-at$="/1"]')
        assert golfer.scorecard.hole.moves == (move,)
        assert overflow(page) == (0, 0), layout
        assert page.locator(".free").first.bounding_box()["width"] >= 32, layout
        assert page.evaluate(OVERLAPS) == [], layout


def test_the_cards_are_the_picture_and_nothing_covers_them(golfer, quick_caddie, visit, address):
    golfer.start(course=1)
    page = visit(address, (390, 844))
    first, last = (page.locator(".cards .card").nth(n).bounding_box() for n in (0, -1))
    assert last["y"] + last["height"] - first["y"] > 844 / 3
    piles = {}
    for size in ((390, 844), DESK, TABLET, SIDEWAYS, PHONE):
        resize(page, size)
        piles[size] = middle_of(page, "[data-pile]")
    play_carelessly(golfer)
    page.wait_for_selector("[data-score]")
    for size, pile in piles.items():
        resize(page, size)
        assert middle_of(page, "[data-pile]") == pile, size
        assert page.evaluate(OVERLAPS) == [], size


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_a_left_hand_has_the_stock_and_the_buttons(golfer, visit, address, size):
    golfer.start(deal=1)
    page = visit(address, size)
    parts = ['[data-move="d"]', ".buttons .main"]
    assert all(middle_of(page, part)[0] > size[0] / 2 for part in parts)
    golfer.change_settings(left_hand=True)
    page.wait_for_selector(".left-hand")
    assert all(middle_of(page, part)[0] < size[0] / 2 for part in parts)
    assert page.evaluate(OVERLAPS) == []


def test_a_phone_on_its_side_keeps_clear_of_the_notch(golfer, visit, address):
    golfer.start(course=1)
    page = visit(address, SIDEWAYS)
    page.evaluate("""() => {
      for (const side of ["left", "right"]) document.body.style.setProperty(`--${side}`, "47px");
    }""")
    resize(page, SIDEWAYS)
    for part in page.locator("button:visible, a:visible, .said, .scorecard").all():
        box = part.bounding_box()
        assert 47 <= box["x"] <= SIDEWAYS[0] - 47 - box["width"]
    assert page.evaluate(OVERLAPS) == []


def test_a_long_hint_is_read_whole_and_moves_no_card(golfer, visit, address, monkeypatch):
    words = ["Play 10♠, then 9♦ 8♣ 7♥ 6♠ 5♦ 4♣ 3♥ 2♠ A♦ and more: a run of 12."] * 6
    monkeypatch.setattr("garden_golf._screens.play.advice_in_words", lambda *_: words)
    golfer.start(course=1)
    for _ in range(12):
        golfer.play("d")
    page, places = visit(address), {}
    for size in (DESK, TABLET, SIDEWAYS, PHONE):
        resize(page, size)
        places[size] = centre_of(page, "d")
    page.get_by_role("button", name="Hint").tap()
    page.wait_for_selector(".advised")
    for size, place in places.items():
        resize(page, size)
        assert overflow(page, ".said") == overflow(page) == (0, 0), size
        assert page.evaluate(OVERLAPS) == [], size
        assert centre_of(page, "d") == place, size


def test_a_mistake_is_reviewed_and_a_tip_practised(visit, address, finished):
    page = visit(f"{address}#/holes")
    page.tap(".row")
    page.get_by_text("Better was").wait_for()
    page.wait_for_selector(".runs")  # They come later, with the caddie's reasons.
    assert page.locator(".runs span").all_inner_texts() == ["best", "yours"]
    page.get_by_role("button", name="Move after").tap()
    page.get_by_text("Move 2 of").wait_for()
    page.wait_for_url("**/review/1/1")
    page.reload()
    page.get_by_text("Move 2 of").wait_for()
    page.goto(f"{address}#/guide")
    page.get_by_role("link", name="Try it").first.tap()
    page.get_by_text("Find the best move").wait_for()
    page.tap(f'[data-move="{gg.advise(TIPS[0].view).move}"]')
    page.get_by_text("1 of 1 right", exact=True).wait_for()


def test_a_setting_is_saved_and_shown(golfer, visit, address):
    page = visit(f"{address}#/settings")
    page.get_by_label("Animation").tap()
    page.wait_for_selector("body.still")
    assert not golfer.settings.animation

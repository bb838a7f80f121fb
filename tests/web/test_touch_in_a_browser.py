"""Fingers and keys, in a real browser."""

import pytest
from browser import DESK, centre_of, middle_of, tap_all, touch
from helpers import play_carelessly

import garden_golf as gg

BOARD = "Talon: 9C 2D KS 8H\nFoundations: 4H\nKD 6D 5S\nQS 3C\n9D JH\n:\n:\n:\n:"
PRESS = """([key, code, repeat]) =>
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code, repeat, bubbles: true }))"""
COUNT_NOTES = """() => {
  window.notes = [];
  OscillatorNode.prototype.start = function () { notes.push(this.frequency.value); };
  OscillatorNode.prototype.stop = () => {};
}"""


@pytest.fixture
def page(golfer, visit, address):
    golfer.start(board=gg.parse_board(BOARD))
    return visit(address, reduced_motion="no-preference")


def moves_made(page, golfer):
    """Actions are kept in order, so once the restart is seen nothing is still on its way."""
    page.keyboard.type("dx")
    page.get_by_text("Back on the tee.").first.wait_for()
    return golfer.undone[:-1]


def way(start, end, share=1.0):
    return [
        [a + (b - a) * share * n / 6 for a, b in zip(start, end, strict=True)] for n in range(7)
    ]


@pytest.mark.parametrize(
    ("move", "share", "step", "played"),
    [
        pytest.param("1", 1.0, 0.2, ("1",), id="dragged to the pile"),
        pytest.param("1", 0.3, 0.01, ("1",), id="flicked"),
        pytest.param("1", 0.3, 0.2, (), id="let go on the way"),
        pytest.param("1", -0.3, 0.01, (), id="flicked away"),
        pytest.param("3", 1.0, 0.2, (), id="does not fit"),
    ],
)
def test_a_card_is_dragged(page, golfer, move, share, step, played):
    touch(page, *way(centre_of(page, move), middle_of(page, "[data-pile]"), share), step=step)
    assert moves_made(page, golfer) == played


def test_a_card_sets_off_and_a_misfit_shakes_before_any_answer(page):
    page.wait_for_function("() => !document.getAnimations().length")
    page.route("**/ask?*", lambda _: None)
    touch(page, centre_of(page, "1"))
    page.wait_for_selector("[data-leaving]", state="attached")
    page.wait_for_function(
        """() => document.querySelector("[data-pile] img").src.includes(escape("Five of spades"))"""
    )
    page.unroute("**/ask?*")
    page.reload()
    page.wait_for_function(
        "() => document.querySelector('.free') && !document.getAnimations().length"
    )
    page.evaluate("Element.prototype.animate = function () { this.dataset.shook = 1; }; 0")
    page.route("**/ask?*", lambda _: None)
    touch(page, centre_of(page, "3"))
    page.wait_for_selector('[data-move="3"] [data-shook]')


def test_a_double_tap_is_one_tap_and_quick_play_loses_nothing(page, golfer):
    first, second, stock = (centre_of(page, move) for move in "12d")
    touch(page, first)
    touch(page, first, after=0.2)
    touch(page, stock, after=0.21)
    touch(page, stock, after=0.2)
    touch(page, stock, after=0.1)
    touch(page, second, after=0.1)
    assert moves_made(page, golfer) == ("1", "d", "d", "2")


def test_a_double_tap_on_next_hole_asks_for_no_hint(golfer, quick_caddie, visit, address):
    golfer.start(course=1)
    play_carelessly(golfer)
    page = visit(address)
    button = middle_of(page, ".buttons .main")
    touch(page, button)
    page.get_by_text("Hole 2 of 9").wait_for()
    asked = []
    page.on("request", lambda request: asked.append((request.post_data_json or {}).get("verb")))
    touch(page, button, after=0.4)
    tap_all(page, "d")
    assert list(filter(None, asked)) == ["move"]


@pytest.mark.parametrize(
    ("keys", "played"),
    [
        pytest.param([("d", "KeyD", False), *[("d", "KeyD", True)] * 3], ("d",), id="held"),
        pytest.param([("D", "KeyD", False)], ("d",), id="Caps Lock"),
        pytest.param([("&", "Digit1", False), (",", "KeyM", False)], ("1",), id="AZERTY"),
        pytest.param([("\u0432", "KeyD", False)], ("d",), id="Cyrillic"),
        pytest.param([("\u03b4", "KeyD", False)], ("d",), id="Greek"),
        pytest.param([("d", "KeyH", False)], ("d",), id="Dvorak"),
    ],
)
def test_keys(page, golfer, keys, played):
    for key in keys:
        page.evaluate(PRESS, key)
    assert moves_made(page, golfer) == played


def test_a_run_is_counted_and_rises_until_the_sound_is_switched_off(page, golfer):
    page.evaluate(COUNT_NOTES)
    tap_all(page, "11")
    page.wait_for_function("() => notes.length == 2 && notes[1] > notes[0]")
    assert page.inner_text(".banner b").endswith("2")
    page.get_by_role("button", name="Sound").tap()
    page.wait_for_selector('#sound[aria-pressed="false"]')
    tap_all(page, "d")
    page.wait_for_function("() => !document.querySelector('.flying')")
    assert (page.evaluate("notes.length"), golfer.settings.sound) == (2, False)


def test_with_reduced_motion_nothing_moves(golfer, visit, address):
    golfer.start(board=gg.parse_board(BOARD))
    page = visit(address)
    page.evaluate("Element.prototype.animate = () => { throw Error('it moved'); }; 0")
    tap_all(page, "11d")
    assert page.evaluate("document.getAnimations().length") == 0


def test_a_held_arrow_keeps_within_safaris_limit_and_reload_keeps_a_line(golfer, visit, address):
    golfer.start(board=gg.parse_board(BOARD))
    play_carelessly(golfer)
    page = visit(f"{address}#/review/1/0", DESK)
    page.wait_for_selector(".free")
    page.keyboard.press("2")
    page.get_by_label("Pile: Three of clubs").wait_for()
    page.reload()
    page.get_by_label("Pile: Three of clubs").wait_for()
    page.evaluate("""() => {
      const { replaceState } = history;
      window.times = [];
      history.replaceState = (...how) => {
        times.push(performance.now());
        replaceState.apply(history, how);
      };
    }""")
    for key in ["ArrowLeft", "ArrowRight"] * 60:
        page.keyboard.press(key)
    page.keyboard.press("ArrowRight")
    page.wait_for_url("**/review/1/2")
    times = page.evaluate("times")
    assert len(times) <= 22 + (times[-1] - times[0]) / 500

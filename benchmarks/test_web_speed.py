"""What a player waits for in a real browser, on loopback."""

from statistics import median

import pytest
from browser import PHONE, centre_of, chromium, post, wait_for_turn, web_command, window

import garden_golf as gg

# From the finger lifting until the frame that shows the move has been painted.
STOPWATCH = """() => {
  let lifted;
  addEventListener("pointerup", (event) => {
    lifted = event.timeStamp;
    window.shown = new Promise((resolve) => (window.finish = resolve));
  }, true);
  const painted = () => setTimeout(() => finish(performance.now() - lifted));
  const page = document.querySelector("[data-at]");
  new MutationObserver(() => requestAnimationFrame(painted))
    .observe(page, { attributeFilter: ["data-at"] });
}"""
LOADED = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
  .map((each) => [each.transferSize, each.decodedBodySize])"""


@pytest.fixture
def page():
    with chromium() as browser, web_command() as server:
        page = window(browser, PHONE).new_page()
        page.address = server.address
        yield page


def tee_off(page, deal):
    post(page.address, "act", place="quick", turn="", verb="deal", value=str(deal))
    page.goto(page.address)
    page.wait_for_selector(".garden img[src]")
    page.evaluate(STOPWATCH)


def tap(page, move):
    page.touchscreen.tap(*centre_of(page, move))
    return page.evaluate("shown")


def spread(milliseconds):
    return f"median {median(milliseconds):.0f} ms, worst {max(milliseconds):.0f} ms"


def test_tap_to_screen(page, each, report, tmp_path):
    line = gg.solve(gg.deal(2)).moves[:40]
    tee_off(page, 2)

    def play(move):
        page.wait_for_timeout(300)
        return tap(page, move)

    report(spread(each(play, line)))
    wait_for_turn(page, len(line))
    with gg.Golfer(tmp_path) as golfer:
        assert golfer.resume().hole.moves == line


def test_tap_to_screen_during_a_hint(page, each, report):
    """Only the taps that come before the hint's answer are counted."""

    def interrupt(deal):
        tee_off(page, deal)
        stock = centre_of(page, "d")
        page.wait_for_timeout(300)  # As between taps, so that the page's loading is not timed.
        page.keyboard.press("h")
        page.wait_for_timeout(30)
        page.touchscreen.tap(*stock)
        milliseconds = page.evaluate("shown")
        return None if "helped" in page.inner_text(".sign") else milliseconds

    counted = [found for found in each(interrupt, range(1, 31)) if found is not None]
    report(f"{spread(counted)}, of {len(counted)} taps")


def test_first_load(page, benchmark, report):
    def load():
        page.goto(page.address)
        page.wait_for_selector(".garden img[src]")

    benchmark.pedantic(load)
    sent, unpacked = map(sum, zip(*page.evaluate(LOADED), strict=True))
    report(f"{sent / 1000:.0f} KB sent, {unpacked / 1000:.0f} KB unpacked")

"""What a player waits for in a real browser, on loopback."""

import time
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
# From a touch until the frame that shows the card lifted; from its end until the one that shows the
# card in flight; and the frames missed in the 400 ms after that.
MOVEMENT = """() => {
  const frame = () => new Promise(requestAnimationFrame);
  async function until(selector, event) {
    do await frame(); while (!document.querySelector(selector));
    const { port1, port2 } = new MessageChannel(); // Timers are held back while a finger is down.
    await new Promise((resolve) => { port1.onmessage = resolve; port2.postMessage(0); });
    return performance.now() - event.timeStamp;
  }
  async function missed() {
    const first = await frame();
    let [last, count] = [first, 0];
    for (; last - first < 400; count++) last = await frame();
    return [Math.round(((last - first) * 60) / 1000) - count, count];
  }
  addEventListener("pointerdown", (event) => (window.lifted = until("[data-held]", event)), true);
  addEventListener("pointerup", (event) => {
    window.moved = Promise.all([lifted, until(".flying", event), missed(), shown]);
  });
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
    post(page.address, "act", route="quick", turn="", verb="deal", value=str(deal))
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


def test_first_movement_on_a_slow_phone(page, each, report):
    """The browser's CPU is slowed four times, and it paints with no GPU."""
    tee_off(page, 2)
    page.evaluate(MOVEMENT)
    finger = page.context.new_cdp_session(page)
    finger.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.wait_for_timeout(1500)

    def play(move):
        x, y = centre_of(page, move)
        time.sleep(0.15)
        touch = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        finger.send("Input.dispatchTouchEvent", touch)
        time.sleep(0.12)  # Asking the page anything meanwhile would hold it up.
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        time.sleep(0.6)
        return page.evaluate("moved")

    lifts, flights, frames, answers = zip(*each(play, gg.solve(gg.deal(2)).moves[:40]), strict=True)
    missed, drawn = map(sum, zip(*frames, strict=True))
    share = median(flights) / median(answers)
    report(
        f"lifts: {spread(lifts)}; sets off: {spread(flights)}, {share:.2f} of the time that the "
        f"answer takes to show; {missed} of {missed + drawn} frames dropped"
    )


def test_tap_to_screen_during_a_hint(page, each, report):
    """Only the taps that come before the hint's answer are counted."""

    def interrupt(deal):
        tee_off(page, deal)
        stock = centre_of(page, "d")
        page.wait_for_timeout(1000)  # Neither the page's loading nor the deal is timed.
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

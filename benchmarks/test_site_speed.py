"""The static site in Chromium, with its storage on disk. Run `make site` first."""

import gzip
import re
import threading
from pathlib import Path
from statistics import median

import pytest
from browser import chromium, tap_all, turn_of
from hosting import SITE, WHEN_OFFLINE, hosting, processes_of, run_in_worker, with_profile

import garden_golf as gg

pytestmark = pytest.mark.skipif(not SITE.exists(), reason="needs `make site`")

# When each was first in the page, in seconds since the address was asked for.
WATCH = """window.seen = {};
const signs = { progress: "progress:not([value='0'])", move: "[data-move]" };
new MutationObserver(() => {
  for (const name in signs)
    if (document.querySelector(signs[name])) seen[name] ??= performance.now() / 1000;
}).observe(document, { subtree: true, childList: true, attributes: true });"""
PAINTED = "performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000"
MOVES = """async (moves) => {
  const { ask } = await import(new URL("line.js", document.querySelector("script").src));
  const where = { visit: "timed", route: "play" };
  let { turn } = await ask({ ask: "open", ...where });
  const times = [];
  for (const value of moves) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const began = performance.now();
    ({ turn } = await ask({ ask: "act", ...where, turn, verb: "move", value }));
    times.push(performance.now() - began);
  }
  return times;
}"""
# Both sides have one core and the browser's limit of memory, so they do the same work.
WORK = """
import time, garden_golf as gg
from garden_golf._analysis.club import club_line
means = {"jobs": 1, "memory": 10**8}
deals = [gg.deal(number) for number in range(1, 401)]
def solver():
    return [gg.solve(deal).best for deal in deals]
def hint():
    return [gg.advise(deal.play("d"), **means).expected for deal in deals[:6]]
def review():
    return [gg.review(deal, club_line(deal), **means).steps for deal in deals[:2]]
def timed(work):
    began = time.perf_counter()
    found = work()
    return time.perf_counter() - began, found
"""


@pytest.fixture
def launch(tmp_path):
    with chromium() as browser:
        yield lambda: with_profile(browser, tmp_path / "profile")


@pytest.fixture
def page(launch):
    with hosting() as address, launch() as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.goto(f"{address}#/deal/2")
        page.wait_for_selector(".garden img[src]")
        page.evaluate(WHEN_OFFLINE)
        yield page


def play_course(page):
    page.evaluate("location.hash = '#/map/1'")
    page.get_by_text("Play the course").click()


def test_size(benchmark, report):
    files = [file.read_bytes() for file in SITE.rglob("*.*")]
    size = benchmark.pedantic(lambda: sum(len(gzip.compress(data, 6)) for data in files))
    report(f"{size / 1e6:.2f} MB gzipped")


def test_visits_at_ten_megabits(launch, each, report):
    """The browser is started afresh for each."""

    def visit(_):
        with launch() as context:
            page = context.pages[0]
            page.add_init_script(WATCH)
            page.wait_for_timeout(1000)
            page.goto(f"{address}#/deal/2")
            tap_all(page, "d")
            page.evaluate(WHEN_OFFLINE)
            return page.evaluate("seen") | {"painted": page.evaluate(PAINTED)}

    with hosting(bits_a_second=10**7) as address:
        first, *later = each(visit, range(6))
    report(
        f"first: painted in {first['painted']:.2f} s, progress in {first['progress']:.2f} s, "
        f"a move in {first['move']:.1f} s; later: {median(v['move'] for v in later):.2f} s"
    )


def test_a_move_with_its_save(page, benchmark, report):
    """In a round of nine holes, which is saved whole."""
    line = gg.solve(gg.load_course(1).holes[0].position).moves[:40]
    play_course(page)
    page.wait_for_timeout(2000)
    times = benchmark.pedantic(page.evaluate, (MOVES, line))
    report(f"median {median(times):.1f} ms, worst {max(times):.0f} ms")
    page.reload()
    assert turn_of(page) == len(line)


@pytest.mark.parametrize("work", ["solver", "hint", "review"])
def test_time_against_native(page, race, report, work):
    exec(WORK, native := {})
    answers = []

    def noted(seconds, answer):
        answers.append(answer)
        return seconds

    result = race(
        lambda: noted(*native["timed"](native[work])),
        lambda: noted(*run_in_worker(page, WORK, f"timed({work})")),
        rounds=5,
    )
    assert all(answer == answers[0] for answer in answers)
    report(result)


def test_memory_over_a_round(page, benchmark, report):
    """The peak of the tab's whole process, less shared files such as Chromium's own."""
    tabs = [each["id"] for each in processes_of(page.context) if each["type"] == "renderer"]
    peaks, is_over = [], threading.Event()

    def held(process):
        status = Path(f"/proc/{process}/status").read_text()
        return 1024 * sum(map(int, re.findall(r"Rss(?:Anon|Shmem):\s*(\d+)", status)))

    def watch():
        while not is_over.wait(0.02):
            peaks.append(max(map(held, tabs)))

    def play():
        for number, hole in enumerate(gg.load_course(1).holes):
            page.wait_for_selector(f"#detail:has-text('Hole {number + 1}')")
            line = gg.solve(hole.position).moves
            for moves in (line[:8], line[8:16], line[16:]):
                page.keyboard.press("h")
                page.wait_for_selector(".advised")
                tap_all(page, moves)
            page.keyboard.press("v")
            page.wait_for_selector(".chart img")
            page.go_back()
            page.wait_for_selector("[data-score]")
            page.keyboard.press("n")
        page.wait_for_selector("table.sum")

    play_course(page)
    threading.Thread(target=watch).start()
    try:
        benchmark.pedantic(play)
    finally:
        is_over.set()
    report(f"{max(peaks) / 1e6:.0f} MB at most, {peaks[0] / 1e6:.0f} MB at rest")

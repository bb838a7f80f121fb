"""The built site in Chromium. `make test-site` runs this; `make test` does not."""

import json
import os
import pickle
import re
import shutil
import signal
from functools import partial
from pathlib import Path

import fingerprint
import pytest
from browser import PHONE, tap_all, turn_of, wait_for_turn, window
from helpers import ROOT
from hosting import SITE, WHEN_OFFLINE, hosting, processes_of, run_in_worker, with_profile

import garden_golf as gg
from garden_golf._analysis.club import club_line
from garden_golf._game.challenge import code_for
from garden_golf._game.practice import PRACTICE_THEMES
from garden_golf._support.jobs import Job
from garden_golf._words.leaks import theme_title

LINE = gg.solve(gg.deal(4)).moves
WHEN_SAVED = """async (text) => {
  const { update } = await import(new URL("storage.js", document.querySelector("script").src));
  for (let isThere = false; !isThere; await new Promise((resolve) => setTimeout(resolve, 500)))
    await update(undefined, (all) => ((isThere = all.join().includes(text)), []));
}"""
# The worker is not terminated, so only the job can stop itself.
LAST_WORD_OF_DROPPED = """async (job) => {
  const { run } = await import(new URL("jobs.js", document.querySelector("script").src));
  run(new Uint8Array(job), AbortSignal.timeout(300), 0);
  return new Promise((resolve) => {
    Worker.prototype.terminate = function () { this.onmessage = ({ data }) => resolve(data); };
  });
}"""


@pytest.fixture
def site():
    with hosting() as address:
        yield address


def open_at(visit, address, **options):
    page = visit(address, **options)
    page.wait_for_selector("#loading", state="hidden")
    return page


def exported(page):
    page.evaluate("location.hash = '#/transfer'")
    with page.expect_download() as download:
        page.get_by_text("Export your record").click()
    golfer = gg.Golfer()
    golfer.import_record(Path(download.value.path()).read_bytes())
    return golfer


def lines_of(golfer):
    return {golfer.card(each.id).hole.moves for each in golfer.rounds()}


def test_a_hole_is_finished_offline_and_reviewed(visit):
    with hosting() as address:
        page = open_at(visit, f"{address}#/deal/4")
        tap_all(page, LINE[:10])
        page.evaluate(WHEN_OFFLINE)
    page.context.set_offline(True)
    page.reload()
    wait_for_turn(page, 10)
    tap_all(page, LINE[10:])
    assert page.get_attribute("[data-score]", "data-score") == str(gg.solve(gg.deal(4)).best)
    page.get_by_role("button", name="Review").click()
    page.wait_for_selector(".chart img")
    assert lines_of(exported(page)) == {LINE}


def test_deals_pars_dailies_and_hints_are_the_native_ones(visit, site):
    page = open_at(visit, site)
    source = Path(fingerprint.__file__).read_text(encoding="utf-8")
    found = run_in_worker(page, source, "lasting(), of_this_release()")
    assert found == (fingerprint.lasting(), fingerprint.of_this_release())


def test_every_screen_opens_and_links_play(visit, site):
    page = open_at(visit, site)
    code = code_for([(7, gg.deal(7))], False, None, "From a friend")
    titles = {
        "deal/617": "Deal 617",
        "home": "Garden Golf",
        f"code/{code}": "From a friend",
        "guide": "Guide",
        "daily": "Daily",
        "settings": "Settings",
        "sure/12": "12",
        "record": "Your record",
        "sure/today": "Sure",
    }
    for route, title in titles.items():
        page.goto(f"{site}#/{route}")
        page.locator("#title", has_text=title).wait_for()
    for route in (
        "map",
        "calendar",
        "quick",
        "rounds",
        "holes",
        "green",
        "tips",
        "themes",
        "practice",
    ):
        before = page.inner_text("main")
        page.goto(f"{site}#/{route}")
        page.wait_for_function(
            "(old) => document.querySelector('main').innerText !== old", arg=before
        )
    page.wait_for_selector("[data-move]")


def test_a_shared_result_is_a_link_that_plays(visit, site):
    page = open_at(visit, f"{site}#/deal/4")
    tap_all(page, LINE)
    page.wait_for_selector("[data-score]")
    page.keyboard.press("n")
    link = page.locator(".to-copy pre").first.inner_text().split()[-1]
    assert link.startswith(f"{site}#/code/GG")
    tap_all(open_at(visit, link), LINE[:6])


def test_a_move_does_not_wait_for_a_job_and_the_next_hint_comes(visit, site):
    page = open_at(visit, f"{site}#/deal/4")
    page.keyboard.press("h")
    page.get_by_text("reading the green").wait_for()
    tap_all(page, LINE[:1])
    assert "helped" not in page.inner_text(".sign")
    page.keyboard.press("h")
    page.locator(".sign", has_text="helped").wait_for()


def test_a_dropped_job_stops_itself(visit, site):
    page = open_at(visit, f"{site}#/settings")
    run_in_worker(page, "", "0")  # The worker has started.
    job = Job(partial(gg.review, exact=True), (gg.deal(4), LINE))
    assert page.evaluate(LAST_WORD_OF_DROPPED, list(pickle.dumps(job))) == {}


def test_the_topiary_and_a_layout_file_are_played_with_a_hint(visit, site):
    page = open_at(visit, f"{site}#/home")
    page.get_by_text("The Topiary").click()
    page.get_by_text("Blind play").wait_for()
    page.goto(f"{site}#/quick")
    page.set_input_files("[type=file] >> nth=2", ROOT / "courses" / "topiary" / "duck.toml")
    page.locator("#detail", has_text="Duck").wait_for()
    page.keyboard.press("h")
    page.wait_for_selector(".advised")
    page.keyboard.press("Enter")
    wait_for_turn(page, 1)


def test_a_review_past_the_memory_limit_stays_an_estimate(visit, site):
    page = open_at(visit, f"{site}#/deal/2")
    tap_all(page, club_line(gg.deal(2)))
    page.get_by_role("button", name="Review").click()
    page.locator(".sign", has_text="gets about").wait_for()
    page.keyboard.press("x")
    page.get_by_text("the limit is 100 MB; an estimate").wait_for()


def test_imported_holes_are_rated_unasked_and_a_theme_is_practised(visit, site, golfer, tmp_path):
    golfer.start(deal=4)
    for move in LINE:
        golfer.play(move)
    (file := tmp_path / "record.jsonl").write_text(golfer.export_record().decode(), "utf-16")
    page = open_at(visit, f"{site}#/transfer")
    page.set_input_files("[type=file]", file)
    page.get_by_text("1 round").wait_for()
    assert b'"expected ' not in golfer.export_record()
    page.evaluate(WHEN_SAVED, '"expected ')
    page.reload()
    assert lines_of(exported(page)) == {LINE}
    page.goto(f"{site}#/themes")
    page.get_by_role("button", name=theme_title(next(iter(PRACTICE_THEMES)))).click()
    page.click("[data-move=d]")
    page.locator(".sign", has_text="of 1 right").wait_for()


def test_two_tabs_lose_nothing(visit, site):
    one = open_at(visit, f"{site}#/deal/4")
    tap_all(one, LINE[:3])
    other = one.context.new_page()
    other.goto(site)
    wait_for_turn(other, 3)
    tap_all(other, LINE[3:5])
    wait_for_turn(one, 5)
    other.goto(f"{site}#/deal/5")
    wait_for_turn(other, 0)
    tap_all(other, "dd")
    other.close()
    assert lines_of(exported(one)) == {LINE[:5], ("d", "d")}


def test_a_killed_browser_loses_no_move(browser, site, tmp_path):
    context = with_profile(browser, tmp_path / "profile")
    page = context.new_page()
    page.goto(f"{site}#/deal/4")
    tap_all(page, LINE[:4])
    for process in processes_of(context):
        os.kill(process["id"], signal.SIGKILL)
    with with_profile(browser, tmp_path / "profile") as context:
        page = context.new_page()
        page.goto(site)
        assert turn_of(page) == 4


def test_full_storage_is_told_of_and_play_goes_on(visit, site):
    page = open_at(visit, f"{site}#/deal/4")
    tap_all(page, LINE[:1])
    control = page.context.new_cdp_session(page)
    origin = page.evaluate("location.origin")
    control.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    control.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    tap_all(page, LINE[1:4])
    page.locator("#unsaved", has_text="storage is full").wait_for()
    assert "NOT SAVED" in page.inner_text("#detail")
    control.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    page.wait_for_selector("#unsaved", state="hidden")
    page.reload()
    assert turn_of(page) == 4


def test_refused_storage_is_told_of_and_play_goes_on(browser, site):
    def refuse(route):
        script = route.fetch().text()
        refusal = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
        route.fulfill(body=refusal + script, content_type="text/javascript")

    with window(browser, PHONE, service_workers="block") as context:
        context.route("**/storage.js", refuse)
        page = context.new_page()
        page.goto(f"{site}#/deal/4")
        page.locator("#unsaved", has_text="refused storage").wait_for()
        page.get_by_text("Play on").click()
        tap_all(page, LINE[:3])
        assert lines_of(exported(page)) == {LINE[:3]}


def test_a_browser_without_simd_is_told(browser, site):
    with window(browser, PHONE) as context:
        context.add_init_script("WebAssembly.validate = () => false")
        page = context.new_page()
        page.goto(site)
        page.get_by_text("needs WebAssembly with SIMD").wait_for()


def test_it_can_be_installed_and_asks_for_lasting_storage(visit, site):
    page = open_at(visit, f"{site}#/deal/4")
    page.evaluate("() => { navigator.storage.persist = async () => (window.isAsked = true); }")
    tap_all(page, LINE[:1])
    assert page.evaluate("window.isAsked")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    for icon in json.loads(found["data"])["icons"]:
        width = int.from_bytes((SITE / icon["src"]).read_bytes()[16:20])
        assert icon["sizes"] == f"{width}x{width}"


def test_a_release_arrives_whole_and_not_in_mid_hole(visit, tmp_path):
    folder = shutil.copytree(SITE, tmp_path / "site")
    (old,) = (each for each in folder.iterdir() if each.is_dir())
    update = """async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing.state;
    }"""

    def release_of(page):
        return re.search(r"(\w+)/app.js", page.content())[1]

    with hosting(folder) as address:
        page = open_at(visit, f"{address}#/deal/4")
        tap_all(page, LINE[:2])
        page.evaluate(WHEN_OFFLINE)
        new = old.rename(folder / "newer")
        for file in (folder / "index.html", folder / "offline.js"):
            file.write_bytes(file.read_bytes().replace(old.name.encode(), b"newer"))
        whole = (new / "analyst.js").read_bytes()
        (new / "analyst.js").write_bytes(whole[:100])
        assert page.evaluate(update) == "redundant"
        (new / "analyst.js").write_bytes(whole)
        assert page.evaluate(update) == "installed"
        page.reload()
        wait_for_turn(page, 2)
        assert release_of(page) == old.name
        page.click("#home")
        page.wait_for_selector('script[src="newer/app.js"]', state="attached")
        page.goto(f"{address}#/play")
        wait_for_turn(page, 2)

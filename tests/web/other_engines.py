"""A whole hole in Firefox and in WebKit. `make test-browsers` runs this; `make test` does not."""

import os
import shutil
import time
from pathlib import Path

import pytest
from hosting import WHEN_OFFLINE, hosting
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

import garden_golf as gg

LINE = gg.solve(gg.deal(4)).moves
BETWEEN_TAPS = 0.3  # seconds, or two would be taken for one
NOTE_FAULTS = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));"""


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not on the path")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))), "touch"


def webkit():
    """Its driver has no touch screen."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(options, service), "mouse"


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    driver, driver.pointer = request.param()
    with driver:
        driver.set_window_size(500, 900)
        yield driver


def find(driver, selector):
    wait = WebDriverWait(driver, 120, 0.05)
    return wait.until(lambda _: driver.find_element("css selector", selector))


def play(driver, turns, picture):
    """Every other card is dragged."""
    driver.execute_script(NOTE_FAULTS)
    for turn in turns:
        find(driver, f'[data-at$="/{turn}"]')
        actions = ActionBuilder(driver, mouse=PointerInput(driver.pointer, "finger"), duration=50)
        actions.pointer_action.move_to(find(driver, f'[data-move="{LINE[turn]}"]')).pointer_down()
        if turn % 2:
            actions.pointer_action.move_to(find(driver, ".mat"))
        actions.pointer_action.pointer_up()
        actions.perform()
        time.sleep(BETWEEN_TAPS)
        if turn == 9 and (folder := os.environ.get("SCREENSHOTS")):
            driver.save_screenshot(Path(folder, f"{picture}-{driver.name}.png"))
    find(driver, f'[data-at$="/{turns.stop}"]')
    assert driver.execute_script("return faults") == []


def score_in(driver):
    return int(find(driver, "[data-score]").get_attribute("data-score"))


def test_a_whole_hole(golfer, quick_caddie, address, driver):
    driver.get(f"{address}#/deal/4")
    play(driver, range(len(LINE)), "server")
    assert score_in(driver) == golfer.scorecard.hole.best
    assert golfer.scorecard.hole.moves == LINE


def test_a_hole_of_the_site_is_finished_once_its_host_has_gone(driver):
    with hosting() as address:
        driver.get(f"{address}#/deal/4")
        play(driver, range(12), "site")
        driver.execute_script(f"return ({WHEN_OFFLINE})()")
    driver.get("about:blank")  # Firefox's driver would refresh past the service worker.
    driver.get(address)
    play(driver, range(12, len(LINE)), "site")
    assert score_in(driver) == gg.solve(gg.deal(4)).best
    find(driver, "body").send_keys("v")
    find(driver, ".chart img")  # A review is the second worker's.

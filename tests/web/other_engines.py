"""A whole hole in Firefox and in WebKit. `make test-browsers` runs this; `make test` does not."""

import os
import shutil
import time
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

import garden_golf as gg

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


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_whole_hole(golfer, quick_caddie, address, engine):
    line = gg.solve(gg.deal(4)).moves
    driver, pointer = engine()
    with driver:

        def find(selector):
            wait = WebDriverWait(driver, 60, 0.05)
            return wait.until(lambda _: driver.find_element("css selector", selector))

        driver.set_window_size(500, 900)
        driver.get(f"{address}#/deal/4")
        driver.execute_script(NOTE_FAULTS)
        for turn, move in enumerate(line):
            find(f'[data-at$="/{turn}"]')
            actions = ActionBuilder(driver, mouse=PointerInput(pointer, "finger"), duration=50)
            actions.pointer_action.move_to(find(f'[data-move="{move}"]')).pointer_down()
            if turn % 2:
                actions.pointer_action.move_to(find(".mat"))
            actions.pointer_action.pointer_up()
            actions.perform()
            time.sleep(BETWEEN_TAPS)
            if turn == 9 and (folder := os.environ.get("SCREENSHOTS")):
                driver.save_screenshot(Path(folder, f"{engine.__name__}.png"))
        assert find("[data-score]").get_attribute("data-score") == str(golfer.scorecard.hole.best)
        assert golfer.scorecard.hole.moves == line
        assert driver.execute_script("return faults") == []

"""The browser game's server, and a real browser to play it in."""

import http.client
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from importlib.util import find_spec
from urllib.parse import urlsplit

import pytest
from helpers import COMMAND

PHONE, SIDEWAYS, TABLET, DESK = (360, 640), (844, 390), (768, 1024), (1440, 900)
JSON = {"content-type": "application/json"}
# The first is chromium without its windows, which is lighter.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")

_CENTRE = """(selector) => {
  const box = document.querySelector(selector).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""


def send(address, method="GET", path="/", body=None, headers=None):
    """The response, with its `text` read. The address's token, if it has one, goes with it."""
    if query := urlsplit(address).query:
        path = f"{path}?{query}"
    with closing(http.client.HTTPConnection(urlsplit(address).netloc, timeout=100)) as connection:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


def post(address, kind, **fields):
    return send(
        address,
        "POST",
        "/ask",
        json.dumps({"ask": kind, "visit": "", "route": "play"} | fields),
        JSON,
    )


@contextmanager
def web_command(*options, port=0):
    """`garden-golf web`, running. The process has the `address` that it printed."""
    command = [*COMMAND, "web", "--no-browser", "--port", str(port), *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    with subprocess.Popen(command, encoding="utf-8", env=environment, **pipes) as process:
        try:
            process.address = process.stdout.readline().strip()
            assert process.address, process.stderr.read()
            yield process
        finally:
            process.kill()


@contextmanager
def chromium():
    """Skips the test if there is none, or with GARDEN_GOLF_NEEDS_BROWSER set fails it.

    Playwright holds this thread's event loop meanwhile, so keep it no longer than one module.
    """
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    lacking = [name for name in ("playwright", "starlette", "uvicorn") if not find_spec(name)]
    if not program or sys.platform == "win32" or os.environ.get("QEMU_LD_PREFIX"):
        lacking.append("a chromium that this Python can start")
    if lacking:
        give_up = pytest.fail if os.environ.get("GARDEN_GOLF_NEEDS_BROWSER") else pytest.skip
        give_up(f"the browser tests need {' and '.join(lacking)}")
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        # Nothing else is passed on, since the sanitizers' library would stop it.
        environment = {"HOME": home, "PATH": os.environ["PATH"]}
        options = {"executable_path": program, "env": environment, "args": ["--disable-gpu"]}
        with closing(playwright.chromium.launch(**options)) as found:
            yield found


def window(browser, size, **options):
    """Any but a desk's has a touch screen."""
    viewport = dict(zip(("width", "height"), size, strict=True))
    return browser.new_context(
        viewport=viewport, has_touch=size != DESK, is_mobile=size != DESK, **options
    )


def middle_of(page, selector):
    return page.evaluate(_CENTRE, selector)


def centre_of(page, move):
    return middle_of(page, f'[data-move="{move}"]')


def turn_of(page):
    return int(page.get_attribute("[data-at]", "data-at").rpartition("/")[2])


def wait_for_turn(page, turn):
    page.wait_for_selector(f'[data-at$="/{turn}"]')


def touch(page, *path, after=0.5, step=0.02):
    """A finger comes down `after` the last one did, and takes a `step` to each further point.

    Those seconds are stamped on the events and not waited for, so a busy machine changes nothing.
    """
    if not hasattr(page, "finger"):
        page.finger, page.touched = page.context.new_cdp_session(page), time.time()
    page.touched += after
    kinds = ["touchStart", *["touchMove"] * len(path[1:]), "touchEnd"]
    for count, kind in enumerate(kinds):
        points = [{"x": x, "y": y} for x, y in path[count : count + 1]]
        event = {"type": kind, "touchPoints": points, "timestamp": page.touched + count * step}
        page.finger.send("Input.dispatchTouchEvent", event)


def tap_all(page, moves):
    """A finger on each card in turn, once the last has gone."""
    for turn, move in enumerate(moves, turn_of(page) + 1):
        touch(page, centre_of(page, move))
        wait_for_turn(page, turn)

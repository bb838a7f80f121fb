import json
import threading
from contextlib import ExitStack

import pytest
from browser import PHONE, chromium, window

from garden_golf._web.secret import kept_token
from garden_golf._web.session import Session


@pytest.fixture
def ask(golfer):
    """The exchange, without HTTP."""
    session = Session(golfer)

    def exchange(kind, route="play", **fields):
        return json.loads(
            json.dumps(session.answer({"ask": kind, "visit": "", "route": route} | fields))
        )

    return exchange


@pytest.fixture
def serving(golfer):
    """Starts a server for `golfer` in a thread, and returns its listener."""
    pytest.importorskip("uvicorn", reason="needs the `web` extra")
    from garden_golf._web.server import Server, listen

    with ExitStack() as stack:

        def start(host=None):
            listener = listen(host, 0, kept_token(golfer.folder))
            server = Server(golfer, listener)
            thread = threading.Thread(target=server.run, args=[[listener.socket]])
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            return listener

        yield start


@pytest.fixture
def address(serving):
    return serving().address


@pytest.fixture(scope="module")
def browser():
    with chromium() as found:
        yield found


@pytest.fixture
def visit(browser):
    """Opens a page. An error in its console, or a request to anywhere else, fails the test."""
    from playwright.sync_api import expect

    expect.set_options(timeout=60_000)
    faults = []

    def heard(message):
        if message.type == "error" and "net::ERR_" not in message.text:  # A server was stopped.
            faults.append(message.text)

    def asked(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:http://127.0.0.1:", "data:")):
            faults.append(request.url)

    with ExitStack() as stack:

        def open_page(url, size=PHONE, reduced_motion="reduce", **options):
            context = window(browser, size, reduced_motion=reduced_motion, **options)
            page = stack.enter_context(context).new_page()
            page.set_default_timeout(60_000)
            page.on("pageerror", faults.append)
            page.on("console", heard)
            page.on("request", asked)
            page.goto(url)
            page.wait_for_selector("main > *")
            return page

        yield open_page
    assert faults == []

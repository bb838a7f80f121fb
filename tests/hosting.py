"""The built site on a plain file host, and a way to run Python in its second worker."""

import os
import pickle
import shutil
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SITE = Path(os.environ.get("GARDEN_GOLF_SITE", "build/site")).absolute()
WHEN_OFFLINE = """() => navigator.serviceWorker.controller ? null : new Promise((resolve) =>
  navigator.serviceWorker.addEventListener("controllerchange", () => resolve()))"""

_FOLDER = "/some/folder/"
_RUN = """async (job) => {
  const { run } = await import(new URL("jobs.js", document.querySelector("script").src));
  return [...(await run(new Uint8Array(job), new AbortController().signal))];
}"""


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        is_ours = path.startswith(_FOLDER)
        return super().translate_path(path.removeprefix(_FOLDER) if is_ours else "/nothing")

    def copyfile(self, source, target):
        while chunk := source.read(16_000):
            with self.server.wire:
                time.sleep(8 * len(chunk) / self.server.bits_a_second)
            target.write(chunk)

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder=SITE, bits_a_second=10**10):
    """Gives its address, which is in a sub-folder."""
    assert (folder / "index.html").exists(), "run `make site` first"
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        server.wire, server.bits_a_second = threading.Lock(), bits_a_second
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{_FOLDER}"
        finally:
            server.shutdown()


def with_profile(browser, folder):
    """Another Chromium, which keeps its storage on the disk as a player's does."""
    return browser.browser_type.launch_persistent_context(
        folder,
        executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
        env={"HOME": str(folder), "PATH": os.environ["PATH"]},
        args=["--disable-gpu"],
        viewport={"width": 360, "height": 640},
        has_touch=True,
        reduced_motion="reduce",
    )


def processes_of(context):
    control = context.browser.new_browser_cdp_session()
    return control.send("SystemInfo.getProcessInfo")["processInfo"]


class _Evaluation:
    """It unpickles as a job."""

    def __init__(self, source, expression):
        self.names = {"source": source, "expression": expression, "__name__": "job"}

    def __reduce__(self):
        job = "type('Job', (), {'run': lambda *_: eval(expression, globals())})()"
        return eval, (f"exec(source, globals()) or {job}", self.names)


def run_in_worker(page, source, expression):
    """The value of `expression`, after `source` has run."""
    job = pickle.dumps(_Evaluation(source, expression))
    return pickle.loads(bytes(page.evaluate(_RUN, list(job))))

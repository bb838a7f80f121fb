"""The server, as other sites and broken clients meet it. All of it stays on loopback."""

import json
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from browser import JSON, post, send, web_command
from helpers import play_carelessly, posix_only, run, run_python

from garden_golf._web.secret import FILE_NAME, kept_token

START = json.dumps({"ask": "open", "visit": "", "route": "play"})


def test_it_listens_on_loopback_alone(serving):
    listener = serving()
    assert listener.socket.getsockname()[0] == "127.0.0.1"
    response = send(listener.address, headers={"host": f"localhost:{listener.port}"})
    assert "<title>Garden Golf</title>" in response.text
    policy = response.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_other_hosts_and_origins_are_refused(golfer, serving):
    listener = serving()
    own = f"127.0.0.1:{listener.port}"
    hosts = [f"other.example:{listener.port}", f"{own}.example", "127.0.0.1", ""]
    origins = ["http://other.example", "null", "http://127.0.0.1:1", f"https://{own}", ""]
    rebound = {"host": hosts[0], "origin": f"http://{hosts[0]}"}
    for headers in [*({"host": h} for h in hosts), *({"origin": o} for o in origins), rebound]:
        for method, path in [("GET", "/"), ("POST", "/ask"), ("OPTIONS", "/ask")]:
            response = send(listener.address, method, path, START, JSON | headers)
            assert response.status == 403, headers
            assert "access-control-allow-origin" not in response.headers
    assert golfer.resume() is None
    headers = JSON | {"origin": f"http://{own}"}
    assert send(listener.address, "POST", "/ask", START, headers).status == 200


def test_an_address_may_be_typed_in_its_long_form(serving):
    try:
        listener = serving("[0:0:0:0:0:0:0:1]")
    except OSError:
        pytest.skip("this machine has no IPv6")
    assert send(listener.address, headers={"host": f"[::1]:{listener.port}"}).status == 200


@pytest.mark.parametrize("host", [None, "127.0.0.1"])
def test_everything_needs_the_token(serving, host):
    listener = serving(host)
    bare, token = listener.address.split("?token=")
    for path in ["/", "/app.js", "/?token=", f"/?token={token[:-1]}", "/?token=%FF%E2%99%A0"]:
        response = send(bare, path=path)
        assert (response.status, response.headers["set-cookie"]) == (403, None)
    assert post(bare, "open", route="record").status == 403
    assert post(listener.address, "open", route="record").status == 200


def test_the_cookie_opens_the_files_and_not_the_record(address):
    bare, token = address.split("?token=")
    cookie, *flags = send(address).headers["set-cookie"].split("; ")
    assert {"HttpOnly", "SameSite=Strict"} <= set(flags)
    assert token not in cookie
    assert send(bare, path="/app.js", headers={"cookie": cookie}).status == 200
    assert send(bare, "POST", "/ask", START, JSON | {"cookie": cookie}).status == 403
    assert send(bare, headers={"cookie": f"{cookie}é"}).status == 403


def test_the_address_for_a_command_line_works_once(serving):
    listener = serving()
    assert listener.token not in listener.address_for_once
    first, second = (send(listener.address_for_once) for _ in range(2))
    assert listener.address.endswith(first.headers["location"])
    assert second.status == 403


@posix_only("modes")
def test_the_token_outlasts_a_restart_unless_others_could_read_it(home):
    token = kept_token(home)
    assert (home / FILE_NAME).stat().st_mode & 0o777 == 0o600
    assert kept_token(home) == token != kept_token(home / "other")
    (home / FILE_NAME).chmod(0o644)
    assert token != kept_token(home) == kept_token(home)


def test_only_the_page_is_served(address):
    for path in ["/../server.py", "/%2e%2e%2fserver.py", "/..%5cserver.py", "/page/app.js", "/%00"]:
        assert send(address, path=path).status == 404, path
    assert send(address, path="/app.js").headers["content-type"].startswith("text/javascript")


def test_malformed_requests_get_a_short_refusal(address):
    bodies = [b"", b"{", b"\xff\xfe\0", b"[]", b"null", b"{}", b'{"ask": []}', b"[" * 30_000]
    bodies += [b'{"ask": "\\ud800"}', b'{"ask": "garden", "course": ' + b"9" * 5000 + b"}"]
    for body in bodies:
        response = send(address, "POST", "/ask", body, JSON)
        assert (response.status, 0 < len(response.text) < 300) == (400, True), body[:30]
    assert send(address, "POST", "/ask", START, {"content-type": "text/plain"}).status == 415
    assert send(address, "PUT", "/ask", START, JSON).status == 405


def test_an_oversized_request_is_refused_before_its_end(address):
    claimed = JSON | {"content-length": str(10**9)}
    assert send(address, "POST", "/ask", b"{", claimed).status == 413
    unending = JSON | {"transfer-encoding": "chunked"}
    assert send(address, "POST", "/ask", b"9000\r\n" + b" " * 0x9000, unending).status == 413
    assert post(address, "deck").status == 200


def test_a_port_in_use_is_explained():
    pytest.importorskip("uvicorn", reason="needs the `web` extra")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("web", "--no-browser", "--port", port)
    assert result.exit_code == 1
    assert f"port {port} is in use" in result.stderr


@pytest.mark.parametrize("missing", ["segno", "starlette", "uvicorn"])
def test_a_missing_extra_is_explained(monkeypatch, missing):
    for name in list(sys.modules):
        if name.startswith((f"{missing}.", "garden_golf._web.server", "garden_golf._web.guard")):
            monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, missing, None)
    result = run("web", "--no-browser", "--port", 0)
    assert result.exit_code == 1
    assert "needs the `web` extra" in result.stderr


def test_the_messages_need_no_server():
    code = (
        "import sys, garden_golf._web.session; print({'starlette', 'uvicorn'} & set(sys.modules))"
    )
    assert run_python(code).stdout.strip() == "set()"


@posix_only("Ctrl-C is a signal")
def test_the_command_shows_a_code_for_a_phone_and_stops_quietly():
    pytest.importorskip("uvicorn", reason="needs the `web` extra")
    with web_command("--host", "127.0.0.1") as server:
        assert send(server.address).status == 200
        server.send_signal(signal.SIGINT)
        server.wait(60)
        assert server.stdout.read().count("█") > 100
        assert "Traceback" not in server.stderr.read()


@posix_only("signals")
@pytest.mark.parametrize(("how", "status"), [("SIGINT", 130), ("SIGTERM", 0)])
def test_it_stops_cleanly_in_the_middle_of_a_review(golfer, home, how, status):
    pytest.importorskip("uvicorn", reason="needs the `web` extra")
    golfer.start(deal=1, rules="wrap")
    play_carelessly(golfer)
    golfer.close()
    with web_command() as server, ThreadPoolExecutor(1) as pool:
        post(server.address, "open", route="review/1")
        review = pool.submit(post, server.address, "work")
        for _ in range(3):  # Meanwhile the server takes up the work.
            assert post(server.address, "look").status == 200
        server.send_signal(getattr(signal, how))
        assert (server.wait(60), review.result().status) == (status, 429)
        assert "Traceback" not in server.stderr.read()
    assert not (home / "progress.sqlite3-wal").exists()  # SQLite removes it on closing.

"""The local server: the page's files, and one route for its messages."""

import errno
import ipaddress
import json
import signal
import socket
import sys
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import PurePosixPath
from types import FrameType

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from garden_golf._game.golfer import Golfer
from garden_golf._store.transfer import LARGEST_EXPORT
from garden_golf._support.checks import printable, quoted
from garden_golf._web.fields import BadMessageError
from garden_golf._web.guard import Guard
from garden_golf._web.secret import new_token
from garden_golf._web.session import BusyError, Session

_LARGEST_MESSAGE = 32 * 1024
_LOOPBACK = "127.0.0.1"
# By hand, since Windows takes them from a registry that other programs change.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


@dataclass(frozen=True)
class Listener:
    """A bound socket. `names` are what it may be called, the one to print first."""

    socket: socket.socket
    names: list[str]
    token: str
    ticket: str = field(default_factory=new_token)

    @property
    def port(self) -> int:
        return int(self.socket.getsockname()[1])

    @property
    def address(self) -> str:
        return f"http://{self.names[0]}:{self.port}/?token={self.token}"

    @property
    def address_for_once(self) -> str:
        return f"http://{self.names[0]}:{self.port}/?ticket={self.ticket}"


def listen(host: str | None, port: int, token: str) -> Listener:
    address = (host or _LOOPBACK).lower().removeprefix("[").removesuffix("]")
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        # Most home networks have only IPv4, so `::` listens to that too.
        both = ":" in address and ipaddress.ip_address(address).is_unspecified
        bound = socket.create_server((address, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise OSError(
                f"port {port} is in use. If Garden Golf is running already, open its page; "
                "otherwise choose another with --port"
            ) from None
        raise OSError(f"cannot listen on {quoted(address)}: {printable(str(error))}") from None
    # Accepted sockets inherit this. Without it a reply's body waits 40 ms behind its headers.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    number = ipaddress.ip_address(bound.getsockname()[0])
    # A browser sends an address in its shortest form, however it was typed.
    names = [f"[{name}]" if ":" in name else name for name in (address, str(number))]
    if number.is_unspecified:
        names = [*_own_addresses(), _LOOPBACK, *(["[::1]"] if both else [])]
    if number.is_unspecified or number.is_loopback:
        names.append("localhost")
    return Listener(bound, names, token)


def application(session: Session, listener: Listener) -> ASGIApp:
    page = {file.name: file.read_bytes() for file in (files(__package__) / "page").iterdir()}

    async def serve_file(request: Request) -> Response:
        name = request.path_params.get("name", "index.html")
        if name not in page:
            return PlainTextResponse("There is no such page.", 404)
        return Response(page[name], media_type=_TYPES.get(PurePosixPath(name).suffix))

    async def ask(request: Request) -> Response:
        # A form on another site cannot send this type.
        if request.headers.get("content-type", "").partition(";")[0] != "application/json":
            return PlainTextResponse("Send application/json.", 415)
        try:
            fields = json.loads(await request.body())
        except (ValueError, RecursionError, ClientDisconnect):
            return PlainTextResponse("This is not JSON.", 400)
        return await answer(fields, None)

    async def take_file(request: Request) -> Response:
        """The body is the file, so the message is in the address."""
        try:
            return await answer(dict(request.query_params), await request.body())
        except ClientDisconnect:
            return PlainTextResponse("The file was cut short.", 400)

    async def answer(fields: object, data: bytes | None) -> Response:
        try:
            reply = await run_in_threadpool(session.answer, fields, data)
        except (BadMessageError, BusyError) as error:
            return PlainTextResponse(str(error), 429 if isinstance(error, BusyError) else 400)
        return Response(json.dumps(reply), media_type="application/json")

    app = Starlette(
        routes=[
            Route("/ask", ask, methods=["POST"]),
            Route("/file", take_file, methods=["POST"], max_body_size=LARGEST_EXPORT),
            Route("/", serve_file),
            Route("/{name}", serve_file),
        ],
        middleware=[Middleware(GZipMiddleware, minimum_size=20_000, compresslevel=4)],
        max_body_size=_LARGEST_MESSAGE,
    )
    ports = (f":{listener.port}", *([""] if listener.port == 80 else []))
    hosts = frozenset(name + port for name in listener.names for port in ports)
    return Guard(app, hosts, listener.token, listener.ticket)


class Server(uvicorn.Server):
    """It drops the caddie's work as soon as it is asked to stop, so that no request stays open."""

    def __init__(self, golfer: Golfer, listener: Listener) -> None:
        self._session = Session(golfer)
        config = uvicorn.Config(
            application(self._session, listener),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._session.stop()
        super().handle_exit(sig, frame)


def serve(golfer: Golfer, listener: Listener) -> None:
    # uvicorn raises a signal again once it has stopped. This way the golfer is still closed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    Server(golfer, listener).run([listener.socket])


def _own_addresses() -> list[str]:
    """This machine's addresses on its networks, a home network's first."""
    import psutil

    found = [
        each.address
        for interface in psutil.net_if_addrs().values()
        for each in interface
        if each.family == socket.AF_INET and not ipaddress.ip_address(each.address).is_loopback
    ]
    return sorted(found, key=lambda address: not address.startswith("192.168."))

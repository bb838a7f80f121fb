"""Who may talk to the server: only its own page, in a browser that has been given the token."""

import hashlib
import secrets
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_YEAR = 365 * 24 * 60 * 60
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


@dataclass
class Guard:
    """`hosts` are the values of Host that name this server. Checking it stops DNS rebinding.

    A browser sends its cookies to every port of a host, whoever listens there. So the cookie opens
    only the page's files, and each message needs the token itself. The `ticket` is good for the
    token once: it goes on a browser's command line, which other users can read.
    """

    app: ASGIApp
    hosts: frozenset[str]
    token: str
    ticket: str | None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, app = Request(scope), self.app
        cookie = hashlib.sha256(self.token.encode()).hexdigest()
        name = f"garden-golf-{cookie[:8]}"
        has_token = _is(request.query_params.get("token"), self.token)
        may_read = request.method == "GET" and _is(request.cookies.get(name), cookie)
        if refusal := self._refusal(request):
            app, has_token = PlainTextResponse(refusal, 403), False
        elif self.ticket and _is(request.query_params.get("ticket"), self.ticket):
            app, self.ticket = RedirectResponse(f"/?token={self.token}"), None
        elif not (has_token or may_read):
            words = "Open the whole address that Garden Golf printed, with its token."
            app = PlainTextResponse(words, 403)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if has_token and request.method == "GET":
                    flags = f"Max-Age={_YEAR}; Path=/; HttpOnly; SameSite=Strict"
                    headers.append("set-cookie", f"{name}={cookie}; {flags}")
            await send(message)

        await app(scope, receive, send_guarded)

    def _refusal(self, request: Request) -> str | None:
        host = request.headers.get("host", "").lower()
        if host not in self.hosts:
            return "This is not an address of Garden Golf. Open the one that it printed."
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return "Only Garden Golf's own page may talk to it."
        return None


def _is(offered: str | None, secret: str) -> bool:
    return secrets.compare_digest((offered or "").encode(), secret.encode())

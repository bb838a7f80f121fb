"""Who may talk to the server: only its own page, and with `--host` only given the token."""

import secrets
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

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


@dataclass(frozen=True)
class Guard:
    """`hosts` are the values of Host that name this server. Checking it stops DNS rebinding."""

    app: ASGIApp
    hosts: frozenset[str]
    token: str | None
    cookie: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        refusal = self._refusal(request)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if self.token and not refusal and "token" in request.query_params:
                    cookie = f"{self.cookie}={self.token}; Path=/; HttpOnly; SameSite=Strict"
                    headers.append("set-cookie", cookie)
            await send(message)

        app = PlainTextResponse(refusal, 403) if refusal else self.app
        await app(scope, receive, send_guarded)

    def _refusal(self, request: Request) -> str | None:
        host = request.headers.get("host", "").lower()
        if host not in self.hosts:
            return "This is not an address of Garden Golf. Open the one that it printed."
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return "Only Garden Golf's own page may talk to it."
        offered = request.query_params.get("token") or request.cookies.get(self.cookie, "")
        if self.token and not secrets.compare_digest(offered.encode(), self.token.encode()):
            return "Open the whole address that Garden Golf printed, with its token."
        return None

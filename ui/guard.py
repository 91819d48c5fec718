"""Stands before every page, socket, upload and download, and lets in only whoever holds the token."""

from collections.abc import Collection
from secrets import compare_digest
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

LOOPBACK = ["127.0.0.1", "localhost", "::1"]
HEADERS = {
    # Whatever a page holds, the browser fetches nothing from anywhere else.
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
}
REFUSAL = (
    "This workbench opens only from the whole address that `seedbed review` printed, with its token.\n"
    "The token is new each time the workbench starts.\n"
)


class Guard:
    def __init__(self, app: ASGIApp, token: str, port: int, hosts: Collection[str] | None) -> None:
        """With `hosts` None, the server answers to any name."""
        self.app = app
        self.token = token
        self.hosts = hosts
        self.cookie = f"seedbed-{port}"  # a browser shares its cookies among ports

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        request = HTTPConnection(scope)
        is_first_visit = self._is_token(request.query_params.get("token"))
        has_token = is_first_visit or self._is_token(request.cookies.get(self.cookie))
        if not (has_token and self._is_from_here(request)):
            refuse = PlainTextResponse(REFUSAL, 403) if scope["type"] == "http" else WebSocketClose()
            return await refuse(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                if is_first_visit:
                    headers.append(
                        "Set-Cookie", f"{self.cookie}={self.token}; Path=/; HttpOnly; SameSite=Lax"
                    )
            await send(message)

        return await self.app(scope, receive, send_with_headers)

    def _is_token(self, given: str | None) -> bool:
        return compare_digest((given or "").encode(), self.token.encode())

    def _is_from_here(self, request: HTTPConnection) -> bool:
        """Streamlit would trust any port of this machine, and ask the internet about other origins."""
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        try:
            is_known = self.hosts is None or urlsplit(f"//{host}").hostname in self.hosts
            return is_known and (origin is None or urlsplit(origin).netloc == host)
        except ValueError:
            return False

"""Serves the workbench from this process, so that nothing outlives it."""

import errno
import secrets
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from threading import Thread

import streamlit as st
import uvicorn
from starlette.middleware import Middleware
from streamlit.web.bootstrap import load_config_options

from seedbed.bootstrap.errors import SeedbedError
from seedbed.ui import app
from seedbed.ui.desk import Desk
from seedbed.ui.guard import LOOPBACK, Guard
from seedbed.ui.settings import SETTINGS
from seedbed.workspace import Workspace

USUAL_PORTS = range(8501, 8601)
EVERY_INTERFACE = ("0.0.0.0", "::", "")


class Server:
    def __init__(self, workspace: Workspace, host: str, port: int | None) -> None:
        self.desk = Desk(workspace, is_shared=host not in LOOPBACK)
        self.host = host
        self.socket = _listening(host, port)
        self.port: int = self.socket.getsockname()[1]
        self.token = secrets.token_urlsafe(24)

    @property
    def address(self) -> str:
        name = socket.gethostname() if self.host in EVERY_INTERFACE else self.host
        return f"http://{f'[{name}]' if ':' in name else name}:{self.port}/?token={self.token}"

    def run(self, on_ready: Callable[[], None]) -> None:
        """Returns after Ctrl-C or SIGTERM."""
        hosts = None if self.desk.is_shared else LOOPBACK
        place = {"server.address": self.host, "server.port": self.port, "server.allowedHosts": hosts or ["*"]}
        load_config_options(SETTINGS | place)

        def page() -> None:
            app.show(self.desk)

        @asynccontextmanager
        async def lifespan(_: st.App) -> AsyncIterator[None]:
            Thread(target=self.desk.warm_up, daemon=True).start()
            on_ready()
            yield

        guard = Middleware(Guard, token=self.token, port=self.port, hosts=hosts)
        site = st.App(page, lifespan=lifespan, middleware=[guard], on_script_error=app.explain)
        config = uvicorn.Config(site, log_level="error", proxy_headers=False, timeout_graceful_shutdown=2)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            with suppress(KeyboardInterrupt):
                uvicorn.Server(config).run([self.socket])
        finally:
            self.desk.close()


def _listening(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for number in USUAL_PORTS if port is None else [port]:
        try:
            return socket.create_server((host, number), family=family)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise SeedbedError(
                    f"Cannot listen on {host}, port {number}: {error.strerror}. "
                    "Give --host an address of this machine, and --port a number over 1023."
                ) from error
    raise SeedbedError(f"Port {number} is in use. Choose another with --port, or 0 for any free one.")

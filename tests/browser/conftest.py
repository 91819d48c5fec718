import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 90_000
"""Tests wait on conditions, so this only bounds a failure on a busy machine."""
expect.set_options(timeout=PATIENCE_MS)


class Server:
    def __init__(self, folder, options):
        self.log = folder / "server.log"
        command = [sys.executable, "-P", "-m", "seedbed", "review", "--no-browser", *options]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, cwd=folder, stdout=subprocess.PIPE, stderr=log, text=True
            )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.log.read_text()
        self.root, _, self.token = self.address.partition("/?token=")

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=PATIENCE_MS / 1000)
        assert "Traceback" not in self.log.read_text()


class Tab:
    """A Playwright page, with the few moves that every test makes."""

    def __init__(self, page):
        self.page = page
        self.card = page.locator("[data-card]")

    def __getattr__(self, name):
        return getattr(self.page, name)

    def go(self, name):
        self.page.get_by_test_id("stHeader").get_by_role("link", name=name).click()
        expect(self.page.get_by_role("heading", name=name, exact=True)).to_be_visible()
        self.settle()

    def settle(self):
        expect(self.page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
        expect(self.page.locator(".panel[aria-busy]")).to_have_count(0)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def click(self, name):
        self.settle()
        self.button(name).first.click()

    def enter(self, label, text):
        self.settle()
        self.page.get_by_role("textbox", name=label, exact=True).fill(text)
        self.page.keyboard.press("Enter")

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def turn(self, key):
        """Presses a key that brings another card, and returns the id of the one that was on screen."""
        before = self.card.get_attribute("data-card")
        self.page.keyboard.press(key)
        expect(self.card).not_to_have_attribute("data-card", before)
        return before

    def download(self, label):
        with self.page.expect_download() as started:
            self.click(label)
        return started.value


@pytest.fixture(scope="session")
def browser():
    """The system's Chromium, or else the one that `playwright install chromium` fetches."""
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found)


@pytest.fixture
def serve(tmp_path):
    """Starts `seedbed review` in `tmp_path`, where the `demo` fixture puts its workspace."""
    servers = []

    def start(*options):
        servers.append(Server(tmp_path, options or ("--port", "0")))
        return servers[-1]

    yield start
    for server in servers:
        if server.process.returncode is None:
            server.stop()


@pytest.fixture
def visit(browser):
    """Opens a page in a browser of its own. Afterwards, none may have asked anyone else for anything."""
    contexts, strays = [], []

    def open_page(server, path=""):
        context = browser.new_context(viewport={"width": 1366, "height": 900})
        context.set_default_timeout(PATIENCE_MS)
        own = (server.root, "data:", "blob:")
        context.on("request", lambda request: request.url.startswith(own) or strays.append(request.url))
        contexts.append(context)
        page = context.new_page()
        page.goto(f"{server.root}/{path}?token={server.token}")
        return Tab(page)

    yield open_page
    for context in contexts:
        context.close()
    assert not strays

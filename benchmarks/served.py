"""A workbench on a copy of a workspace, open in headless Chromium."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

IDLE = "[data-testid=stApp][data-test-script-state=notRunning]"


@contextmanager
def served(workspace: Path, *, height: int = 800, scale: int = 1) -> Iterator[tuple[Page, str]]:
    """Gives a blank page, and the workbench's address."""
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        copy = shutil.copytree(workspace, Path(scratch, workspace.name))
        command = [sys.executable, "-m", "seedbed", "review", "-w", str(copy), "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = server.stdout.readline().strip()
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1280, "height": height}, device_scale_factor=scale)
                page.set_default_timeout(300_000)
                yield page, address
            finally:
                server.terminate()

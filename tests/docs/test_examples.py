"""Runs each page's examples in order, in a folder where `seedbed demo` has just run.

A `console` block's `$ ` lines must succeed, and a `python` block must not raise. A block of any other
language whose first line is `# NAME.SUFFIX` is saved as that file. `sh` is for what cannot run here.
"""

import io
import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import chdir, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import pytest

from seedbed.cli import app

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*<<'?EOF'?(?s:.*?)^EOF$|(?:.*\\\n)*.*)", re.MULTILINE)
OWN_PART = re.compile(r"""(?:'[^']*'|"[^"]*"|[^|>'"])*""")
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
    if re.search("^```(console|python)", page.read_text(encoding="utf-8"), re.MULTILINE)
]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")


def seedbed(*words):
    """In this process, which saves loading the parser each time."""
    assert "review" not in words[:1], "it would serve for ever: put it in an sh block"
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")) as output, patch.dict(os.environ):
        assert not app(list(words), standalone_mode=False), words
    return output.detach().getvalue()


def run(command):
    output = None
    if command.startswith("export "):
        os.environ.update(word.split("=", 1) for word in shlex.split(command, comments=True)[1:])
        return
    if command.startswith("seedbed "):
        own = OWN_PART.match(command)[0]
        output = seedbed(*shlex.split(own.replace("\\\n", " "), comments=True)[1:])
        command = f"cat {command.removeprefix(own)}"
    subprocess.run(command, shell=True, check=True, input=output, stdout=subprocess.DEVNULL)


@pytest.fixture(scope="module")
def after_demo(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("docs")):
        seedbed("demo")
    return folder


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_the_examples_run(page, after_demo, tmp_path):
    names = {"__name__": "example"}
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    with chdir(shutil.copytree(after_demo, tmp_path / "here")), patch.dict(os.environ, PATH=path):
        for language, code in BLOCK.findall(page.read_text(encoding="utf-8")):
            if language == "python":
                exec(compile(code, page.name, "exec"), names)
            elif language == "console":
                for command in COMMAND.findall(code):
                    run(command)
            elif named := re.match(r"# (\S+\.\w+)\n", code):
                Path(named[1]).write_text(code, encoding="utf-8")

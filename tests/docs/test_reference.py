"""The reference pages keep up with the product."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from seedbed import Document, Workspace
from seedbed.bootstrap.scenarios.seed_file import KEYS
from seedbed.cli import app
from seedbed.workspace.verdict_file import Verdict

ROOT = Path(__file__).parents[2]
COMMANDS = {name: command for name, command in get_command(app).commands.items() if not command.hidden}
EVERYWHERE = {"--workspace", "-w", "--format", "--help"}


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def sections():
    return dict(re.findall(r"^### `(\S+?)[ `](.*?)(?=^##|\Z)", page("commands.md"), re.MULTILINE | re.DOTALL))


def test_every_command_has_a_section_and_no_other_has():
    assert sections().keys() == COMMANDS.keys()


@pytest.mark.parametrize("name", COMMANDS)
def test_a_section_lists_just_the_options_of_its_command(name):
    shown = (parameter for parameter in COMMANDS[name].params if not getattr(parameter, "hidden", False))
    options = {option for parameter in shown for option in parameter.opts if option.startswith("--")}
    first_cells = " ".join(re.findall(r"^\| (`--.*?) \|", sections()[name], re.MULTILINE))
    assert set(re.findall(r"--[\w-]+", first_cells)) - EVERYWHERE == options - EVERYWHERE


@pytest.mark.parametrize(("name", "keys"), [("seeds.md", KEYS), ("workspace.md", Verdict.model_fields)])
def test_every_key_of_a_file_is_documented(name, keys):
    assert [key for key in keys if f"| `{key}` |" not in page(name)] == []


def test_the_calls_on_the_python_page_exist():
    calls = re.findall(r"^\| `(\w+)\(", page("python.md"), re.MULTILINE)
    assert calls and [name for name in calls if not hasattr(Workspace, name)] == []


def test_every_link_leads_to_a_file():
    pages = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
    broken = [
        (path.name, target)
        for path in pages
        for target in re.findall(r"\]\(([\w./-]+\.\w+)(?:#[\w-]+)?\)", path.read_text(encoding="utf-8"))
        if not (path.parent / target).exists()
    ]
    assert broken == []


def test_the_notation_page_says_what_each_pattern_matches(tmp_path, write):
    """Its tables have the columns pattern, matches and passes over."""
    table = re.findall(r"^\| `(.+)` \| \*(.+?)\* \| (?:\*(.+?)\* )?\|$", page("notation.md"), re.MULTILINE)
    workspace = Workspace(tmp_path / "workspace")
    workspace.add(*(Document(text, text) for row in table for text in row[1:] if text))
    assert len(table) > 15
    wrong = []
    for pattern, matched, passed_over in table:
        found = {hit.document.id for hit in workspace.search(pattern.replace("\\|", "|")).hits}
        wrong += [pattern] * (matched not in found or passed_over in found)
    assert wrong == []

"""Grow information-extraction patterns from a few seeds and unlabelled text."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from seedbed.bootstrap.corpus.document import Document
    from seedbed.bootstrap.errors import SeedbedError
    from seedbed.bootstrap.extraction.base_file import read_base
    from seedbed.evaluating import evaluate
    from seedbed.extracting import extract
    from seedbed.workspace import Workspace
    from seedbed.workspace.verdict_file import Verdict

__all__ = ["Document", "SeedbedError", "Verdict", "Workspace", "evaluate", "extract", "read_base"]

_HOMES = {
    "Document": "seedbed.bootstrap.corpus.document",
    "SeedbedError": "seedbed.bootstrap.errors",
    "Verdict": "seedbed.workspace.verdict_file",
    "Workspace": "seedbed.workspace",
    "evaluate": "seedbed.evaluating",
    "extract": "seedbed.extracting",
    "read_base": "seedbed.bootstrap.extraction.base_file",
}


def __getattr__(name: str) -> Any:
    """Loads each name on first use, so that `seedbed --help` loads none of them."""
    if name not in _HOMES:
        raise AttributeError(f"module 'seedbed' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)

"""The pages, in the order of the work, and the ways between them."""

from importlib import import_module
from typing import Any

import streamlit as st

from seedbed.ui.desk import Desk
from seedbed.ui.markup import tag
from seedbed.workspace.overview import Step

ICONS = {
    "corpus": "library_books",
    "explore": "search",
    "seeds": "potted_plant",
    "learn": "trending_up",
    "review": "task_alt",
    "patterns": "list",
    "results": "table_view",
}
STEPS: dict[Step, tuple[str, str, str]] = {
    "add": ("corpus", "Add documents", "There are no documents yet. Add some, or try the demo."),
    "seed": ("seeds", "Write seeds", "Say what you are looking for, with a few words or example sentences."),
    "learn": ("learn", "Learn patterns", "Let Seedbed grow patterns from your seeds and documents."),
    "review": (
        "review",
        "Review patterns",
        "Patterns are waiting for you. Each takes a few seconds to judge.",
    ),
    "export": (
        "results",
        "See the results",
        "No pattern is waiting. Check the facts, and download them.",
    ),
}


def page(name: str) -> Any:
    def show() -> None:
        import_module(f"seedbed.ui.views.{name}").show(st.session_state.desk)

    return st.Page(
        show, title=name.title(), icon=f":material/{ICONS[name]}:", url_path=name, default=name == "corpus"
    )


def link(name: str, label: str, **query: str) -> None:
    st.page_link(page(name), label=label, query_params=query)


def next_step(step: Step) -> None:
    name, label, advice = STEPS[step]
    with st.container(key="next-step", horizontal=True, vertical_alignment="center"):
        st.html(tag("p.advice", tag("span.eyebrow", "Next step"), advice))
        link(name, label)


def has_reached(desk: Desk, step: Step) -> bool:
    """Whether the steps before this one are done. If not, shows the way to the first that is missing."""
    missing = desk.workspace.missing_step(before=step)
    if missing:
        next_step(missing)
    return not missing

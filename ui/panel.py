"""A stretch of HTML whose buttons and keys call back. Streamlit's own would read their labels as Markdown."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import streamlit as st

from seedbed.ui.markup import Content, joined
from seedbed.ui.notices import flashing_errors


class Action(NamedTuple):
    name: str
    value: str
    fields: dict[str, Any]
    """The panel's inputs, by name."""


def panel(key: str, content: Content, act: Callable[[Action], None], *, subject: str = "") -> None:
    """`subject` names what is shown. An action on anything else is dropped, and inputs outlast a reload."""

    def on_action() -> None:
        if sent := st.session_state[key].get("action"):
            redraw(key)
            if sent["subject"] == subject:
                with flashing_errors():
                    act(Action(sent["name"], sent["value"], sent["fields"]))

    data = {"html": str(joined(content)), "subject": subject, "turn": st.session_state.get(f"{key}-turn", 0)}
    _component()(key=key, data=data, on_action_change=on_action)


def redraw(key: str) -> None:
    """Even if its content stays the same. That is how it learns that its action was dealt with."""
    st.session_state[f"{key}-turn"] = st.session_state.get(f"{key}-turn", 0) + 1


@cache
def _component() -> Callable[..., object]:
    script = Path(__file__).with_name("panel.js").read_text(encoding="utf-8")
    return st.components.v2.component("panel", js=script, isolate_styles=False)

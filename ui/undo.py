"""Taking back all the verdicts that one click recorded."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from seedbed.ui import reviewer
from seedbed.ui.notices import flash
from seedbed.workspace import Workspace


@contextmanager
def undoable(workspace: Workspace, place: str) -> Iterator[None]:
    def own() -> set[int]:
        return {entry.id for entry in workspace.verdicts() if entry.reviewer == reviewer.name()}

    before = own()
    yield
    st.session_state[f"undoable-{place}"] = own() - before


def offer_undo(workspace: Workspace, place: str) -> None:
    def undo() -> None:
        workspace.take_back(st.session_state.pop(f"undoable-{place}", ()), reviewer=reviewer.name())
        flash("done", "Taken back.")

    if st.session_state.get(f"undoable-{place}"):
        st.button("Undo", icon=":material/undo:", on_click=undo)

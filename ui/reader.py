"""One document, with its facts highlighted."""

import streamlit as st

from seedbed.bootstrap.extraction.marking import marked_text
from seedbed.bootstrap.wording import counted
from seedbed.ui import reviewer
from seedbed.ui.desk import Desk
from seedbed.ui.highlight import Highlighter
from seedbed.ui.markup import button, tag
from seedbed.ui.notices import flash, flashing_errors
from seedbed.ui.panel import Action, panel
from seedbed.workspace.collecting import Listing

LONGEST_SHOWN = 200_000
"""Characters."""
ANSWERS = {"Yes": True, "No": False, "Not marked": None}


def read(desk: Desk, listing: Listing) -> None:
    workspace = desk.workspace
    document = workspace.document(listing.id)
    facts = [] if workspace.missing_step() else workspace.facts_of(listing.id, unreviewed=True)
    about = f"{counted(len(facts), 'fact')}, counting those of unreviewed patterns" if facts else "no facts"
    text = Highlighter(workspace.roles()).runs(marked_text(document, facts, 0, LONGEST_SHOWN))
    rest = len(document.text) > LONGEST_SHOWN and tag("p.hint", "The rest is too long to show here.")
    with st.container(border=True):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.html(tag("p", tag("b", document.id), " · ", tag("span.hint", about)))
            with st.popover("Remove", key=f"remove-{listing.digest}"):
                st.caption("Verdicts stay, and apply again if you add the same text.")
                st.button("Remove this document", type="primary", on_click=_remove, args=[desk, listing.id])
        st.html(tag("div.document", text, rest or None, tabindex=0))
        _relevance(desk, listing)


def _relevance(desk: Desk, listing: Listing) -> None:
    def mark(action: Action) -> None:
        desk.workspace.mark_documents(
            action.value, {listing.id: ANSWERS[action.name]}, reviewer=reviewer.name()
        )

    seeds = desk.workspace.seeds()
    rows = (
        tag(
            "div.question",
            tag("span", "Is it about ", tag("b", name), "?"),
            (
                button(text, text, name, look="chip", pressed=listing.marked.get(name) is answer)
                for text, answer in ANSWERS.items()
            ),
        )
        for name in (seeds.scenarios if seeds else ())
    )
    panel("relevance", rows, mark, subject=listing.id)


def _remove(desk: Desk, name: str) -> None:
    with flashing_errors():
        desk.workspace.remove(name)
        flash("done", f"Removed {name}.")

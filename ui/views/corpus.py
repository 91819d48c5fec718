"""Corpus: the opening page, with the documents and how far the work has come."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from seedbed.bootstrap.wording import counted
from seedbed.ui import navigation
from seedbed.ui.desk import Desk
from seedbed.ui.markup import meter, tag
from seedbed.ui.notices import flash, heading, notice, show_flash, watch
from seedbed.ui.reader import read
from seedbed.ui.tables import choose_from, holds, share_column
from seedbed.workspace import Workspace
from seedbed.workspace.browsing import Receipt
from seedbed.workspace.collecting import Listing

WELCOME = (
    "Seedbed finds the facts that you care about in your documents. You give it a few example sentences, "
    "it proposes patterns, and you accept or reject each one. Your text stays on this computer."
)
KINDS = "Text, PDF, Word, web pages, e-mail, spreadsheets, JSON Lines, or a ZIP of them."
MOST_NOTICES = 200


def show(desk: Desk) -> None:
    count = desk.workspace.document_count()
    if count:
        heading("Corpus", f"{counted(count, 'document')} in {desk.workspace.folder.name}")
    else:
        heading("Welcome to Seedbed", WELCOME)
    show_flash()
    with st.container():
        watch(desk, "adding")
        _receipt(desk)
    if count:
        navigation.next_step(desk.workspace.next_step())
        _scenarios(desk)
        _documents(desk)
    elif not desk.is_busy("adding"):
        _first_visit(desk)


def _first_visit(desk: Desk) -> None:
    own, demo = st.columns([3, 2], border=True)
    with own:
        st.subheader("Add your documents")
        _upload(desk)
    with demo:
        st.subheader("Or try the demo")
        st.write(
            "A few hundred invented news items about appointments, takeovers and hacks, "
            "with patterns ready to review."
        )
        st.caption("It fills this workspace. For your own work, start another: `seedbed review -w FOLDER`.")
        st.button("Load the demo", on_click=desk.start, args=["adding", Workspace.start_demo])


def _upload(desk: Desk) -> None:
    key = f"upload-{st.session_state.get('uploads', 0)}"

    def add() -> None:
        if desk.is_busy("adding"):
            flash("warning", "Other documents are being added. Try again when they are in.")
            return
        state = st.session_state
        files = [(file.name, file.getvalue()) for file in state[key]]
        text_column, id_column = state.get("text_column") or None, state.get("id_column") or None
        desk.start(
            "adding", partial(Workspace.add_files, files=files, text_column=text_column, id_column=id_column)
        )
        state.update(uploads=state.get("uploads", 0) + 1, is_uploading=False)

    chosen = st.file_uploader(KINDS, accept_multiple_files=True, key=key)
    with st.expander("Columns of a spreadsheet"), st.container(horizontal=True):
        st.text_input("The column with the text", key="text_column", placeholder="Found by itself")
        st.text_input("The column with each row's name", key="id_column", placeholder="Found by itself")
    st.button("Add these files", type="primary", disabled=not chosen, on_click=add)


def _receipt(desk: Desk) -> None:
    job = desk.jobs.get("adding")
    if job and isinstance(receipt := job.result, Receipt):
        known = receipt.known and f" Already here: {receipt.known:,}."
        with st.container(horizontal=True, vertical_alignment="center"):
            notice("done", f"Added {counted(receipt.added, 'document')}.", known or None)
            st.button("Dismiss", type="tertiary", on_click=desk.forget, args=["adding"])
        if receipt.notices:
            listed = tag("ul", (tag("li", str(each)) for each in receipt.notices[:MOST_NOTICES]))
            notice("warning", tag("b", f"Skipped or changed ({len(receipt.notices):,})"), listed)


def _scenarios(desk: Desk) -> None:
    tiles = [
        tag(
            "div.tile",
            tag("h3", tally.scenario),
            meter((tally.accepted + tally.rejected) / (tally.accepted + tally.rejected + tally.waiting or 1)),
            tag(
                "p.hint",
                f"{tally.accepted:,} accepted · {tally.rejected:,} rejected · {tally.waiting:,} waiting",
            ),
        )
        for tally in desk.workspace.tallies()
    ]
    if tiles:
        st.html(tag("div.tiles", tiles))


def _documents(desk: Desk) -> None:
    listings = desk.remembered(desk.workspace.documents)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader("Documents", width="stretch")
        query = st.text_input(
            "Find by name", placeholder="Find by name", label_visibility="collapsed", width=260
        )
        with st.popover("Add documents", icon=":material/upload:", key="is_uploading", on_change="rerun"):
            _upload(desk)
    found = [listing for listing in listings if holds(f"{listing.id} {listing.source}", query)]
    found.sort(key=lambda listing: -max(listing.relevance.values(), default=0))
    table, page = st.columns([5, 6])
    with table:
        columns: dict[str, Callable[[Listing], object]] = {"Document": lambda listing: listing.id}
        if any(listing.relevance for listing in found):
            columns["Most about"] = lambda d: max(d.relevance, key=d.relevance.__getitem__, default=None)
            columns["Relevance"] = lambda d: max(d.relevance.values(), default=None)
        columns["Marked"] = lambda d: ", ".join(
            f"{'not ' * (not mark)}{name}" for name, mark in d.marked.items()
        )
        chosen = choose_from(found, columns, lambda d: d.id, rows=9, looks={"Relevance": share_column()})
        st.caption("Click a row to read the document." if found else "No document has that name.")
    asked = [listing for listing in listings if listing.id == st.query_params.get("document")]
    for listing in (chosen or asked or found)[:1]:
        with page:
            read(desk, listing)

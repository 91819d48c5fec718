"""The facts as a table, and the evidence for the one that is chosen."""

from collections import Counter
from collections.abc import Callable
from functools import partial

import streamlit as st

from seedbed.bootstrap.extraction.facts import Fact
from seedbed.bootstrap.wording import counted
from seedbed.ui import navigation, reviewer
from seedbed.ui.card import whereabouts
from seedbed.ui.desk import Desk
from seedbed.ui.highlight import Highlighter
from seedbed.ui.markup import button, tag
from seedbed.ui.notices import flash, notice
from seedbed.ui.panel import Action, panel
from seedbed.ui.tables import choose_from, holds
from seedbed.ui.undo import offer_undo, undoable

HITS_SHOWN = 4


def show_facts(desk: Desk, unreviewed: bool) -> None:
    facts = _facts(desk, unreviewed)
    if not facts:
        notice("info", "The base finds no facts yet. Accept some patterns, or include the unreviewed ones.")
        return
    paint = Highlighter(desk.workspace.roles())
    table, evidence = st.columns([3, 2], gap="medium")
    with table:
        with st.container(horizontal=True):
            scenario = st.selectbox(
                "Scenario",
                [name for name, _ in Counter(fact.scenario for fact in facts).most_common()],
                label_visibility="collapsed",
            )
            query = st.text_input(
                "Find",
                key="fact-query",
                placeholder="Find a name or a document",
                label_visibility="collapsed",
            )
        found = [fact for fact in facts if fact.scenario == scenario]
        found.sort(key=lambda fact: (-len(fact.roles), -fact.confidence))
        filled = {role for fact in found for role in fact.roles}
        roles = [
            role
            for role in dict.fromkeys([*paint.roles.get(scenario, ()), *sorted(filled)])
            if role in filled
        ]
        found = [
            f
            for f in found
            if not query or holds(" ".join([f.document.id, *(_cell(r, f) for r in roles)]), query)
        ]
        # The space tells these two from a role of the same name.
        columns: dict[str, Callable[[Fact], object]] = {role: partial(_cell, role) for role in roles}
        columns |= {"Sure ": lambda fact: fact.confidence, "Document ": lambda fact: fact.document.id}
        sureness = st.column_config.NumberColumn(format="percent", step=0.01, width=55)
        chosen = choose_from(found, columns, lambda fact: fact.id, looks={"Sure ": sureness})
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(
                f"{counted(len(found), 'fact')} of {len(facts):,}. Click one to see its sentence and pattern."
            )
            offer_undo(desk.workspace, "facts")
    for fact in (chosen or found)[:1]:
        with evidence, st.container(border=True):
            _evidence(desk, fact, paint)


def _facts(desk: Desk, unreviewed: bool) -> list[Fact]:
    """A large corpus is read through only when someone asks for that, or searches."""
    place = st.empty()
    with st.spinner("Finding the facts…"):
        first = desk.remembered(desk.workspace.first_facts, unreviewed=unreviewed)
        if first.is_whole:
            return first.facts
        if not first.facts or st.session_state.get("wants-all-facts") or st.session_state.get("fact-query"):
            return desk.remembered(desk.workspace.facts, unreviewed=unreviewed)
    with place.container(horizontal=True, vertical_alignment="center"):
        st.caption(f"These are from the first {counted(first.documents, 'document')}.", width="content")
        st.button("Show the facts of all", on_click=st.session_state.update, args=[{"wants-all-facts": True}])
    return first.facts


def _cell(role: str, fact: Fact) -> str:
    return "; ".join(filler.name for filler in fact.roles.get(role, ()))


def _evidence(desk: Desk, fact: Fact, paint: Highlighter) -> None:
    def mark_wrong(action: Action) -> None:
        with undoable(desk.workspace, "facts"):
            desk.workspace.mark_fact(fact, role=action.value or None, reviewer=reviewer.name())
        flash("done", "Marked wrong. It stays out of the results, and the next run learns from it.")

    parts = [
        button(f"Only the {role}", "wrong", role, look="chip") for role in fact.roles if len(fact.roles) > 1
    ]
    names = {role: [filler.name for filler in found] for role, found in fact.roles.items()}
    content = (
        tag("p.statement", paint.fact(names)),
        tag("div.chips.actions", button("Mark wrong", "wrong", look="danger"), parts),
    )
    panel("fact", content, mark_wrong, subject=fact.id)
    for hit in fact.hits[:HITS_SHOWN]:
        pattern = tag("p.hint", "Found by: ", hit.reads)
        st.html(tag("div.evidence", paint.sentence(hit), " ", whereabouts(hit), pattern))
    with st.container(horizontal=True):
        navigation.link("corpus", "Read the document", document=fact.document.id)
        navigation.link("review", "Open the pattern", card=fact.hits[0].rule.id)

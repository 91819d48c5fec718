"""Patterns: all of them in one table, to sort, to judge many at once, and to look into."""

from collections.abc import Callable, Sequence
from datetime import UTC
from typing import Literal

import streamlit as st

from seedbed.bootstrap.patterns.english import english
from seedbed.bootstrap.wording import counted
from seedbed.db.verdicts import Entry
from seedbed.ui import navigation, reviewer
from seedbed.ui.card import details, matches_of, whereabouts, why
from seedbed.ui.desk import Desk
from seedbed.ui.highlight import Highlighter
from seedbed.ui.markup import Content, tag
from seedbed.ui.notices import flash, flashing_errors, heading, show_flash
from seedbed.ui.tables import choose_from, holds, share_column
from seedbed.ui.undo import offer_undo, undoable
from seedbed.workspace import Workspace
from seedbed.workspace.overview import Record
from seedbed.workspace.verdict_file import Verdict

VIEWS: dict[str, Callable[[Record], bool]] = {
    "All": lambda record: True,
    "Unreviewed": lambda record: record.rule.standing == "unreviewed",
    "Accepted": lambda record: record.rule.standing == "accepted",
    "Rejected": lambda record: record.rule.standing == "rejected",
    "Seeds": lambda record: record.rule.standing == "seed",
    "Disputed": lambda record: record.is_disputed,
}
COLUMNS: dict[str, Callable[[Record], object]] = {
    "Pattern": lambda record: record.english,
    "Scenario": lambda record: record.rule.scenario,
    "Standing": lambda record: record.rule.standing + ", disputed" * record.is_disputed,
    "Support": lambda record: record.evidence and round(record.evidence.support),
    "Likely right": lambda record: record.rule.confidence,
    "Reviewers": lambda record: ", ".join(record.opinions),
}
VERBS = {"accept": "accepted it", "reject": "rejected it", "skip": "skipped it", "note": "made a note"}


def show(desk: Desk) -> None:
    heading("Patterns", "Click one to see its examples and history. Tick several to judge them at once.")
    if not navigation.has_reached(desk, "review"):
        return
    workspace, records = desk.workspace, desk.remembered(desk.workspace.records)
    with st.container(horizontal=True, vertical_alignment="center"):
        view = st.segmented_control(
            "Show", list(VIEWS), default="All", required=True, label_visibility="collapsed"
        )
        names = sorted({record.rule.scenario for record in records})
        scenario = st.selectbox(
            "Scenario", names, None, placeholder="All scenarios", label_visibility="collapsed"
        )
        query = st.text_input("Find", placeholder="Find a word or role", label_visibility="collapsed")
    found = [
        record
        for record in records
        if VIEWS[view](record)
        and scenario in (None, record.rule.scenario)
        and holds(f"{record.english} {record.rule.pattern}", query)
    ]
    looks = {
        "Pattern": st.column_config.TextColumn(width=520),
        "Support": st.column_config.NumberColumn(help="About how many documents speak for it."),
        "Likely right": share_column(
            "The learner's estimate, corrected by the examples that reviewers marked."
        ),
    }
    chosen = choose_from(
        found, COLUMNS, lambda r: f"{r.rule.id} {r.rule.standing}", many=True, rows=8, looks=looks
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(tag("p.hint", counted(len(found), "pattern"), f", {len(chosen):,} chosen" * bool(chosen)))
        offer_undo(workspace, "patterns")
        st.button(
            "Accept chosen",
            type="primary",
            disabled=not chosen,
            on_click=_judge,
            args=[workspace, chosen, "accept"],
        )
        st.button("Reject chosen", disabled=not chosen, on_click=_judge, args=[workspace, chosen, "reject"])
    show_flash()
    for record in chosen[-1:] or found[:1]:
        _look_into(workspace, record)


def _look_into(workspace: Workspace, record: Record) -> None:
    [card], paint = workspace.cards([record.rule.id]), Highlighter(workspace.roles())
    with st.container(border=True):
        with st.container(horizontal=True, vertical_alignment="center"):
            about = tag("p.about", tag("span.eyebrow", card.rule.scenario), f" {matches_of(card)}")
            st.html(tag("div.draft", about, tag("h2", paint.pattern(card.pattern, card.rule.scenario))))
            navigation.link("review", "Open its card", card=card.id)
        examples, past = st.columns([2, 1], gap="large")
        examples.html(
            tag(
                "ul.rows",
                (tag("li", paint.sentence(hit), " ", whereabouts(hit)) for hit in card.examples.values()),
            )
        )
        events = [tag("li", _event(workspace, record, entry)) for entry in record.history]
        history = tag("ul.rows", events) if events else tag("p", "Nobody has judged it yet.")
        past.html(tag("div.aside", tag("h3", "History"), history, why(card, paint), details(card)))


def _event(workspace: Workspace, record: Record, entry: Entry) -> Content:
    action = VERBS[entry.kind]
    if entry.parent:
        is_source = entry.parent == record.rule.id
        other = english(workspace.pattern_of(entry.card if is_source else entry.parent))
        action = f"changed it into: {other}" if is_source else f"made it from: {other}"
    wrong = sum(not mark.right for mark in entry.marks)
    time = entry.time.replace(tzinfo=UTC).astimezone().strftime("%d %b %Y, %H:%M")
    return (
        tag("b", entry.reviewer),
        f" {action}" + f", and marked {counted(wrong, 'example')} wrong" * bool(wrong) + ". ",
        entry.comment and tag("q", entry.comment),
        " ",
        tag("span.where", time),
    )


def _judge(workspace: Workspace, records: Sequence[Record], verdict: Literal["accept", "reject"]) -> None:
    with flashing_errors(), undoable(workspace, "patterns"):
        workspace.judge(
            Verdict(
                card=r.rule.id,
                verdict=verdict,
                reviewer=reviewer.name(),
                run=r.evidence.run if r.evidence else None,
            )
            for r in records
        )
        flash("done", f"{verdict.capitalize()}ed {counted(len(records), 'pattern')}.")

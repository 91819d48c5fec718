"""Changing a card's pattern, with the matches gained and lost in view."""

from collections.abc import Callable
from functools import partial
from textwrap import shorten

import streamlit as st

from seedbed.bootstrap.patterns.english import describe, slot_name
from seedbed.bootstrap.patterns.pattern import Constraint, Mark, Pattern
from seedbed.bootstrap.patterns.widening import with_mark, with_terms
from seedbed.bootstrap.wording import counted
from seedbed.ui.card import matches_of, whereabouts
from seedbed.ui.desk import Hand
from seedbed.ui.highlight import Highlighter
from seedbed.ui.markup import Content, button, tag
from seedbed.ui.notices import flash, flashing_errors, show_flash
from seedbed.ui.panel import panel
from seedbed.workspace import Workspace
from seedbed.workspace.cards import Card
from seedbed.workspace.editing import Change, Step

type Changer = Callable[[Pattern | str], None]

MARKS = {
    Mark.GENERALISABLE: "Needed",
    Mark.SPECIFIC: "Specific",
    Mark.OPTIONAL: "Optional",
}
MARKS_HELP = (
    "A needed part must be in the sentence. So must a specific one, and learning never widens it. "
    "An optional part is taken if it is there."
)


def edit(workspace: Workspace, hand: Hand, paint: Highlighter, finish: Callable[[Pattern], None]) -> None:
    draft: Card = st.session_state.draft

    def change(pattern: Pattern | str) -> None:
        with flashing_errors():
            st.session_state.draft = workspace.edited(hand.dealt, pattern)

    with st.container(horizontal=True, vertical_alignment="center"):
        about = tag("p.about", tag("span.eyebrow", "Editing"), f" {matches_of(draft)}")
        st.html(tag("div.draft", about, tag("h2", paint.pattern(draft.pattern, draft.rule.scenario))))
        st.button("Keep changes", type="primary", on_click=finish, args=[draft.pattern], shortcut="K")
        st.button("Cancel", on_click=finish, args=[hand.shown.pattern])
    show_flash()
    controls, effects = st.columns([6, 5], gap="large")
    with effects:
        if draft.pattern == hand.dealt.pattern:
            st.caption(
                "Make a change to see the matches that it gains and loses. "
                "Nothing is saved until you accept the card."
            )
        else:
            preview = workspace.preview(hand.dealt, draft)
            st.html(
                tag(
                    "div.effects",
                    _effect("Gains", preview.gained, paint),
                    _effect("Loses", preview.lost, paint),
                )
            )
    with controls:
        _controls(workspace, draft, change)


def _controls(workspace: Workspace, draft: Card, change: Changer) -> None:
    pattern = draft.pattern
    names = {name: _called(draft, name) for name in pattern.nodes}
    last = st.session_state.get("part")
    start = list(names).index(last if last in names else next(iter(pattern.outputs or names)))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        part = st.selectbox("Part to change", names, start, names.__getitem__, key=f"part-{pattern}")
        st.session_state.part, node = part, pattern.nodes[part]
        if node.relation and not pattern.is_sequence and node.mark in MARKS:
            key = f"mark-{part}-{pattern}"
            st.segmented_control(
                "This part is",
                MARKS,
                default=node.mark,
                required=True,
                format_func=MARKS.__getitem__,
                key=key,
                help=MARKS_HELP,
                on_change=lambda: change(with_mark(pattern, part, st.session_state[key])),
            )
    steps = st.container()
    if len(node.terms) > 1:
        listed = f"terms-{part}-{pattern}"
        st.multiselect(
            "It allows any of",
            node.terms,
            node.terms,
            lambda term: describe((term,)),
            key=listed,
            on_change=lambda: _keep_terms(pattern, part, tuple(st.session_state[listed]), change),
        )
    st.text_input(
        "But not…",
        key="exception",
        placeholder="Words to leave out, such as: heart attack",
        on_change=partial(_except, workspace, draft, part, change),
    )
    typed = f"notation-{pattern}"
    st.text_input(
        "Or edit the notation, and press Enter",
        str(pattern),
        key=typed,
        on_change=lambda: change(st.session_state[typed]),
    )
    with steps:  # last, since it takes longest
        _ladder(workspace, draft, part, change)


def _ladder(workspace: Workspace, draft: Card, part: str, change: Changer) -> None:
    node = draft.pattern.nodes[part]
    limit = draft.roles.get(node.role)
    firm = (
        limit and f"Whatever you choose, {node.role} takes only {describe(limit)}. The Seeds page sets that."
    )
    columns = (
        _steps("Widen to", workspace.wider(draft, part)),
        _steps("Narrow to", workspace.narrower(draft, part)),
    )
    content = tag("div.steps", columns), tag("p.hint", firm or None)
    panel("steps", content, lambda action: change(action.value), subject=f"{part} {draft.pattern}")


def _called(card: Card, part: str) -> str:
    node = card.pattern.nodes[part]
    name = node.role or (slot_name(part) if node.relation or node.is_open else "main word")
    return shorten(f"{name}: {describe(node.terms or card.roles.get(node.role, ()))}", 70, placeholder=" …")


def _steps(title: str, steps: list[Step]) -> Content:
    rows = [
        tag(
            "li",
            button(describe(step.choice.added), "choose", step.pattern, look="link"),
            tag("span.difference", _difference(step)),
            step.choice.meaning and tag("span.where", step.choice.meaning, title=step.choice.meaning),
        )
        for step in steps
    ]
    return tag("div", tag("h3", title), tag("ul.rows", rows) if rows else tag("p.hint", "Nothing to offer."))


def _difference(step: Step) -> str:
    changes = [f"{verb} {count:,}" for verb, count in (("gains", step.gained), ("loses", step.lost)) if count]
    return ", ".join(changes) or "the same here"


def _effect(verb: str, change: Change, paint: Highlighter) -> Content:
    rows = (tag("li", paint.sentence(hit), " ", whereabouts(hit)) for hit in change.examples)
    return tag("h3", f"{verb} {counted(change.count, 'match')}"), tag("ul.rows", rows)


def _keep_terms(pattern: Pattern, part: str, terms: Constraint, change: Changer) -> None:
    if terms:
        change(with_terms(pattern, part, terms))
    else:
        flash("warning", "Keep at least one. To allow anything, widen the part.")


def _except(workspace: Workspace, draft: Card, part: str, change: Changer) -> None:
    words, st.session_state.exception = st.session_state.exception, ""
    with flashing_errors():
        change(workspace.with_exception(draft, part, words))

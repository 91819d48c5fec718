"""Judging facts drawn at random, to learn the base's precision."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from seedbed.bootstrap.wording import counted
from seedbed.ui import reviewer
from seedbed.ui.desk import Desk
from seedbed.ui.highlight import Highlighter
from seedbed.ui.markup import Content, button, figures, meter, tag
from seedbed.ui.notices import flashing_errors, notice
from seedbed.ui.panel import Action, panel
from seedbed.workspace import Workspace
from seedbed.workspace.checking import USUAL_SIZE, DrawnFact, SpotCheck


@st.fragment
def show_check(desk: Desk, unreviewed: bool) -> None:
    workspace, check = desk.workspace, desk.workspace.spot_check()
    if check is None:
        st.write(
            f"Judge {USUAL_SIZE} facts drawn at random, to learn how many of all the facts are right. "
            "It takes about five minutes."
        )
    else:
        st.html(_estimate(check))
        if fact := check.next_fact:
            card = _question(fact, check, Highlighter(workspace.roles()))
            panel(
                "check", card, partial(_answer, workspace, check, fact), subject=f"{check.number} {fact.id}"
            )
        if check.is_outdated:
            notice(
                "warning",
                "The patterns have changed since these facts were drawn. Draw again to measure them.",
            )

    if st.button(
        f"Draw {USUAL_SIZE} {'other ' * bool(check)}facts", type="secondary" if check else "primary"
    ):
        with flashing_errors(), st.spinner("Drawing…"):
            workspace.start_spot_check(unreviewed=unreviewed)
        st.rerun()


def _estimate(check: SpotCheck) -> Markup:
    source = "with the unreviewed patterns" if check.unreviewed else "of the seeds and accepted patterns"
    drawn = (
        f"{len(check.answered)} of {len(check.facts)}",
        f"checked, from {counted(check.population, 'fact')} {source}",
    )
    if check.precision is None:
        return figures(drawn)
    low, high = check.interval
    return figures(
        drawn,
        (f"{check.precision:.0%}", "precision: the share that is right"),
        (f"{low:.0%} to {high:.0%}", "95% interval"),
    )


def _question(fact: DrawnFact, check: SpotCheck, paint: Highlighter) -> Content:
    about = tag(
        "p.about",
        tag("span.eyebrow", fact.scenario),
        "Does the text say this?",
        meter(len(check.answered) / len(check.facts)),
    )
    return tag(
        "article.card",
        tag("header", about, tag("h2", paint.fact(fact.roles))),
        tag(
            "div.quoted",
            (tag("p.sentence", paint.runs(runs)) for runs in fact.sentences),
            tag("span.where", fact.document),
        ),
        tag(
            "footer",
            button("Right", "right", key="a", look="primary"),
            button("Wrong", "wrong", key="x", look="danger"),
            button("Undo", "undo", key="u") if check.answered else None,
        ),
    )


def _answer(workspace: Workspace, check: SpotCheck, fact: DrawnFact, action: Action) -> None:
    if action.name == "undo":
        workspace.take_back(check.answered[-1].entries, reviewer=reviewer.name())
    else:
        workspace.answer_spot_check(fact.id, action.name == "right", reviewer=reviewer.name())

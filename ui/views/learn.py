"""Learn: start a run, and see how the last one went."""

from functools import partial
from typing import Any

import streamlit as st

from seedbed.bootstrap.learners.methods import DEFAULT_METHOD, METHODS, options_of
from seedbed.bootstrap.wording import counted
from seedbed.db.runs import Run
from seedbed.ui import navigation
from seedbed.ui.charts import line_chart
from seedbed.ui.desk import Desk
from seedbed.ui.highlight import Highlighter
from seedbed.ui.markup import table, tag
from seedbed.ui.notices import flashing_errors, heading, notice, show_flash, watch
from seedbed.workspace import Workspace

STRICTNESS = (
    "Lower finds more facts, and more wrong ones among them. Higher finds fewer, and more of them are right."
)


def show(desk: Desk) -> None:
    heading("Learn", "Grow patterns from your seeds, your documents and every verdict so far.")
    if not navigation.has_reached(desk, "learn"):
        return
    last = next(reversed(desk.workspace.runs()), None)
    show_flash()
    _controls(desk, last)
    with st.container():
        watch(desk, "learning")
    if last:
        _outcome(desk, last)


def _controls(desk: Desk, last: Run | None) -> None:
    with st.container(border=True, horizontal=True, vertical_alignment="center", gap="medium"):
        start, about = st.container(width="content"), st.container()
        with st.popover("Method", icon=":material/tune:"):
            names = list(METHODS)
            method = st.radio(
                "Method",
                names,
                names.index(last.method if last else DEFAULT_METHOD),
                captions=list(METHODS.values()),
                label_visibility="collapsed",
            )
            options = dict(options_of(method)) | (
                dict(last.options) if last and last.method == method else {}
            )
            for name in sorted(options.keys() - {"strictness"}):
                options[name] = st.number_input(
                    name.replace("_", " ").capitalize(),
                    value=float(options[name]),
                    format="%g",
                    key=f"{method}-{name}",
                )
        with about:
            if "strictness" in options:
                options["strictness"] = st.slider(
                    "Strictness", 0.0, 1.0, float(options["strictness"]), 0.05, help=STRICTNESS, width=420
                )
            else:
                st.html(tag("p", tag("b", method), f": {METHODS[method]}"))
        task = partial(Workspace.learn_from_seed_file, method=method, options=options)
        label = "Learn again" if last else "Start learning"
        start.button(
            label,
            type="primary",
            disabled=desk.is_busy("learning"),
            on_click=desk.start,
            args=["learning", task],
        )


def _outcome(desk: Desk, run: Run) -> None:
    workspace = desk.workspace
    if not desk.is_busy("learning"):
        if workspace.has_unlearned_seeds():
            notice("info", "The seeds have changed since the last run.")
        elif fresh := workspace.verdicts_since_learning():
            notice("info", f"The next run will learn from {counted(fresh, 'new verdict')}.")
        else:
            navigation.next_step(workspace.next_step())
    paint = Highlighter(workspace.roles())
    rows = (
        (
            tag("b", report.scenario),
            f"{report.proposed:,}",
            (
                f"It stopped because {report.stopped}.",
                (tag("p.hint", note) for note in report.notes),
                (
                    tag("p.hint", "This seed matched nothing: ", paint.example(seed))
                    for seed in report.unmatched_seeds
                ),
            ),
        )
        for report in run.reports
    )
    st.html(
        tag(
            "div.section",
            tag("h3", f"Run {run.id}, by {run.method}"),
            table(("Scenario", "Patterns", "How it went"), rows),
        )
    )
    if reports := [report for report in run.reports if report.rounds]:
        precision, coverage = st.columns(2, gap="large")
        with precision:
            line_chart(
                {r.scenario: [(each.number, each.precision) for each in r.rounds] for r in reports},
                "Round",
                "Expected precision",
                are_shares=True,
            )
        with coverage:
            line_chart(
                {r.scenario: [(each.number, each.coverage) for each in r.rounds] for r in reports},
                "Round",
                "Documents covered",
                are_shares=True,
            )
    _filters(workspace, run)


@st.fragment
def _filters(workspace: Workspace, run: Run) -> None:
    st.html(
        tag(
            "div.section",
            tag("h3", "Filters"),
            tag("p.hint", "Which unreviewed patterns are kept. Those that you accepted always stay."),
        )
    )
    present = workspace.filter(preview=True)
    key = f"{run.id}-{[(each.min_support, each.min_precision) for each in present]}"
    controls, counts = st.columns(2, gap="large")
    with controls:
        support, precision = (
            min(each.min_support for each in present),
            min(each.min_precision for each in present),
        )
        chosen = {
            "min_support": st.number_input(
                "Least support, in relevant documents or matches",
                0.0,
                None,
                float(support),
                1.0,
                "%g",
                key=f"support-{key}",
            ),
            "min_precision": st.slider(
                "Least expected precision",
                0.0,
                1.0,
                float(precision),
                0.01,
                "percent",
                key=f"precision-{key}",
            ),
        }
        changed: dict[str, Any] = {
            name: value
            for (name, value), old in zip(chosen.items(), (support, precision), strict=True)
            if value != old
        }
        with st.container(horizontal=True):
            st.button(
                "Apply", type="primary", disabled=not changed, on_click=partial(_filter, workspace, **changed)
            )
            st.button("Back to the learner's choice", on_click=partial(_filter, workspace, reset=True))
    after = workspace.filter(preview=True, **changed)
    rows = (
        (old.scenario, f"{old.proposed:,}", f"{old.kept:,}", tag("b", f"{new.kept:,}"))
        for old, new in zip(present, after, strict=True)
    )
    counts.html(table(("Scenario", "Proposed", "Kept now", "With these filters"), rows))


def _filter(workspace: Workspace, **thresholds: Any) -> None:
    with flashing_errors():
        workspace.filter(**thresholds)

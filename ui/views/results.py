"""Results: the facts, how right and how complete they are, and the files to take away."""

from collections.abc import Callable, Sequence

import streamlit as st

from seedbed.bootstrap.extraction.base_text import dump_base
from seedbed.bootstrap.extraction.exports import SUFFIXES, facts_file
from seedbed.bootstrap.extraction.exports.tables import table_file
from seedbed.bootstrap.wording import counted
from seedbed.ui import navigation
from seedbed.ui.charts import line_chart
from seedbed.ui.desk import Desk
from seedbed.ui.fact_table import show_facts
from seedbed.ui.markup import figures
from seedbed.ui.notices import heading, notice, show_flash
from seedbed.ui.spot_check import show_check
from seedbed.workspace.measuring import A_SITTING

FORMATS = {"xlsx": "Excel", "csv": "CSV", "html": "Web page", "jsonl": "JSON Lines"}


def show(desk: Desk) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        heading("Results", "What your seeds and accepted patterns find.")
        unreviewed = st.toggle("Include unreviewed patterns", key="unreviewed", persist_state="session")
    if not navigation.has_reached(desk, "export"):
        return
    show_flash()
    parts = {"Facts": show_facts, "Precision": show_check, "Coverage": _coverage, "Download": _downloads}
    for tab, show_part in zip(
        st.tabs(list(parts), key="results-tab", on_change="rerun"), parts.values(), strict=True
    ):
        if tab.open:
            with tab:
                show_part(desk, unreviewed)


def _coverage(desk: Desk, _: bool) -> None:
    found = desk.remembered(desk.workspace.coverage)
    judged, coming = len(found.found) - 1, counted(len(found.expected), "card")
    st.html(
        figures(
            (
                f"{found.documents / found.all_documents:.0%}",
                f"of the documents are covered: {found.documents:,} of {found.all_documents:,}",
            ),
            (f"{found.found[-1]:,}", f"mentions found, {found.found[0]:,} by the seeds alone"),
            (f"+{found.recent_gain:,}", f"from the last {counted(min(judged, A_SITTING), 'card')}"),
        )
    )
    gain = f"The next {coming} should add about {counted(round(found.expected_gain), 'right mention')}."
    if found.does_review_pay:
        notice("done", f"More review still pays. {gain}")
    elif found.expected:
        notice("info", f"More review adds little. {gain} New seeds or documents would add more.")
    else:
        notice("info", "No card is waiting. Learn again, or add seeds or documents, to find more.")
    series: dict[str, Sequence[tuple[float, float]]] = {
        "Found": list(enumerate(found.found)),
        "Expected": list(enumerate([found.found[-1], *found.expected], judged)),
    }
    line_chart(series, "Cards judged", "Mentions")


def _downloads(desk: Desk, unreviewed: bool) -> None:
    workspace, base = desk.workspace, desk.workspace.base(unreviewed=unreviewed)
    of_facts, of_base, of_terms = st.columns(3, border=True)
    with of_facts:
        st.subheader("The facts")
        st.caption("Each with its document, its sentence and the pattern that found it.")
        format = st.selectbox("Format", list(FORMATS), format_func=FORMATS.__getitem__)
        find = (
            workspace.distinct_facts
            if st.checkbox("One row a fact, however many documents give it")
            else workspace.facts
        )
        _download(
            "Download the facts",
            f"facts{SUFFIXES[format]}",
            lambda: facts_file(find(unreviewed=unreviewed), format),
        )
    with of_base:
        st.subheader("The pattern base")
        st.caption(
            f"{counted(len(base.rules), 'pattern')} that find the same facts in new text, "
            "with `seedbed extract base.json FOLDER`."
        )
        _download(
            "Download the base",
            "base.json",
            lambda: dump_base(workspace.base(unreviewed=unreviewed)).encode(),
        )
        st.caption("The same patterns in plain English, with examples and who accepted each.")
        _download(
            "Download the sign-off table",
            "patterns.xlsx",
            lambda: table_file(workspace.sign_off_table(unreviewed=unreviewed), "xlsx"),
        )
    with of_terms:
        st.subheader("A term list")
        st.caption(
            "All that fills one role, commonest first. A role of any scenario can take it as its list."
        )
        roles = [(scenario, role) for scenario, found in base.roles.items() for role in found]
        if chosen := st.selectbox("Role", roles, format_func=lambda pair: f"{pair[1]}, in {pair[0]}"):
            _download(
                "Download the term list",
                f"{chosen[1]}.txt",
                lambda: "".join(
                    f"{term}\n" for term in workspace.term_list(*chosen, unreviewed=unreviewed)
                ).encode(),
            )


def _download(label: str, name: str, make: Callable[[], bytes]) -> None:
    st.download_button(label, make, name, on_click="ignore", icon=":material/download:")

"""Seeds: what to look for. Every change is written to the seed file at once."""

import streamlit as st

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.scenarios.scenario import Seeds
from seedbed.bootstrap.wording import counted
from seedbed.ui import navigation, seed_lists
from seedbed.ui.desk import Desk
from seedbed.ui.highlight import Highlighter
from seedbed.ui.markup import button, tag
from seedbed.ui.notices import flash, flashing_errors, heading, notice, show_flash, showing_errors
from seedbed.ui.panel import panel
from seedbed.ui.role_list import roles
from seedbed.ui.seed_lists import Sheet
from seedbed.workspace import Workspace
from seedbed.workspace.seed_editing import SeedFile

WHAT_IT_IS = "A scenario is one kind of fact, such as a takeover or a side effect."


def show(desk: Desk) -> None:
    heading("Seeds", "Say what you are looking for. A few keywords and two or three sentences are enough.")
    if not navigation.has_reached(desk, "seed"):
        return
    workspace, file, seeds = desk.workspace, desk.workspace.seed_file(), None
    show_flash()
    with st.container(), showing_errors():
        seeds = workspace.read_seed_file(file) if file.text.strip() else None
    if seeds:
        if (in_force := workspace.seeds()) and in_force.toml != seeds.toml:
            notice("info", "The seed file was changed elsewhere. Here it is as the next run will read it.")
        _scenario(desk, file, seeds)
        if workspace.next_step() == "learn":
            navigation.next_step("learn")
    elif not file.text.strip():
        with st.container(border=True, width=640):
            st.subheader("Start a scenario")
            _new_scenario(workspace, file)
    with st.expander("The seed file", expanded=bool(file.text.strip()) and not seeds):
        _file(workspace, file)


def _scenario(desk: Desk, file: SeedFile, seeds: Seeds) -> None:
    workspace = desk.workspace
    with st.container(horizontal=True, vertical_alignment="center"):
        name = st.selectbox(
            "Scenario",
            list(seeds.scenarios),
            key="scenario",
            label_visibility="collapsed",
            width=280,
            persist_state="session",
        )
        reach = workspace.seed_reach(file, name)
        st.html(
            tag(
                "p",
                "These seeds match in ",
                tag("b", counted(reach, "document")),
                f" of {workspace.document_count():,}.",
            )
        )
        with st.popover("New scenario", icon=":material/add:", key=f"new-{len(seeds.scenarios)}"):
            _new_scenario(workspace, file)
        with st.popover("Remove", disabled=len(seeds.scenarios) < 2, key=f"remove-{len(seeds.scenarios)}"):
            st.caption("Its seeds go. The patterns that you accepted stay.")
            st.button("Remove this scenario", type="primary", on_click=_remove, args=[workspace, file, name])
    known = workspace.roles() | {each.name: each.roles for each in seeds.scenarios.values()}
    sheet = Sheet(workspace, file, seeds.scenarios[name], Highlighter(known))
    left, right = st.columns([3, 2], gap="large")
    with left:
        seed_lists.keywords(sheet)
        seed_lists.examples(sheet)
        _suggestions(desk, sheet)
    with right:
        roles(sheet)
        seed_lists.pairs(sheet)
        seed_lists.patterns(sheet)


def _suggestions(desk: Desk, sheet: Sheet) -> None:
    box = st.expander("Suggest more keywords", key="wants-suggestions", on_change="rerun")
    if not box.open:
        return
    with box, showing_errors(), st.spinner("Looking for words that go with your seeds…"):
        rows = [
            tag(
                "li.picking",
                tag(
                    "span",
                    tag("b", found.word),
                    " ",
                    [tag("span.where", sheet.paint.sentence(hit)) for hit in found.examples[:1]],
                ),
                button("Add", "add", found.word, look="chip"),
            )
            for found in desk.remembered(desk.workspace.suggest, scenario=sheet.scenario.name, limit=10)
        ]
        content = (
            tag("ul.rows", rows)
            if rows
            else tag("p.hint", "No word stands out yet. Add a seed that matches more documents.")
        )
        panel("suggestions", content, lambda action: sheet.add("keywords", action.value))


def _new_scenario(workspace: Workspace, file: SeedFile) -> None:
    def create() -> None:
        name = st.session_state["new-name"].strip()
        with flashing_errors():
            with workspace.editing_seeds(file) as draft:
                draft.add(name, "keywords", *seed_lists.split_words(st.session_state["new-keywords"]))
            st.session_state.scenario = name

    def adopt(toml: str) -> None:
        with flashing_errors(), workspace.editing_seeds(file) as draft:
            draft.add_scenarios(toml)

    st.caption(WHAT_IT_IS)
    with st.form("new-scenario", border=False):
        st.text_input("Name", key="new-name", placeholder="takeover")
        st.text_input("A few keywords", key="new-keywords", placeholder="acquire, buy, merger")
        st.form_submit_button("Create", type="primary", on_click=create)
    st.caption("Or start from a ready-made one:")
    with st.container(horizontal=True):
        for name, toml in workspace.ready_made_scenarios().items():
            st.button(name.capitalize(), on_click=adopt, args=[toml])


def _remove(workspace: Workspace, file: SeedFile, name: str) -> None:
    with flashing_errors(), workspace.editing_seeds(file) as draft:
        draft.remove_scenario(name)


def _file(workspace: Workspace, file: SeedFile) -> None:
    key = f"toml-{hash(file)}"

    def save() -> None:
        try:
            workspace.write_seed_file(file, st.session_state[key])
            flash("done", "Saved the seed file.")
            st.session_state.unsaved = None
        except SeedbedError as error:
            flash("error", str(error))
            st.session_state.unsaved = st.session_state[key]

    def load() -> None:
        if upload := st.session_state[f"upload-{key}"]:
            with flashing_errors():
                st.session_state[key] = workspace.read_upload(upload.name, upload.getvalue())

    st.html(tag("p.hint", "The command line reads the same file: ", tag("code", str(file.path))))
    st.session_state.setdefault(key, file.text)
    with st.form("toml", border=False):
        st.text_area("Its text", key=key, height=320, label_visibility="collapsed")
        st.form_submit_button("Save the text", type="primary", on_click=save)
    if st.session_state.get("unsaved") not in (None, st.session_state[key]):
        notice("warning", "This text of yours was not saved:")
        st.code(st.session_state.unsaved, "toml")
    st.file_uploader(
        "Load another seed file into the box, to look over and save", key=f"upload-{key}", on_change=load
    )
    st.download_button(
        "Download the seed file", file.text, "seeds.toml", on_click="ignore", icon=":material/download:"
    )

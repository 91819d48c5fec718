"""A scenario's roles, and the form that changes one."""

import streamlit as st

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.patterns.classes import BROAD_CLASSES
from seedbed.bootstrap.patterns.english import describe
from seedbed.bootstrap.patterns.notation import parse_term
from seedbed.bootstrap.scenarios.seed_draft import SeedDraft
from seedbed.bootstrap.scenarios.seed_file import FILE_PREFIX
from seedbed.ui.markup import button, tag
from seedbed.ui.notices import flashing_errors
from seedbed.ui.panel import Action, panel
from seedbed.ui.seed_lists import Sheet, section


def roles(sheet: Sheet) -> None:
    def open_form(action: Action) -> None:
        st.session_state.open_role = action.value

    section("Roles", "The parts of a fact, and what may fill each.")
    rows = (
        tag(
            "li",
            sheet.paint.role(role),
            tag("span.seed", describe(constraint)),
            button("Change", "open", role, look="link"),
        )
        for role, constraint in sheet.scenario.roles.items()
    )
    panel(
        "roles",
        (tag("ul.seeds", rows), tag("p.actions", button("Add a role", "open", "", look="chip"))),
        open_form,
    )
    role = st.session_state.get("open_role")
    if role is not None and role in ("", *sheet.scenario.roles):
        _form(sheet, role)


def _form(sheet: Sheet, role: str) -> None:
    scenario, key = sheet.scenario.name, f"{sheet.scenario.name}-{role}"

    def save() -> None:
        name, entries, upload = (st.session_state[f"{field}-{key}"] for field in ("name", "entries", "list"))
        with flashing_errors():
            if not role and name.strip() in sheet.scenario.roles:
                raise SeedbedError(f"There is a role named {name} already.")
            listed = [sheet.workspace.add_term_list(upload.name, upload.getvalue(), name)] if upload else []
            # Verdicts follow a new name only if nothing else changes with it.
            with sheet.editing() as draft:
                if role and name.strip() != role:
                    draft.rename_role(scenario, role, name)
                else:
                    draft.set_role(scenario, name, [*entries, *listed])
            with sheet.workspace.editing_seeds() as draft:
                draft.set_role(scenario, name, [*entries, *listed])
            close()

    def remove() -> None:
        with flashing_errors(), sheet.editing() as draft:
            draft.remove_role(scenario, role)

    def close() -> None:
        st.session_state.open_role = None

    entries = SeedDraft(sheet.file.text).role_entries(scenario, role)
    usual = [*sheet.workspace.analyser().labels, *(name.removesuffix(".n.01") for name in BROAD_CLASSES)]
    with st.form(f"role-{key}"):
        st.text_input("Name of the role", role, key=f"name-{key}")
        st.multiselect(
            "What may fill it",
            list(dict.fromkeys([*entries, *usual])),
            entries,
            _in_words,
            key=f"entries-{key}",
            accept_new_options=True,
            placeholder="Anything. Or choose, or type a noun such as weapon",
        )
        st.file_uploader("Or any term of a list, one on each line", key=f"list-{key}")
        with st.container(horizontal=True):
            st.form_submit_button("Save the role", type="primary", on_click=save)
            st.form_submit_button("Cancel", on_click=close)
            if role:
                st.form_submit_button("Remove the role", type="tertiary", on_click=remove)


def _in_words(entry: str) -> str:
    try:
        return entry if entry.startswith(FILE_PREFIX) else describe((parse_term(entry),))
    except SeedbedError:
        return entry

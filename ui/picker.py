"""Turns sentences into seeds: choose a role, and click the words that fill it."""

import re
from collections.abc import Iterator, Mapping
from functools import partial

import streamlit as st

from seedbed.bootstrap.patterns.examples import Marked
from seedbed.bootstrap.scenarios.seed_draft import marked_example
from seedbed.bootstrap.wording import counted
from seedbed.ui.highlight import Highlighter
from seedbed.ui.markup import Content, button, tag
from seedbed.ui.notices import flash
from seedbed.ui.panel import Action, panel
from seedbed.workspace import Workspace

WORD = re.compile(r"\w+(?:[-.,&]\w+|['’](?![sS]\b)\w+)*|['’][sS]\b|[^\w\s]")


def sentences() -> dict[str, list[Marked]]:
    """Those being marked in this browser."""
    return st.session_state.setdefault("picked", {})


def pick(workspace: Workspace, scenario: str) -> None:
    known = workspace.roles() if workspace.exists else {}
    seeds = workspace.seeds() if workspace.exists else None
    declared = seeds.scenarios[scenario].roles if seeds and scenario in seeds.scenarios else {}
    used = (mark.role for marks in sentences().values() for mark in marks)
    roles = dict.fromkeys([*declared, *used, *st.session_state.get("new_roles", ())], ())
    paint = Highlighter({**known, scenario: {**known.get(scenario, {}), **roles}})
    active = st.session_state.get("active_role")
    active = active if active in roles else next(iter(roles), "")
    st.text_input(
        "New role",
        key="new-role",
        placeholder="Name a part of the fact, such as Buyer, and press Enter",
        on_change=_add_role,
    )
    ready = sum(bool(marks) for marks in sentences().values())
    content = (
        tag(
            "div.chips",
            (
                button(role, "role", role, look=f"chip.{paint.colour(role)}", pressed=role == active)
                for role in roles
            ),
        ),
        tag(
            "p.hint",
            f"Click the first and last word of the {active}. Click again to clear it."
            if active
            else "First name a role.",
        ),
        tag(
            "ul.rows",
            (
                tag("li.picking", _words(n, *item, paint), button("Drop", "drop", n, look="link"))
                for n, item in enumerate(sentences().items())
            ),
        ),
        tag("p.actions", button(f"Add {counted(ready, 'seed')}", "save", look="primary") if ready else None),
    )
    panel(
        "picker",
        content,
        partial(_act, workspace, scenario, active),
        subject=f"{scenario} {list(sentences())}",
    )


def _words(number: int, sentence: str, marks: list[Marked], paint: Highlighter) -> Content:
    def between(start: int, end: int) -> Iterator[Content]:
        for word in WORD.finditer(sentence, start, end):
            yield sentence[start : word.start()]
            yield button(word[0], "word", f"{number} {word.start()} {word.end()}", look="word")
            start = word.end()
        yield sentence[start:end]

    parts: list[Content] = []
    done = 0
    for role, start, end in sorted(marks, key=lambda mark: mark.start):
        parts += [between(done, start), paint.filler(between(start, end), role)]
        done = end
    return tag("span.sentence", parts, between(done, len(sentence)))


def _add_role() -> None:
    role, st.session_state["new-role"] = " ".join(st.session_state["new-role"].split()), ""
    if role:
        st.session_state.update(active_role=role, new_roles=[*st.session_state.get("new_roles", ()), role])


def _act(workspace: Workspace, scenario: str, role: str, action: Action) -> None:
    picked = sentences()
    match action.name:
        case "role":
            st.session_state.active_role = action.value
        case "drop":
            del picked[list(picked)[int(action.value)]]
        case "word" if role:
            number, start, end = map(int, action.value.split())
            sentence = list(picked)[number]
            picked[sentence] = _after_click(picked[sentence], Marked(role, start, end))
        case "save":
            _save(workspace, scenario, {sentence: marks for sentence, marks in picked.items() if marks})


def _after_click(marks: list[Marked], word: Marked) -> list[Marked]:
    """A click on a mark clears it. Any other stretches the role's mark to that word."""
    if any(mark.start <= word.start < mark.end for mark in marks):
        return [mark for mark in marks if not mark.start <= word.start < mark.end]
    own = [word, *(mark for mark in marks if mark.role == word.role)]
    new = Marked(word.role, min(mark.start for mark in own), max(mark.end for mark in own))
    return [new, *(mark for mark in marks if mark.end <= new.start or mark.start >= new.end)]


def _save(workspace: Workspace, scenario: str, ready: Mapping[str, list[Marked]]) -> None:
    with workspace.editing_seeds() as draft:
        draft.add(scenario, "examples", *(marked_example(*item) for item in ready.items()))
    st.session_state.update(
        picked={s: marks for s, marks in sentences().items() if s not in ready}, new_roles=[]
    )
    flash("done", f"Added {counted(len(ready), 'seed')} to {scenario}.")

"""A scenario's keywords, examples, pairs and patterns, each with its count of matches."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

import streamlit as st

from seedbed.bootstrap.patterns.examples import MARKED
from seedbed.bootstrap.patterns.notation import parse
from seedbed.bootstrap.scenarios.keywords import is_sense
from seedbed.bootstrap.scenarios.scenario import Scenario
from seedbed.bootstrap.scenarios.seed_draft import Seed, SeedDraft, SeedKind
from seedbed.ui import picker
from seedbed.ui.highlight import Highlighter
from seedbed.ui.markup import Content, button, tag
from seedbed.ui.notices import flashing_errors
from seedbed.ui.panel import Action, panel
from seedbed.workspace import Workspace
from seedbed.workspace.seed_editing import SeedFile


@dataclass(frozen=True)
class Sheet:
    """One scenario of the seed file, as it is on screen."""

    workspace: Workspace
    file: SeedFile
    scenario: Scenario
    paint: Highlighter

    @contextmanager
    def editing(self) -> Iterator[SeedDraft]:
        with self.workspace.editing_seeds(self.file) as draft:
            yield draft

    def add(self, kind: SeedKind, *seeds: Seed) -> None:
        with self.editing() as draft:
            draft.add(self.scenario.name, kind, *seeds)


def section(title: str, purpose: str) -> None:
    st.html(tag("div.section", tag("h3", title), tag("p.hint", purpose)))


def keywords(sheet: Sheet) -> None:
    section("Keywords", "Words that documents of this kind use. Click one to choose among its meanings.")
    _listed(sheet, "keywords", lambda word: _keyword(sheet, word))
    if word := st.session_state.get("word_to_define"):
        _meanings(sheet, word)
    _entry(
        "Add keywords", "Words, with commas between", lambda text: sheet.add("keywords", *split_words(text))
    )


def examples(sheet: Sheet) -> None:
    def take(text: str) -> None:
        if MARKED.search(text):
            sheet.add("examples", text)
        else:
            picker.sentences()[text] = []

    section("Example sentences", "Each shows one way to state the fact, with its parts marked.")
    _listed(sheet, "examples", sheet.paint.example)
    _entry("Add an example", "Type a sentence, then mark its parts", take)
    if picker.sentences():
        with st.container(border=True):
            picker.pick(sheet.workspace, sheet.scenario.name)


def pairs(sheet: Sheet) -> None:
    roles = list(sheet.scenario.roles)[:2]
    if len(roles) < 2:
        return

    def drawn(pair: list[str]) -> Content:
        return [(sheet.paint.filler(text, role), " ") for text, role in zip(pair, roles, strict=True)]

    def add(kind: SeedKind) -> None:
        with flashing_errors():
            sheet.add(kind, [st.session_state[f"pair-{place}"].strip() for place in (0, 1)])

    section("Known pairs", "Two names that you know to go together (true), or not to (false).")
    _listed(sheet, "pairs", drawn)
    _listed(sheet, "negative_pairs", lambda pair: ("Not: ", drawn(pair)))
    with (
        st.form("pair", clear_on_submit=True, border=False),
        st.container(horizontal=True, gap="xsmall", wrap=False),
    ):
        for place, label in enumerate(("First of the pair", "Second of the pair")):
            st.text_input(label, key=f"pair-{place}", placeholder=roles[place], label_visibility="collapsed")
        st.form_submit_button("True", on_click=add, args=["pairs"])
        st.form_submit_button("False", on_click=add, args=["negative_pairs"])


def patterns(sheet: Sheet) -> None:
    section("Patterns", "For those who like to write the notation.")
    _listed(sheet, "patterns", lambda text: sheet.paint.pattern(parse(text), sheet.scenario.name))
    _entry("Add a pattern", "resign(subj: Person)", partial(sheet.add, "patterns"))


def split_words(text: str) -> list[str]:
    return [word.strip() for word in text.replace(";", ",").split(",") if word.strip()]


def _listed(sheet: Sheet, kind: SeedKind, draw: Callable[[Any], Content]) -> None:
    def act(action: Action) -> None:
        if action.name == "define":
            st.session_state.word_to_define = action.value
            return
        with sheet.editing() as draft:
            draft.remove(sheet.scenario.name, kind, int(action.value))

    counted = sheet.workspace.seed_counts(sheet.file, sheet.scenario.name, kind)
    rows = [
        tag(
            "li",
            tag("span.seed", draw(seed)),
            _count(count),
            button(tag("span", "×", aria_label="Remove"), "remove", index, look="cross"),
        )
        for index, (seed, count) in enumerate(counted)
    ]
    if rows:
        panel(
            f"seeds-{kind}",
            tag(f"ul.seeds.{kind}", rows),
            act,
            subject=f"{sheet.scenario.name} {hash(sheet.file)}",
        )


def _count(count: int) -> Content:
    return (
        tag("span.count", f"{count:,}", title="Matches in your documents")
        if count
        else tag("span.count.none", "no match")
    )


def _keyword(sheet: Sheet, keyword: str) -> Content:
    if not is_sense(keyword):
        return button(keyword, "define", keyword, look="link")
    meaning = sheet.workspace.meaning(keyword)
    return tag("abbr", " / ".join(meaning.words[:3]), title=meaning.definition)


def _meanings(sheet: Sheet, word: str) -> None:
    def act(action: Action) -> None:
        st.session_state.word_to_define = None
        if action.name == "choose":
            sheet.add("keywords", action.value)

    rows = [
        tag(
            "li",
            button(", ".join(found.words), "choose", found.sense, look="link"),
            " ",
            tag("span.where", found.definition),
        )
        for found in sheet.workspace.meanings(word)
    ]
    title = (
        f"Which “{word}” do you mean? Its synonyms become keywords too."
        if rows
        else f"WordNet does not know “{word}”."
    )
    content = tag(
        "div.meanings",
        tag("p.picking", tag("b", title), button("Close", "close", look="link")),
        tag("ul.rows", rows),
    )
    panel("meanings", content, act, subject=word)


def _entry(label: str, placeholder: str, take: Callable[[str], None]) -> None:
    """What was typed stays in the box if it is refused."""

    def submit() -> None:
        with flashing_errors():
            if text := st.session_state[label].strip():
                take(text)
            st.session_state[label] = ""

    with st.form(f"{label} form", border=False), st.container(horizontal=True, gap="xsmall", wrap=False):
        st.text_input(label, key=label, placeholder=placeholder, label_visibility="collapsed")
        st.form_submit_button("Add", on_click=submit)

"""Explore: see how the documents put things, and make seeds of what is found."""

from functools import partial

import streamlit as st

from seedbed.bootstrap.extraction.hits import Hit
from seedbed.bootstrap.patterns.english import ANYONE, ANYTHING, english_parts
from seedbed.bootstrap.patterns.examples import Marked
from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.bootstrap.wording import counted
from seedbed.ui import navigation, picker
from seedbed.ui.card import whereabouts
from seedbed.ui.desk import Desk
from seedbed.ui.highlight import Highlighter
from seedbed.ui.markup import Content, button, tag
from seedbed.ui.notices import heading, notice, show_flash
from seedbed.ui.panel import Action, panel
from seedbed.workspace.surveying import Survey

A_PAGE = 20
WAYS = {
    "A word or a phrase": "finds it in any form: “resign” also finds “resigned” and “resignation”.",
    "A sentence": "finds other wordings too: “Acme hired a manager” finds “a manager, hired by Globex”.",
}


def show(desk: Desk) -> None:
    heading("Explore", "See how your documents put things, and turn what you find into seeds.")
    if not navigation.has_reached(desk, "seed"):
        return
    query = st.text_input(
        "Search",
        key="query",
        placeholder="Type a word or a sentence, and press Enter",
        icon=":material/search:",
        label_visibility="collapsed",
        persist_state="session",
        on_change=_search,
    )
    show_flash()
    if not query.strip():
        _invitation(desk)
        return
    limit = st.session_state.get("hits_shown", A_PAGE)
    with st.spinner("Searching…"):
        survey = desk.remembered(desk.workspace.survey, query=query, limit=limit)
    paint = Highlighter(desk.workspace.roles())
    count = f"{counted(survey.found.total, 'match')} in {counted(survey.documents, 'document')}"
    st.html(tag("p", tag("b", count), " for ", paint.pattern(survey.found.pattern)))
    if not survey.found.total:
        words = sorted({term.text for term in survey.found.pattern.terms if term.is_literal})
        notice("info", "Try a single word, or another way to say it.")
        _offer("Its words", words if len(words) > 1 else [])
        return
    hits, side = st.columns([3, 2], gap="medium")
    with hits, st.container(height=520, border=False):
        panel("hits", _hits(survey, paint), partial(_act, survey), subject=query)
    with side:
        if picker.sentences():
            _new_seeds(desk)
        else:
            panel("commonest", _commonest(survey, paint), partial(_act, survey), subject=query)


def _invitation(desk: Desk) -> None:
    st.html(tag("div.ways", (tag("p", tag("b", way), f" {effect}") for way, effect in WAYS.items())))
    seeds = desk.workspace.seeds()
    words = [word for scenario in (seeds.scenarios.values() if seeds else ()) for word in scenario.keywords]
    _offer("Your keywords", words)


def _offer(title: str, words: list[str]) -> None:
    if words:
        chips = (button(word, "search", word, look="chip") for word in dict.fromkeys(words))
        panel("ideas", tag("div.chips", tag("span.hint", title), chips), lambda action: _search(action.value))


def _hits(survey: Survey, paint: Highlighter) -> Content:
    rows = (
        tag(
            "li.picking",
            tag("span", paint.sentence(hit), " ", whereabouts(hit)),
            button(
                "Use as seed", "use", number, look="chip", pressed=hit.sentence.text in picker.sentences()
            ),
        )
        for number, hit in enumerate(survey.found.hits)
    )
    has_more = survey.found.total > len(survey.found.hits)
    return tag("ul.rows", rows), tag("p.actions", button("Show more", "more")) if has_more else None


def _commonest(survey: Survey, paint: Highlighter) -> Content:
    def row(text: Content, count: int, below: Content = None) -> Content:
        return tag("li", tag("span", text), tag("span.difference", f"{count:,}"), below)

    outputs = survey.found.pattern.outputs
    fillers = (
        tag(
            "div",
            tag("h3", "Commonest ", paint.role(outputs[slot])),
            tag("ul.rows", (row(*each) for each in found)),
        )
        for slot, found in survey.fillers.items()
        if found
    )
    phrasings = [
        row(
            button(_with_blanks(each.pattern), "search", each.pattern, look="link"),
            each.matches,
            tag("span.where", ", ".join(f"{name} ({count:,})" for name, count in each.fillers)),
        )
        for each in survey.phrasings
    ]
    listed = phrasings and tag("div", tag("h3", "Commonest phrasings"), tag("ul.rows", phrasings))
    return tag("div.commonest", tag("div.fillers", fillers), listed)


def _with_blanks(pattern: Pattern) -> str:
    parts = english_parts(pattern)
    return " ".join("____" if part.text == ANYTHING else part.text for part in parts if part.text != ANYONE)


def _new_seeds(desk: Desk) -> None:
    seeds = desk.workspace.seeds()
    with st.container(border=True):
        st.subheader("Make seeds")
        if seeds:
            scenario = st.selectbox("Scenario", list(seeds.scenarios), accept_new_options=True, key="seeded")
        else:
            scenario = st.text_input(
                "Scenario", placeholder="Name the kind of fact, such as takeover, and press Enter"
            )
        if scenario and scenario.strip():
            picker.pick(desk.workspace, scenario.strip())


def _act(survey: Survey, action: Action) -> None:
    match action.name:
        case "search":
            _search(action.value)
        case "more":
            st.session_state.hits_shown = len(survey.found.hits) + A_PAGE
        case "use":
            hit = survey.found.hits[int(action.value)]
            if picker.sentences().pop(hit.sentence.text, None) is None:
                picker.sentences()[hit.sentence.text] = _marks(hit)


def _marks(hit: Hit) -> list[Marked]:
    """The roles that the query named are marked already."""
    offset, roles = hit.sentence.start, hit.rule.pattern.roles
    spans = {slot: filler.matched for slot, filler in hit.slots.items() if slot in roles}
    return [Marked(roles[slot], span.start - offset, span.end - offset) for slot, span in spans.items()]


def _search(query: str | None = None) -> None:
    st.session_state.hits_shown = A_PAGE
    if query:
        st.session_state.query = query

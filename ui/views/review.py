"""Review: one card at a time."""

from functools import partial
from time import sleep
from typing import Any, Literal

import streamlit as st

from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.bootstrap.wording import counted
from seedbed.ui import navigation, reviewer
from seedbed.ui.card import review_card
from seedbed.ui.desk import Desk, Hand
from seedbed.ui.editor import edit
from seedbed.ui.highlight import Highlighter
from seedbed.ui.markup import button, meter, tag
from seedbed.ui.notices import flash, notice, show_flash, watch
from seedbed.ui.panel import Action, panel, redraw
from seedbed.workspace import Workspace
from seedbed.workspace.cards import Card

VERDICTS_A_LESSON = 10
SECONDS_TO_SEND = 0.05
"""The server sends a card from another thread, which has to wait while this one computes."""
DONE = {"accept": "Accepted", "reject": "Rejected", "skip": "Skipped"}
HINT = (
    "Accept a pattern if most of its examples are right. Press 1 to 5, or click, to mark those that are not."
)


def show(desk: Desk) -> None:
    if not navigation.has_reached(desk, "review"):
        return
    if asked := st.query_params.pop("card", None):
        st.session_state.editing = None
        _hold(desk, desk.workspace.cards([asked])[0])
    elif hand := st.session_state.get("hand") or desk.hands.get(reviewer.name()):
        st.session_state.hand = hand if desk.workspace.is_current(hand.dealt) else None
    st.session_state.ready = None
    _table(desk)


@st.fragment
def _table(desk: Desk) -> None:
    hand = st.session_state.get("hand") or _hold(desk, _next_card(desk))
    paint = Highlighter(desk.workspace.roles())
    if hand and st.session_state.get("editing") == hand.dealt.id:
        edit(desk.workspace, hand, paint, partial(_finish_editing, desk, hand))
        return
    _toolbar(desk)
    show_flash()
    if hand:
        wrong = desk.workspace.wrong_examples(hand.shown)
        card = review_card(hand.shown, paint, wrong, hand.shown.pattern != hand.dealt.pattern)
        panel("card", (card, tag("p.hint", HINT)), partial(_act, desk, hand), subject=hand.dealt.id)
        sleep(SECONDS_TO_SEND)
        st.session_state.ready = _next_card(desk, hand.dealt.id)  # while this one is being read
    else:
        _nothing_left(desk)


def _toolbar(desk: Desk) -> None:
    tallies = desk.workspace.tallies()
    chosen = [tally for tally in tallies if st.session_state.get("review-scenario") in (None, tally.scenario)]
    judged, waiting = sum(t.accepted + t.rejected for t in chosen), sum(t.waiting for t in chosen)
    news = (
        "Learning from your verdicts…" if desk.is_busy("learning") else st.session_state.get("last_verdict")
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        count = tag("span", tag("b", f"{judged:,}"), f" judged, {waiting:,} waiting")
        st.html(
            tag(
                "div.tally",
                tag("h1", "Review"),
                meter(judged / (judged + waiting or 1)),
                count,
                tag("span.hint", news),
            )
        )
        if len(tallies) > 1:
            st.selectbox(
                "Scenario",
                [tally.scenario for tally in tallies],
                index=None,
                placeholder="All scenarios",
                key="review-scenario",
                on_change=partial(_change_scenario, desk),
                label_visibility="collapsed",
                width=220,
                persist_state="session",
            )
        with st.popover("Options", icon=":material/tune:"):
            st.toggle(
                f"Learn again after every {VERDICTS_A_LESSON} verdicts",
                True,
                key="keeps_learning",
                help="It happens in the background, and never changes the card on screen.",
                persist_state="session",
            )
            reviewer.ask()


def _change_scenario(desk: Desk) -> None:
    _hold(desk, None)
    redraw("card")


def _nothing_left(desk: Desk) -> None:
    notice("done", "No card is waiting. More seeds or more documents would bring more.")
    panel("last-card", button("Undo", "undo", key="u"), lambda _: _undo(desk))
    watch(desk, "learning")
    if (fresh := desk.workspace.verdicts_since_learning()) and not desk.is_busy("learning"):
        st.button(
            f"Learn from the last {counted(fresh, 'verdict')}",
            type="primary",
            on_click=_learn,
            args=[desk],
        )
    navigation.link("results", "See the results")


def _act(desk: Desk, hand: Hand, action: Action) -> None:
    pattern = hand.shown.pattern
    match action.name:
        case "accept" | "reject" | "skip" as verdict:
            _judge(desk, hand, verdict, action.fields)
        case "undo":
            _undo(desk)
        case "edit":
            st.session_state.update(editing=hand.dealt.id, draft=hand.shown, part=None)
        case "restore":
            _hold(desk, hand.dealt)
        case "role":
            slot, _, role = action.value.partition("=")
            _hold(desk, hand.dealt, pattern.with_roles({slot: role}))
        case "new-role" if role := " ".join(action.value.split()):
            card = desk.workspace.add_role(hand.dealt, role)
            slot = min(pattern.slots, key=pattern.roles.__contains__)
            _hold(desk, card, pattern.with_roles({slot: role}))
        case "next-role":
            roles = [*hand.shown.roles, ""]
            following = dict(zip(["", *roles], roles, strict=False))
            role = following.get(pattern.nodes[action.value].role, roles[0])
            _hold(desk, hand.dealt, pattern.with_roles({action.value: role}))


def _judge(
    desk: Desk, hand: Hand, verdict: Literal["accept", "reject", "skip"], fields: dict[str, Any]
) -> None:
    desk.workspace.judge_card(
        hand.dealt,
        verdict,
        edited=hand.shown,
        wrong=[name for name in hand.shown.examples if fields.get(name)],
        comment=fields["comment"],
        reviewer=reviewer.name(),
    )
    st.session_state.last_verdict = f"{DONE[verdict]} the last card."
    _hold(desk, None)
    if verdict != "skip" and _is_time_to_learn(desk):
        _learn(desk)


def _is_time_to_learn(desk: Desk) -> bool:
    """Not after a run that failed: it would fail again, and the Learn page says why."""
    job = desk.jobs.get("learning")
    is_free = not (job and (job.is_running or job.error))
    is_wanted = st.session_state.get("keeps_learning", True)
    return is_free and is_wanted and desk.workspace.verdicts_since_learning() >= VERDICTS_A_LESSON


def _learn(desk: Desk) -> None:
    desk.start("learning", Workspace.learn_again)


def _undo(desk: Desk) -> None:
    if undone := desk.workspace.undo(reviewer=reviewer.name()):
        cards = desk.workspace.cards([undone.parent or undone.card, undone.card])
        _hold(desk, cards[0], cards[1].pattern)
        st.session_state.last_verdict = "Took back your last verdict."
    else:
        flash("info", "You have no verdict to take back.")


def _finish_editing(desk: Desk, hand: Hand, pattern: Pattern) -> None:
    st.session_state.editing = None
    _hold(desk, hand.dealt, pattern)


def _next_card(desk: Desk, *besides: str) -> Card | None:
    taken = [hand.dealt.id for name, hand in list(desk.hands.items()) if name != reviewer.name()]
    scenario, ready = st.session_state.get("review-scenario"), st.session_state.pop("ready", None)
    return desk.workspace.next_card(scenario, besides=[*taken, *besides], ready=ready)


def _hold(desk: Desk, card: Card | None, pattern: Pattern | None = None) -> Hand | None:
    hand = Hand(card, desk.workspace.edited(card, pattern or card.pattern)) if card else None
    st.session_state.hand = hand
    if hand:
        desk.hands[reviewer.name()] = hand
    else:
        desk.hands.pop(reviewer.name(), None)
    return hand

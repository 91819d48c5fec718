"""Whose name goes on the verdicts of this browser."""

from urllib.parse import quote, unquote

import streamlit as st

from seedbed.ui.desk import Desk

COOKIE = "seedbed-reviewer"
A_YEAR = 365 * 24 * 3600


def name() -> str:
    return st.session_state.reviewer


def is_known(desk: Desk) -> bool:
    """On a shared workbench, asks anyone new."""
    if not st.session_state.get("reviewer"):
        own = "" if desk.is_shared else desk.workspace.reviewer
        st.session_state.reviewer = unquote(st.context.cookies.get(COOKIE, "")) or own
    if not name():
        st.title("Who is reviewing?")
        st.caption("This workbench is shared. Your name goes on your verdicts.")
        ask()
    elif st.session_state.get("has_given_name"):
        cookie = f"{COOKIE}={quote(name(), safe='')}; Path=/; Max-Age={A_YEAR}; SameSite=Lax"
        with st.container(key="unseen"):
            st.html(f'<script>document.cookie = "{cookie}"</script>', unsafe_allow_javascript=True)
    return bool(name())


def ask() -> None:
    with st.form("reviewer-name", border=False, width=360):
        given = " ".join(st.text_input("Your name", name(), max_chars=80).split())
        if st.form_submit_button("Use this name", type="primary") and given:
            st.session_state.update(reviewer=given, has_given_name=True)
            st.rerun()

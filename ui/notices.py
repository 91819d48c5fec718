"""Messages to the user. They may quote the user's text, so none goes through st.error or st.toast."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Literal

import streamlit as st

from seedbed.bootstrap.errors import SeedbedError
from seedbed.ui.desk import Desk, Work
from seedbed.ui.markup import Content, meter, tag

type Tone = Literal["error", "warning", "done", "info"]


def notice(tone: Tone, *content: Content) -> None:
    st.html(tag(f"div.notice.{tone}", content, role="alert" if tone == "error" else "status"))


def heading(title: str, purpose: str) -> None:
    st.html(tag("header.page", tag("h1", title), tag("p", purpose)))


def flash(tone: Tone, message: str) -> None:
    """For a callback, which runs before the page is drawn."""
    st.session_state.flash = tone, message


def show_flash() -> None:
    """It floats, so that it is seen however far the page has been scrolled."""
    with st.container(key="flash"):
        if found := st.session_state.pop("flash", None):
            tone, message = found
            # The time makes the same message a new element, which shows afresh.
            st.html(tag(f"div.notice.flash.{tone}", message, role="alert", data_time=monotonic()))


@contextmanager
def flashing_errors() -> Iterator[None]:
    try:
        yield
    except SeedbedError as error:
        flash("error", str(error))


@contextmanager
def showing_errors() -> Iterator[None]:
    try:
        yield
    except SeedbedError as error:
        notice("error", str(error))


def watch(desk: Desk, work: Work) -> None:
    """Shows the progress of work under way, or why the last came to nothing."""
    job = desk.jobs.get(work)
    if job and job.is_running:
        _progress(desk, work)
    elif job and job.error:
        notice("error", job.error)
    elif job and job.is_cancelled:
        notice("info", "Cancelled. All that you had before is still there.")


@st.fragment(run_every=0.5)
def _progress(desk: Desk, work: Work) -> None:
    job = desk.jobs.get(work)
    if not job or not job.is_running:
        st.rerun()
    step, done, total = job.progress
    count = f"{done:,} of {total:,}" if total else f"{done:,}" if done else ""
    bar = meter(done / total) if total else tag("span.meter.endless", tag("span"))
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        st.html(tag("div.working", tag("p", tag("b", f"{step}… "), count), bar, role="status"))
        st.button("Cancel", key=f"cancel-{work}", on_click=job.cancel)

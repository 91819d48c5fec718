"""What every page starts with."""

from pathlib import Path

import streamlit as st

from seedbed.bootstrap.errors import SeedbedError
from seedbed.ui import navigation, reviewer
from seedbed.ui.desk import Desk
from seedbed.ui.notices import notice

STYLE = f"<style>{Path(__file__).with_name('style.css').read_text(encoding='utf-8')}</style>"
LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<path d="M16 28V16" stroke="#2f8760" stroke-width="2.6" stroke-linecap="round"/>
<path d="M16 20C8 21 3 16 3 9c8-1 13 3 13 11z" fill="#2f8760"/>
<path d="M16 16C15 8 20 3 29 3c1 8-4 14-13 13z" fill="#6bb98c"/></svg>"""


def show(desk: Desk) -> None:
    st.set_page_config(page_icon=LOGO, layout="wide")
    st.logo(LOGO)
    st.html(STYLE)
    if "token" in st.query_params:  # a cookie holds it now, and the address bar may be seen by others
        del st.query_params["token"]
    st.session_state.desk = desk
    page = st.navigation([navigation.page(name) for name in navigation.ICONS], position="top")
    st.set_page_config(page_title=f"{page.title} · Seedbed")
    if reviewer.is_known(desk):
        page.run()


def explain(error: Exception) -> bool:
    """Stands in for a traceback. Streamlit logs that to the terminal."""
    unexpected = (
        "This page ran into a fault. Your work is saved. Reload to go on; the terminal has the details."
    )
    notice("error", str(error) if isinstance(error, SeedbedError) else unexpected)
    return True

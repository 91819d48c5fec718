"""Long tables that can be sorted, and whose rows can be chosen. Their cells are plain text."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st

ROW_HEIGHT = 35


def choose_from[T](
    items: Sequence[T],
    columns: Mapping[str, Callable[[T], object]],
    identify: Callable[[T], str],
    *,
    many: bool = False,
    rows: int = 10,
    looks: Mapping[str, Any] | None = None,
) -> list[T]:
    """Streamlit remembers a choice by row number, so other items make another table, with none chosen."""
    event = st.dataframe(
        {name: [cell(item) for item in items] for name, cell in columns.items()},
        key=f"table-{hash((*columns, *map(identify, items)))}",
        on_select="rerun",
        selection_mode=["multi-row" if many else "single-row", "single-cell"],
        height=ROW_HEIGHT * (min(rows, len(items)) + 1) + 3,
        hide_index=True,
        column_config=looks,
        placeholder="",
    )
    chosen = event["selection"]["rows"] or [row for row, _ in event["selection"]["cells"]]
    return [items[row] for row in chosen]


def share_column(help: str | None = None) -> Any:
    return st.column_config.ProgressColumn(
        min_value=0, max_value=1, format="percent", step=0.01, color="#2f8760", help=help, width=110
    )


def holds(text: str, query: str) -> bool:
    return all(word in text.casefold() for word in query.casefold().split())

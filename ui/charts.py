"""Line charts whose series differ in dashes as well as in colour."""

from collections.abc import Mapping, Sequence

import streamlit as st

COLOURS = ["#3d9be0", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#6a6fdb", "#c9bd1e"]
MOST_DOTS = 40


def line_chart(
    series: Mapping[str, Sequence[tuple[float, float]]], x: str, y: str, *, are_shares: bool = False
) -> None:
    points = [{"name": name, "x": a, "y": b} for name, line in series.items() for a, b in line]
    number = ".0%" if are_shares else ",d"
    legend = {"title": None, "orient": "top", "symbolType": "stroke", "symbolSize": 400, "offset": 0}
    named = {"field": "name", "sort": list(series), "legend": legend if len(series) > 1 else None}
    spec = {
        "mark": {"type": "line", "point": max(map(len, series.values())) <= MOST_DOTS},
        "encoding": {
            "x": {
                "field": "x",
                "type": "quantitative",
                "title": x,
                "axis": {"tickMinStep": 1, "format": "d"},
            },
            "y": {"field": "y", "type": "quantitative", "title": y, "axis": {"format": number}},
            "color": named | {"scale": {"range": COLOURS}},
            "strokeDash": named,
            "tooltip": [
                {"field": "name"},
                {"field": "x", "title": x},
                {"field": "y", "title": y, "format": number},
            ],
        },
    }
    st.vega_lite_chart(points, spec, height=320, alt=f"{y}, by {x.lower()}")

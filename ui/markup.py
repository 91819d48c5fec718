"""HTML in which text stays text. Users' words go through here, since Streamlit would read Markdown."""

from collections.abc import Iterable

from markupsafe import Markup, escape

type Content = str | Iterable[Content] | None


def tag(selector: str, *content: Content, **attributes: object) -> Markup:
    """`tag("p.hint", "a < b", data_key="x")`. An attribute that is None or False is left out."""
    name, *classes = selector.split(".")
    written = Markup().join(
        Markup(' {}="{}"').format(key.replace("_", "-"), "" if value is True else value)
        for key, value in {"class": " ".join(classes) or None, **attributes}.items()
        if value is not None and value is not False
    )
    end = Markup() if name == "input" else Markup("</{}>").format(name)
    return Markup("<{}{}>{}{}").format(name, written, joined(content), end)


def joined(content: Content) -> Markup:
    if isinstance(content, str):
        return escape(content).replace("\n", Markup("&#10;"))  # st.html would strip each line's indent
    return Markup().join(map(joined, content or ()))


def button(
    label: Content,
    action: str,
    value: object = None,
    *,
    key: str = "",
    look: str = "plain",
    pressed: bool | None = None,
) -> Markup:
    """For a panel, which reports a click on it, or its key."""
    return tag(
        f"button.{look}",
        label,
        key and tag("kbd", key.upper(), aria_hidden="true"),
        type="button",
        data_action=action,
        data_value=value,
        data_key=key or None,
        aria_keyshortcuts=key or None,
        aria_pressed=None if pressed is None else str(pressed).lower(),
    )


def figures(*found: tuple[str, str]) -> Markup:
    """A row of large numbers, each over its caption."""
    return tag("div.figures", (tag("div", tag("b", number), tag("span", words)) for number, words in found))


def meter(share: float) -> Markup:
    return tag("span.meter", tag("span", style=f"width: {share:.1%}"))


def table(header: Iterable[str], rows: Iterable[Iterable[Content]]) -> Markup:
    head = tag("thead", tag("tr", (tag("th", name) for name in header)))
    return tag("table.plain", head, tag("tbody", (tag("tr", (tag("td", c) for c in row)) for row in rows)))

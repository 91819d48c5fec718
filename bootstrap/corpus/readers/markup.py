"""The paragraphs of a piece of HTML, for web pages, Markdown and e-mail alike."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from lxml import etree

from seedbed.bootstrap.corpus.readers.file import paragraphs

_BLOCK = re.compile(
    "address|article|aside|blockquote|body|button|caption|center|dd|details|dialog|div|dl|dt|fieldset"
    "|figcaption|figure|footer|form|h[1-6]|header|hr|legend|li|main|nav|ol|p|pre|section|summary|table|td|th|tr|ul"
)
_UNSEEN = {
    "title",
    "script",
    "style",
    "template",
    "svg",
    "select",
    "iframe",
    "noscript",
    "del",
    "s",
    "strike",
}
# As a tag, a role, an id or a class.
_FURNITURE = re.compile(
    "nav|navigation|navbar|menu|breadcrumbs?|aside|sidebar|complementary|contentinfo|button|dialog"
    "|cookies?(-(banner|notice|consent))?"
)
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_SPACE = re.compile(r"[ \t\r\n\f]+")
_BLANK_LINE = re.compile(r"\n\s*\n")


@dataclass(frozen=True)
class Block:
    text: str
    tag: str
    parent: int
    """Equal for blocks that lie side by side in one element."""
    is_link: bool
    is_furniture: bool
    """Whether the page marks it as a menu, a sidebar or the like."""


def html_text(html: str) -> str:
    return paragraphs(block.text for block in blocks(html))


def blocks(html: str) -> list[Block]:
    # With a target, no tree is built, so no depth of unclosed tags cuts the text short.
    parser = etree.HTMLParser(target=_Collector(), encoding="utf-8", huge_tree=True)
    parser.feed(html.encode(errors="replace") or b" ")
    return parser.close()


@dataclass(frozen=True)
class _Context:
    """What the open elements say of the text inside them."""

    tag: str = "body"
    block: int = 0
    parent: int = 0
    unseen: bool = False
    link: bool = False
    furniture: bool = False
    article: bool = False
    preformatted: bool = False


class _Collector:
    """Takes the events of lxml's parser."""

    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._open = [_Context()]
        self._pieces: list[str] = []
        self._linked = 0
        self._count = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        outer = self._open[-1]
        hidden = "hidden" in attributes or bool(_HIDDEN_STYLE.search(attributes.get("style", "")))
        names = {tag, *" ".join(attributes.get(key, "") for key in ("role", "id", "class")).split()}
        frames_page = not outer.article and not names.isdisjoint(("header", "footer", "banner"))
        furniture = _BLOCK.fullmatch(tag) and (frames_page or any(map(_FURNITURE.fullmatch, names)))
        context = replace(
            outer,
            unseen=outer.unseen or hidden or tag in _UNSEEN,
            link=outer.link or (tag == "a" and "href" in attributes),
            furniture=outer.furniture or (bool(furniture) and tag != "body"),
            article=outer.article or tag in ("article", "main"),
            preformatted=outer.preformatted or tag == "pre",
        )
        if _BLOCK.fullmatch(tag):
            self._end_block()
            self._count += 1
            context = replace(context, tag=tag, block=self._count, parent=outer.block)
        elif tag == "br":
            self._pieces.append("\n")
        self._open.append(context)

    def end(self, tag: str) -> None:
        if _BLOCK.fullmatch(tag):
            self._end_block()
        self._open.pop()

    def data(self, text: str) -> None:
        context = self._open[-1]
        if not context.unseen:
            self._pieces.append(text if context.preformatted else _SPACE.sub(" ", text))
            self._linked += context.link * len(text.strip())

    def close(self) -> list[Block]:
        self._end_block()
        return self._blocks

    def _end_block(self) -> None:
        context = self._open[-1]
        whole = "\n".join(_SPACE.sub(" ", line).strip() for line in "".join(self._pieces).split("\n"))
        is_link = self._linked > 0.7 * len(whole.strip())
        for text in filter(None, map(str.strip, _BLANK_LINE.split(whole))):
            self._blocks.append(Block(text, context.tag, context.parent, is_link, context.furniture))
        self._pieces, self._linked = [], 0

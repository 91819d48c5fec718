"""Web pages: the article, without menus.

Trafilatura finds where the article is. The text is then taken from the page itself, because
trafilatura drops short paragraphs, and sometimes the words after an inline tag.
"""

import warnings

from seedbed.bootstrap.corpus.readers.decoding import decode
from seedbed.bootstrap.corpus.readers.file import File, Found, paragraphs
from seedbed.bootstrap.corpus.readers.markup import Block, blocks

_OPENING = 40
"""How many characters identify a paragraph."""
_SEARCHED = range(1000, 500_000)
"""In less text, finding the article is guesswork. In more, menus hardly count and trafilatura is slow."""


def read(file: File) -> Found:
    html = decode(file.data)
    page = blocks(html)
    content = [block for block in page if not block.is_furniture or block.tag == "h1"]
    if all(block.is_furniture for block in content):
        content = page
    length = sum(len(block.text) for block in content)
    article = _article(content, _article_openings(html)) if length in _SEARCHED else []
    kept = article or [block for block in content if not _is_menu_item(block)]
    yield file.document(paragraphs(block.text for block in kept))


def _article_openings(html: str) -> set[str]:
    with warnings.catch_warnings(action="ignore"):  # about its downloader's optional parts
        import trafilatura

    text = trafilatura.extract(html, include_comments=False) or ""
    return {_opening(line) for line in text.splitlines()} - {""}


def _opening(text: str) -> str:
    return "".join(filter(str.isalnum, text[: 3 * _OPENING]))[:_OPENING]


def _article(content: list[Block], openings: set[str]) -> list[Block]:
    """The headline, and all from the first paragraph of the article to the last of those beside it."""
    found = [block for block in content if _opening(block.text) in openings and not _is_menu_item(block)]
    homes = {(block.parent, block.tag) for block in found}
    inside = [index for index, block in enumerate(content) if (block.parent, block.tag) in homes]
    if not inside:
        return []
    first, last = inside[0], inside[-1]
    body = [block for block in content[first : last + 1] if not _is_menu_item(block)]
    if any(block.tag == "h1" for block in body):
        return body
    headline = max((index for index in range(first) if content[index].tag == "h1"), default=first)
    lead = [block for block in content[headline:first] if block.tag in ("h1", "h2", "p")]
    return [block for block in lead if not _is_menu_item(block)] + body


def _is_menu_item(block: Block) -> bool:
    return block.is_link and block.tag != "h1" and not (block.tag == "p" and block.text.endswith("."))

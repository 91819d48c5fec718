"""Markdown: the text that it shows, without its markup."""

import re

from markdown_it import MarkdownIt

from seedbed.bootstrap.corpus.readers.decoding import decode
from seedbed.bootstrap.corpus.readers.file import File, Found, storable
from seedbed.bootstrap.corpus.readers.markup import html_text

_FRONT_MATTER = re.compile(r"---\r?\n([\w-]+:.*?)\n(?:---|\.\.\.)\r?(?:\n|\Z)", re.DOTALL)
_FIELD = re.compile(r"^([\w-]+): +(.+)", re.MULTILINE)


def read(file: File) -> Found:
    text = storable(decode(file.data))
    fields = {}
    if front := _FRONT_MATTER.match(text):
        fields = {name: value.strip().strip("\"'") for name, value in _FIELD.findall(front[1])}
        text = text[front.end() :]
    html = MarkdownIt("js-default", {"html": True}).render(text)
    yield file.document(html_text(html), fields=fields)

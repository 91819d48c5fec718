"""When a filler counts as the same as an answer."""

import re
from collections.abc import Callable

from seedbed.bootstrap.extraction.hits import ARTICLES

type Key = Callable[[str], str]
AFTER_HEAD = re.compile(r"[,(\[]| (?:at|for|from|in|of|on|that|to|which|who|with) ")


def whole_phrase(text: str) -> str:
    return " ".join(word for word in re.findall(r"\w+", text.lower()) if word not in ARTICLES)


def head_word(text: str) -> str:
    """ "members" in "the members of the front". It uses no parser, since an answer is only a string."""
    phrase = " ".join(text.lower().split())
    core = AFTER_HEAD.split(phrase)[0].strip() or phrase
    return [phrase, *re.findall(r"\w+", re.sub(r"['’]s\b", "", core))][-1]


KEYS: dict[str, Key] = {"head": head_word, "exact": whole_phrase}

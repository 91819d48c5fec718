"""Mends the tagger's names: trims their edges, and recovers those that it missed."""

from itertools import groupby

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.word import Sentence, Word, mark_name

UNKNOWN = "NAME"
"""The label of a name of no known kind."""
AMOUNTS = {"DATE", "TIME", "MONEY", "PERCENT", "QUANTITY", "CARDINAL", "ORDINAL"}


def mend_names(sentences: list[Sentence]) -> None:
    for sentence in sentences:
        for name in [word.name for word in sentence if word.label and word.name]:
            if name.label not in AMOUNTS:
                _trim(name.words, name.label)
        for missed, run in groupby(sentence, _is_missed):
            if missed:
                mark_name(list(run), UNKNOWN)


def _trim(words: list[Word], label: str) -> None:
    first, last = 0, len(words)
    while first < last and (words[first].lower == "the" or words[first].pos is Pos.PUNCTUATION):
        first += 1
    while first < last and (words[last - 1].tag == "POS" or words[last - 1].pos is Pos.PUNCTUATION):
        last -= 1
    if last - first < len(words):
        for word in words:
            word.name = None
        if first < last:
            mark_name(words[first:last], label)


def _is_missed(word: Word) -> bool:
    return word.pos is Pos.NAME and word.name is None and word.text[0].isupper()

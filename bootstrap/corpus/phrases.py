"""Finds the words that can fill a role, and how far each one's phrase reaches."""

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.word import Sentence, Word

MODIFIERS = {"det", "predet", "poss", "amod", "compound", "nummod", "nmod", "quantmod"}
LONGEST_PHRASE = 12


def mark_phrases(sentence: Sentence) -> None:
    for word in sentence:
        if word.name and word.name.head is word:
            word.phrase = _with_currency(word.name.words[0], sentence), word.name.words[-1]
        elif word.name is None and _is_nominal(word):
            word.phrase = _first_word(word, sentence), word


def _is_nominal(word: Word) -> bool:
    if word.pos is Pos.NUMBER:
        return word.dep not in MODIFIERS
    return word.pos in (Pos.NOUN, Pos.NAME) and any(map(str.isalnum, word.text))


def _with_currency(first: Word, sentence: Sentence) -> Word:
    place = first.index - sentence[0].index
    return sentence[place - 1] if place > 0 and sentence[place - 1].tag == "$" else first


def _first_word(head: Word, sentence: Sentence) -> Word:
    first = head
    while before := [
        child for child in first.children if child.index < first.index and _modifies(child, head)
    ]:
        if head.index - before[0].index >= LONGEST_PHRASE:
            break
        first = before[0]
    words = sentence[first.index - sentence[0].index : head.index - sentence[0].index + 1]
    return next(word for word in words if word.pos is not Pos.PUNCTUATION)


def _modifies(child: Word, head: Word) -> bool:
    return child.dep in MODIFIERS or (child.head is not head and child.dep in ("npadvmod", "advmod"))

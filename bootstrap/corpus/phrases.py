"""Finds the words that can fill a role, and how far each one's phrase reaches."""

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.repairs import RELATION_OF_PARTICIPLE
from seedbed.bootstrap.corpus.word import Sentence, Word, beside, is_hyphen
from seedbed.bootstrap.language.morphology import words
from seedbed.bootstrap.language.name_words import POSTS

MODIFIERS = words("amod compound nummod nmod quantmod")
ARTICLES = words("a an the")
COMMENTS = words("""
    additional alleged apparent certain few further many more most multiple numerous other own possible
    potential presumed probable reported resultant resulting same several subsequent such various
""")
"""These say how the text comes to mention a thing, and not what it is."""
INCOMPLETE = POSTS | words("loss lack absence")
"""Nouns that say little without their *of*: "head of sales", "loss of vision"."""
LONGEST_PHRASE = 12


def mark_phrases(sentence: Sentence) -> None:
    for word in sentence:
        if word.name:
            if word.name.head is word:
                word.phrase = word.name.words[0], word.name.words[-1]
        elif word.pos is Pos.NOUN or word.pos is Pos.NAME:
            if word.lower.isalpha() or any(map(str.isalnum, word.text)):
                word.phrase = _first_word(word, sentence), _last_word(word, sentence)
        elif word.pos is Pos.NUMBER and word.dep not in MODIFIERS:
            word.phrase = word, word


def _first_word(head: Word, sentence: Sentence) -> Word:
    """Goes leftwards word by word, since the tree is often wrong inside a long phrase."""
    first = head
    while head.index - first.index < LONGEST_PHRASE:
        word = beside(sentence, first, -1)
        if word.lower in ARTICLES and word.dep == "det":
            return word if head.dep not in MODIFIERS else first
        if is_hyphen(sentence, word):
            word = beside(sentence, word, -1)
        elif word.tag == "POS" or (word.lower in (",", "and") and _joins_adjectives(word, head, sentence)):
            word = beside(sentence, word, -1)
            if word.index < 0 or word.pos is Pos.PUNCTUATION:
                break
        elif not _modifies(word, head, sentence):
            break
        first = word.name.words[0] if word.name and word.name.words[0].index >= sentence[0].index else word
    return first


def _modifies(word: Word, head: Word, sentence: Sentence) -> bool:
    if word.lower in RELATION_OF_PARTICIPLE and is_hyphen(sentence, beside(sentence, word, -1)):
        return False
    if word.lower == "new" and head.lower in POSTS:
        return False
    if word.lower in COMMENTS or word.pos is Pos.PUNCTUATION or word.pos is Pos.PRONOUN:
        return False
    top = word.whole
    if top.dep == "advmod":
        return top.head is not None and top.head.dep == "amod" and top.head.index == word.index + 1
    is_before_its_head = top.head is not None and top.head.index > word.index
    return (top.dep in MODIFIERS and is_before_its_head) or (
        word.tag == "JJ" and word.dep not in ("acomp", "oprd")
    )


def _joins_adjectives(word: Word, head: Word, sentence: Sentence) -> bool:
    before, after = beside(sentence, word, -1), beside(sentence, word, 1)
    return before.dep == "amod" and before.head is head and after is not head and before.lower not in COMMENTS


def _last_word(head: Word, sentence: Sentence) -> Word:
    after = beside(sentence, head, 1)
    if after.lower == "of" and head.lemma in INCOMPLETE:
        for noun in after.having("pobj"):
            is_bare = noun.name is None and noun.pos is Pos.NOUN and not noun.having("det", "poss", "nummod")
            if (
                is_bare
                and after.index < noun.index <= after.index + 3
                and not any(c.name for c in noun.children)
            ):
                return noun
    elif (
        after.head is head
        and after.dep in ("nummod", "appos")
        and len(after.text) <= 2
        and after.text.isalnum()
    ):
        return after  # "type 2", "vitamin A"
    return head

"""Mends the parts of speech that the tagger gets wrong again and again."""

from spacy.lang.en.stop_words import STOP_WORDS

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.word import Sentence, Word, beside, drop_full_stop, unite, unmark
from seedbed.bootstrap.language.morphology import parts_of_speech, words
from seedbed.bootstrap.language.name_words import label_of_noun

ARGUMENTS = words("nsubj nsubjpass dobj pobj appos conj")
DOUBTFUL_TAGS = words("JJ RB FW ADD XX UH VB VBP VBG")


def mend_tags(sentence: Sentence) -> None:
    for word in sentence:
        if word.tag in DOUBTFUL_TAGS:
            if word.tag != "JJ" and word.text.istitle() and _can_only_be_noun(word):
                word.pos, word.tag, word.lemma = Pos.NAME, "NNP", word.lower
            elif word.dep in ARGUMENTS and _is_noun(word):
                make_noun(word)
        elif len(word.text) <= 2 and word.text.isupper() and word.text[1:] in ("", "."):
            _mend_letter(word, sentence)


def make_noun(word: Word) -> None:
    word.pos, word.tag, word.lemma = Pos.NOUN, "NN", word.lower


def _can_only_be_noun(word: Word) -> bool:
    looks_otherwise = word.lower.endswith(("ly", "al", "ic", "ous", "ive", "ing")) or word.lower in STOP_WORDS
    return len(word.lower) > 3 and parts_of_speech(word.lower) in ("", "n") and not looks_otherwise


def _is_noun(word: Word) -> bool:
    """A rare noun is often taken for something else, although it stands where only a noun can."""
    is_beside_noun = word.dep == "conj" and word.head is not None and word.head.pos is Pos.NOUN
    if word.tag == "VBG" or (word.tag == "JJ" and (is_beside_noun or word.dep == "dobj")):
        is_placed = is_beside_noun or word.dep in ("pobj", "dobj", "nsubj")
        is_bare = not word.having("dobj", "aux", "advmod", "nsubj") and word.lower not in STOP_WORDS
        if is_placed and is_bare and "n" in parts_of_speech(word.lower):
            return True
    return (word.dep != "conj" or is_beside_noun) and _can_only_be_noun(word)


def _mend_letter(letter: Word, sentence: Sentence) -> None:
    """The letter of "vitamin A." is no initial, and its full stop is the sentence's."""
    noun, after = beside(sentence, letter, -1), beside(sentence, letter, 1)
    is_initial = after.text[:1].isupper() and after.lower not in STOP_WORDS
    if (
        noun.pos is not Pos.NOUN
        or is_initial
        or letter.text == "I"
        or after.lower == "-"
        or label_of_noun(noun.lemma)
    ):
        return
    if letter.name and len(letter.name.words) == 1:
        unmark(letter.name)
    if letter.name is None and noun.name is None:
        drop_full_stop(letter)
        letter.pos, letter.tag = Pos.OTHER, "SYM"
        unite([noun, letter], noun)
        letter.dep = "nummod"

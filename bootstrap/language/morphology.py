"""Dictionary forms of words, and the verbs behind nouns.

Each answer depends on the word alone. That is faster than spaCy's lemmatizer, and tells without
parsing which texts cannot hold a pattern's words.
"""

import re
from functools import lru_cache

from seedbed.bootstrap.language.wordnet import REMEMBERED_WORDS, wordnet

ENDINGS = {
    "n": (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man")),
    "v": (
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("ied", "y"),
        ("ed", ""),
        ("d", ""),
        ("ing", ""),
        ("ing", "e"),
    ),
}
GUESSES = {
    "n": ((re.compile(r"(?<=..)ies$"), "y"), (re.compile(r"(?<=.)(ss|x|sh)es$"), r"\1")),
    "v": (
        (re.compile(r"(?<=..)ie[sd]$"), "y"),
        (re.compile(r"(?<=.)(ss|x|sh|ch)es$"), r"\1"),
        (re.compile(r"(?<=..)([^eo]at|i[sz]|[cv])(?:ed|ing)$"), r"\1e"),
        (re.compile(r"(?<=..)([bgmnpt])\1(?:ed|ing)$"), r"\1"),
    ),
}
"""For words that WordNet lacks, where dropping the ending is not enough, as in *exfiltrated*."""
CONTRACTIONS = {"'s": "be", "'re": "be", "'m": "be", "'ve": "have", "'d": "have"}
EVENTS = frozenset({"event.n.01", "process.n.06"})
THINGS = frozenset({"group.n.01", "object.n.01", "matter.n.03"})
EVENT_ENDINGS = (("ment", ""), ("ation", ""), ("ation", "e"), ("ion", ""), ("ion", "e"), ("al", "e"))
UNLINKED_EVENTS = {
    "sale": "sell",
    "theft": "steal",
    "choice": "choose",
    "release": "release",
    "launch": "launch",
}
"""Common ones that WordNet does not lead to their verbs."""
MOSTLY_A_NOUN = 7
"""Times commoner than the verb of the same spelling. Whoever has a career does not career."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


@lru_cache(REMEMBERED_WORDS)
def stem(form: str, pos: str) -> str:
    """The dictionary form of an inflected noun or verb, given in lower case."""
    if pos == "v" and form in CONTRACTIONS:
        return CONTRACTIONS[form]
    regular = [form.removesuffix(old) + new for old, new in ENDINGS[pos] if form.endswith(old)]
    irregular = wordnet().irregular_stems(form, pos)
    known = [word for word in irregular or regular if wordnet().senses(word, pos)]
    if pos == "n" and irregular and wordnet().senses(form, pos):
        known.append(form)  # "data" and "media" are words of their own
    if known:
        return max(known, key=lambda word: (frequency(word, pos), len(word) if pos == "v" else 0))
    if wordnet().senses(form, pos) or not regular:
        return form
    for ending, replacement in GUESSES[pos]:
        if ending.search(form):
            return ending.sub(replacement, form)
    return regular[0] or form


def stems(form: str) -> set[str]:
    """Every dictionary form that a word might have, whatever its tag."""
    return {form, stem(form, "n"), stem(form, "v")}


def is_word(form: str) -> bool:
    return any(wordnet().senses(word, pos) for word in stems(form) for pos in "nvar")


@lru_cache(REMEMBERED_WORDS)
def parts_of_speech(form: str) -> str:
    """WordNet's letters for all that a word can be."""
    return "".join(pos for pos in "nvar" if wordnet().senses(stem(form, pos) if pos in "nv" else form, pos))


def frequency(word: str, pos: str) -> int:
    return sum(sense.count for sense in wordnet().senses(word, pos))


@lru_cache(REMEMBERED_WORDS)
def verb_of(noun: str) -> str | None:
    """The verb whose event a noun names: *appoint* for *appointment*, but none for *government*."""
    if noun in UNLINKED_EVENTS:
        return UNLINKED_EVENTS[noun]
    senses = [sense for sense in wordnet().senses(noun, "n") if not sense.is_name]
    if not senses or THINGS & wordnet().ancestors(senses[0].synset):
        return None
    events = [sense for sense in senses[:3] if EVENTS & wordnet().ancestors(sense.synset)]
    if not events:
        return None
    linked = [entry[:-2].replace("_", " ") for entry in events[0].derived if entry.endswith(".v")]
    # WordNet lacks many regular links.
    guessed = [noun.removesuffix(old) + new for old, new in EVENT_ENDINGS if noun.endswith(old)]
    if frequency(noun, "n") < MOSTLY_A_NOUN * (frequency(stem(noun, "v"), "v") + 1):
        guessed.append(stem(noun, "v"))
    verbs = [verb for verb in linked or guessed if wordnet().senses(verb, "v")]
    return max(verbs, key=lambda verb: frequency(verb, "v"), default=None)

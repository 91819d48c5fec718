"""Points each short name at the full one: "Acme" at "Acme Holdings Inc.", "VPA" at "valproic acid"."""

from collections import defaultdict

from seedbed.bootstrap.corpus.amounts import AMOUNTS
from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.names import UNKNOWN
from seedbed.bootstrap.corpus.word import (
    ADJECTIVAL,
    PLACES,
    Key,
    Name,
    Sentence,
    Word,
    beside,
    stretch,
    unmark,
)
from seedbed.bootstrap.language.given_names import FEMALE, MALE, is_given_name, unaccented
from seedbed.bootstrap.language.morphology import words
from seedbed.bootstrap.language.name_words import (
    COMPANY_WORDS,
    FEMALE_HONORIFICS,
    LEGAL_FORMS,
    MALE_HONORIFICS,
    is_common_word,
    label_of_instance,
)

SMALL_WORDS = words("of for and the on de del la 's &")
LONGEST_ACRONYM = 10
HEADLINE_WORDS = 30
MOST_NAMESAKES = 20
"""A word in more full names than this picks out none of them."""


def link_aliases(sentences: list[Sentence]) -> None:
    names: dict[Key, list[tuple[Name, Sentence]]] = defaultdict(list)
    defined: dict[str, Word] = {}
    for sentence in sentences:
        for word in sentence:
            if word.name and word.name.head is word and word.name.label not in AMOUNTS:
                names[word.name.key].append((word.name, sentence))
            elif word.lower == "(" and (pair := _definition(word, sentence)):
                defined.setdefault(pair[0].text, pair[1])
    names.pop((), None)
    firsts = {key: found[0][0] for key, found in names.items()}
    holding: dict[str, list[Key]] = defaultdict(list)
    for key, name in firsts.items():
        if len(key) > 1 and name.label in ("PERSON", "ORG"):
            for part in {*key, _initials(key)}:
                holding[part].append(key)
    for key, found in names.items():
        fuller = [full for full in holding.get(key[0], [])[:MOST_NAMESAKES] if _shortens(key, full, firsts)]
        if fuller and len(holding[key[0]]) <= MOST_NAMESAKES:
            for name, sentence in found:
                _link(name, [full for full in fuller if _agrees(name, firsts[full], sentence)], firsts)
    if defined:
        _link_acronyms(sentences, defined)


def gender_of(name: Name, sentence: Sentence) -> str:
    """ "m", "f", or "" where nothing tells."""
    title, given = beside(sentence, name.words[0], -1).bare, unaccented(name.words[0].lower)
    if title in MALE_HONORIFICS or title in FEMALE_HONORIFICS:
        return "m" if title in MALE_HONORIFICS else "f"
    return _gender_of_given(given) if len(name.words) > 1 else ""


def _gender_of_given(given: str) -> str:
    return "m" if given in MALE else "f" if given in FEMALE else ""


def _agrees(short: Name, full: Name, sentence: Sentence) -> bool:
    """Mrs Roe is not John Roe."""
    return {gender_of(short, sentence), _gender_of_given(unaccented(full.words[0].lower))} != {"m", "f"}


def _link(name: Name, fuller: list[Key], firsts: dict[Key, Name]) -> None:
    """Only if all the fuller names are one entity's."""
    best = max(fuller, key=len, default=None)
    if best and all(other == best or _shortens(other, best, firsts) for other in fuller):
        name.head.referent, name.label = firsts[best].head, firsts[best].label


def _initials(key: Key) -> str:
    return "".join(word[:1] for word in key if word not in SMALL_WORDS and word not in LEGAL_FORMS)


def _shortens(short: Key, full: Key, firsts: dict[Key, Name]) -> bool:
    one, other = firsts[short], firsts[full]
    if len(short) >= len(full) or one.label in ADJECTIVAL:
        return False
    if other.label == "PERSON":
        remaining = iter(full)
        is_personal = short != full[:1] or is_given_name(short[0]) or not is_common_word(short[0])
        return one.label in ("PERSON", UNKNOWN) and is_personal and all(word in remaining for word in short)
    if len(short) == 1 and one.head.text.isupper() and len(short[0]) > 2 and short[0] == _initials(full):
        return True
    if full[: len(short)] != short or (one.label in PLACES and label_of_instance(" ".join(short))):
        return False
    # "Acme Security" is another thing than an Acme that the text had named long before.
    is_introduced = other.head.index < one.head.index + HEADLINE_WORDS
    rest = set(full[len(short) :])
    is_company = rest <= COMPANY_WORDS or (full[-1] in LEGAL_FORMS and one.label not in PLACES)
    return rest <= LEGAL_FORMS or (is_introduced and is_company)


def _definition(bracket: Word, sentence: Sentence) -> tuple[Word, Word] | None:
    """The acronym and the head of its long form, in "long form (LF)" or "LF (Long Form)"."""
    before, inside = beside(sentence, bracket, -1), beside(sentence, bracket, 1)
    if _is_acronym(inside) and beside(sentence, inside, 1).lower in (")", ",", ";"):
        short, long = inside, before.whole
    elif _is_acronym(before) and inside.name and beside(sentence, inside.name.words[-1], 1).lower == ")":
        short, long = before, inside.whole
    else:
        return None
    if long.phrase is None or long.label in AMOUNTS or long.label in ("GPE", "PERSON"):
        return None
    if long.name:
        letters = set(_initials(long.name.key))
        is_translated = len(letters) > 1 and long.label == "ORG" and not letters.isdisjoint(short.lower)
        is_symbol = long.label in ("ORG", UNKNOWN) and long.name.words[0].text[0] == short.text[0]
        is_loose_fit = (is_translated or is_symbol) and label_of_instance(short.lower) != "GPE"
        return (short, long) if is_loose_fit or _first_spelling(short, long.name.words) else None
    first = _first_spelling(short, stretch(sentence, long.phrase[0], before))
    if first is None:
        return None
    long.phrase = first, before
    return short, long


def _is_acronym(word: Word) -> bool:
    return 1 < len(word.text) <= LONGEST_ACRONYM and 2 * sum(map(str.isupper, word.text)) >= len(word.text)


def _first_spelling(acronym: Word, long: list[Word]) -> Word | None:
    """The last word from which on the long form holds the acronym's letters in order."""
    letters = [letter for letter in acronym.text.removesuffix("s").lower() if letter.isalnum()]
    for place in reversed(range(len(long))):
        remaining = iter("".join(word.lower for word in long[place:]))
        opens = long[place].lower[0] == letters[0] and long[place].lower != acronym.lower
        if opens and all(letter in remaining for letter in letters):
            return long[place]
    return None


def _link_acronyms(sentences: list[Sentence], defined: dict[str, Word]) -> None:
    for sentence in sentences:
        for word in sentence:
            long = defined.get(word.text)
            if long is None or (word.name and len(word.name.words) > 1):
                continue
            word.referent, word.phrase = long.referent or long, (word, word)
            if word.name and long.name:
                word.name.label = long.name.label = word.label if long.label == UNKNOWN else long.label
            elif word.name:
                unmark(word.name)
                word.pos = Pos.NOUN

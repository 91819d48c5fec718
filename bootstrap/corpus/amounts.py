"""Makes each sum of money and each date one whole name, and hangs it where it belongs."""

import re

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.word import (
    Sentence,
    Word,
    attach,
    beside,
    drop_full_stop,
    mark_name,
    stretch,
    unite,
    unmark,
)
from seedbed.bootstrap.language.morphology import words
from seedbed.bootstrap.language.name_words import MONTHS, WEEKDAYS

AMOUNTS = words("DATE TIME MONEY PERCENT QUANTITY CARDINAL ORDINAL")
SIGN = re.compile(r"[a-z]{0,2}[$£€¥₹₩₿]|usd|eur|gbp|jpy|chf|cad|aud|cny|inr|rmb|btc|rs\.?")
FIGURE = re.compile(r"\d[\d,.]*(?:k|m|mn|mm|b|bn|tn)?")
SCALES = words("k m mn mm b bn tn mln bln hundred thousand million billion trillion lakh crore")
CURRENCIES = words("""
    dollar euro yen yuan franc peso rupee rouble ruble krona kronor krone kroner cent pence bitcoin btc
    dlrs usd eur gbp jpy chf
""")
QUALIFIERS = words(
    "about almost approximately around nearly roughly some just only least most than more less over"
)
DAY = re.compile(r"(?:[0-2]?\d|3[01])(?:st|nd|rd|th)?")
YEAR = re.compile(r"[12]\d{3}")
ISO_DATE = re.compile(r"[12]\d{3} - [01]\d - [0-3]\d")
CHANGING = words("climb decline drop fall gain grow increase jump rise slip")
PAYING = words("pay owe award fine charge give offer lend loan cost send grant bill promise earn")


def mark_amounts(sentence: Sentence) -> None:
    done = -1
    for word in [word for word in sentence if word.pos is Pos.NUMBER or word.text[0].isdigit()]:
        if word.index <= done:
            continue
        if found := _money(sentence, word):
            _mark(found, "MONEY")
            _hang(found, sentence)
        elif found := _percentage(sentence, word):
            _mark(found, "PERCENT")
            _hang(found, sentence)
        elif (found := _date(sentence, word)) and not _is_inside_date(found):
            _mark(found, "DATE")
        done = found[-1].index if found else done


def _money(sentence: Sentence, number: Word) -> list[Word]:
    last = number
    while beside(sentence, last, 1).bare in SCALES and last.index - number.index < 3:
        last = beside(sentence, last, 1)
    sign, after = beside(sentence, number, -1), beside(sentence, last, 1)
    first = sign if SIGN.fullmatch(sign.lower) else number
    if (
        first is sign
        and beside(sentence, sign, -1).end == sign.start
        and beside(sentence, sign, -1).text.isupper()
    ):
        first = beside(sentence, sign, -1)  # HK$
    if after.lemma in CURRENCIES or after.lower in CURRENCIES or (after.lower == "€" and first is number):
        last = after
    elif first is number:
        return []
    if first is number and not FIGURE.fullmatch(number.lower):
        return []
    drop_full_stop(last)
    return stretch(sentence, first, last)


def _percentage(sentence: Sentence, number: Word) -> list[Word]:
    after = beside(sentence, number, 1)
    is_plain = FIGURE.fullmatch(number.lower) and beside(sentence, number, -1).lower != "-"
    return [number, after] if after.lower in ("%", "percent") and is_plain else []


def _date(sentence: Sentence, number: Word) -> list[Word]:
    def at(step: int) -> Word:
        return beside(sentence, number, step)

    def is_month(step: int) -> bool:
        return at(step).bare in MONTHS and at(step).text[0].isupper()

    if at(1).lower == "-" and ISO_DATE.fullmatch(" ".join(at(step).lower for step in range(5))):
        return stretch(sentence, number, at(4))
    is_day = DAY.fullmatch(number.lower)
    if is_day and (is_month(1) or (at(1).lower == "of" and is_month(2))):
        first, last = 0, 1 + (at(1).lower == "of")
    elif is_month(-1) and (is_day or YEAR.fullmatch(number.lower)):
        first, last = -1, 0
    else:
        return []
    year = last + 1 + (at(last + 1).lower == ",")
    if is_day and YEAR.fullmatch(at(year).lower):
        last = year
    weekday = first - 1 - (at(first - 1).lower == ",")
    return stretch(sentence, at(weekday if at(weekday).lower in WEEKDAYS else first), at(last))


def _is_inside_date(found: list[Word]) -> bool:
    name = found[0].name
    return name is not None and name.label == "DATE" and name is found[-1].name


def _mark(found: list[Word], label: str) -> None:
    """What is left of a longer name stays one: the "Roe" of "Roe $40,000"."""
    for name in dict.fromkeys(word.name for word in found if word.name):
        unmark(name)
        rest = [word for word in name.words if word.index < found[0].index]
        if rest and name.label not in AMOUNTS:
            mark_name(rest, name.label)
    head = next((word for word in reversed(found) if word.pos is not Pos.PUNCTUATION), found[-1])
    head.pos = head.pos if head.pos is Pos.NOUN else Pos.NUMBER
    unite(found, head)
    mark_name(found, label)


def _hang(amount: list[Word], sentence: Sentence) -> None:
    """The parser often takes "by $1m to $5m" for one range, and "Roe $40,000" for one phrase."""
    head, before = amount[-1], _before(amount[0], sentence)
    if before.lower == "to" and (other := beside(sentence, before, -1)).label in ("MONEY", "PERCENT"):
        _part(other, before, head, sentence)
    elif before.pos in (Pos.NAME, Pos.NOUN, Pos.PRONOUN) and not _modifies_next(head, sentence):
        verbs = (beside(sentence, before, -step) for step in range(1, 6))
        verb = next((word for word in verbs if word.pos in (Pos.VERB, Pos.OTHER) and word.tag != "DT"), None)
        if verb and verb.pos is Pos.VERB and verb.lemma in PAYING:
            attach(head, verb, "dobj")
            attach(before.whole, verb, "dative")
    if head.dep == "dobj" and head.head:  # one pays a sum *for* something
        for preposition in head.having("prep"):
            if preposition.lower in ("for", "to", "from"):
                attach(preposition, head.head, "prep")


def _part(first: Word, to: Word, second: Word, sentence: Sentence) -> None:
    """Two amounts are a change after "by", "from" or a percentage, and otherwise a range."""
    assert first.name
    opener = _before(first.name.words[0], sentence)
    verb = next((word for word in second.ancestors() if word.pos is Pos.VERB), None)
    if verb and opener.lower in ("by", "from"):
        attach(opener, verb, "prep")
        attach(first, opener, "pobj")
    elif verb is opener and (first.label != second.label or opener.lemma in CHANGING):
        attach(first, opener, "dobj")
    else:
        if first.head is second:
            attach(first, second, "conj")
        return
    attach(to, verb or opener, "prep")
    attach(second, to, "pobj")


def _before(first: Word, sentence: Sentence) -> Word:
    word = beside(sentence, first, -1)
    while word.lower in QUALIFIERS:
        word = beside(sentence, word, -1)
    return word


def _modifies_next(head: Word, sentence: Sentence) -> bool:
    return beside(sentence, head, 1).pos is Pos.NOUN and head.head is beside(sentence, head, 1)

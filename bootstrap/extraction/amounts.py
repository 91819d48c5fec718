"""The value and currency of an amount, as English writes it: "$1.2 million", "£40k", "five euros"."""

import re
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple

SCALES = {
    "hundred": 10**2,
    **dict.fromkeys(("k", "thousand"), 10**3),
    "lakh": 10**5,
    **dict.fromkeys(("m", "mm", "mn", "mln", "mil", "million"), 10**6),
    "crore": 10**7,
    **dict.fromkeys(("b", "bn", "bln", "billion"), 10**9),
    **dict.fromkeys(("t", "tn", "trn", "trillion"), 10**12),
}
EVERYDAY_NAMES = {
    "USD": ("us$", "u.s.$", "dollar", "dollars", "dlrs", "u.s. dollars"),
    "GBP": ("pound", "pounds", "sterling", "pounds sterling"),
    "CAD": ("c$",),
    "AUD": ("au$",),
    "SGD": ("s$",),
    "CNY": ("renminbi", "rmb"),
    "BTC": ("₿", "btc", "bitcoin", "bitcoins"),
}
"""Those that Unicode's locale data lacks."""
HUNDREDTHS = {"cent": "USD", "cents": "USD", "¢": "USD", "penny": "GBP", "pence": "GBP", "p": "GBP"}
VAGUE = re.compile(
    r"\b(?:several|few|many|multi\w*|couple|dozens?|tens|\w+(?:ions|sands|dreds)(?= of\b)|half|quarters?|"
    r"thirds?|percent|per cent|minus|negative)\b|%"
)
NUMERAL = r"\d{1,3}(?: \d{3})+\b|\d+(?:[.,]\d+)*|\.\d+"
TOKEN = re.compile(rf"{NUMERAL}|[a-z.]*\$|cn¥|[a-z]\.[a-z]\.|[^\W\d_]+|\S")
LONGEST_NAME = 3
"""Words, as in "Hong Kong dollars"."""


class Amount(NamedTuple):
    number: Decimal
    currency: str | None
    """An ISO 4217 code, or the word itself where several countries use it: "peso"."""

    def as_json(self) -> dict[str, Any]:
        value = int(self.number) if self.number == int(self.number) else float(self.number)
        return {"value": value} | ({"currency": self.currency} if self.currency else {})

    def __str__(self) -> str:
        return " ".join(map(str, self.as_json().values()))


def read_amount(text: str, label: str = "") -> Amount | None:
    """None unless the text gives exactly one figure. Without a currency, the label must call it a number."""
    written, text = text, " ".join(text.lower().split())
    text = re.sub(r"\ba (?=hundred|thousand|[mb]illion|trillion)", "one ", text)
    text = re.sub(r"\bhalf[ -](?:one |a-)?(?=[mb]illion)", "0.5 ", text)
    words = TOKEN.findall(re.sub(r"(?<=\w)-(?=\w)", " ", text))
    figures = [index for index, word in enumerate(words) if _number(word) is not None]
    if not figures or VAGUE.search(text) or words[figures[0]] in SCALES:
        return None
    first, stop = figures[0], figures[-1] + 1
    number = _figure(words[first:stop])
    if number is None:
        return None
    before, after = words[:first], words[stop:]
    currency = _currency(before[-1:], written)
    if after and after[0] in SCALES and (currency or len(after[0]) > 2 or _currency(after[1:], written)):
        number, after = number * SCALES[after[0]], after[1:]
    elif after and after[0] in HUNDREDTHS and not currency and (label == "MONEY" or len(after[0]) > 1):
        return Amount(number / 100, HUNDREDTHS[after[0]])
    if re.match(r"\S{0,3}[-−]\S{0,3}\d", text) and not text[0].isalnum():
        number = -number
    named = _currency(after, written)
    if named == "GBP" and after[0] != "£" and label != "MONEY" and number < SCALES["million"]:
        named = None  # it may be a weight
    if currency in (None, "USD") and named and not (currency and named == "BTC"):
        currency = named  # "$5 million Canadian dollars"
    is_bare_number = label == "MONEY" or (label == "CARDINAL" and not after)
    return Amount(number, currency) if currency or is_bare_number else None


def _figure(words: list[str]) -> Decimal | None:
    """One number, in digits or in words, with any scale words after it."""
    from number_parser import parse_number

    if not any(character.isdigit() for word in words for character in word):
        value = parse_number(" ".join(words), "en")
        return None if value is None else Decimal(value)
    number = _number(words[0])
    for word in words[1:]:
        if number is None or word not in SCALES:
            return None
        number *= SCALES[word]
    return number


def _number(word: str) -> Decimal | None:
    from number_parser import parse_number
    from price_parser.parser import parse_number as parse_numeral

    if re.fullmatch(NUMERAL, word):
        return parse_numeral(word, "." if re.fullmatch(r"\d*\.\d+", word) else None)
    value = parse_number(word, "en") if word.isascii() and word.isalpha() else None
    return None if value is None else Decimal(value)


def _currency(words: list[str], written: str) -> str | None:
    """The one that the words start with. A code counts only in capitals, since "rub" and "mad" are codes."""
    names = _currency_names()
    for size in range(min(LONGEST_NAME, len(words)), 0, -1):
        if found := names.get(" ".join(words[:size])):
            return found
    code = words[0].upper() if words else ""
    is_code = code in names.values() and code in written and code not in ("ALL", "TOP", "TRY", "CUP", "PEN")
    return code if is_code else None


@cache
def _currency_names() -> dict[str, str]:
    from babel import Locale
    from babel.numbers import get_currency_name

    english = Locale("en")
    names = {
        symbol.lower(): code for code, symbol in english.currency_symbols.items() if not symbol.isalpha()
    }
    units: dict[str, dict[str, str]] = {}
    for code in sorted(english.currency_symbols):
        one, several = (get_currency_name(code, count, english).lower() for count in (1, 2))
        if not code.startswith("X"):  # metals, and codes for testing
            for name in (one, several):
                names[name] = code
                units.setdefault(name.split()[-1], {})[code] = one.split()[-1]
    for word, codes in units.items():
        if word not in ("mark", "marks", "real", "som", "sol", "soles", "gold", "dram", "drams", "won"):
            names[word] = min(codes) if len(codes) == 1 else min(codes.values())
    return names | {name: code for code, found in EVERYDAY_NAMES.items() for name in found}

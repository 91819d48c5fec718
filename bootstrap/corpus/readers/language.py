"""Whether a text is in a language other than English."""

import re
from functools import cache
from typing import Any

_SAMPLE = 1000
_MIN_LETTERS = 25
_WORD = re.compile(r"[^\W\d_]+")
# Common in English, and rare in other languages that use its alphabet.
_ENGLISH = re.compile(
    r"\b(the|and|of|to|with|that|this|from|by|for|was|were|are|has|have|had|been|would|which|who|after|said"
    r"|it|its|his|she|they|their|you|not|but|at)\b"
)


def is_foreign(text: str) -> bool:
    """Judges by the middle of the text. Only a doubtful one is worth loading the identifier for."""
    start = max(0, (len(text) - _SAMPLE) // 2)
    sample = text[start : start + _SAMPLE].lower()
    english = len(set(_ENGLISH.findall(sample)))
    if english > len(sample) // 200 or sum(map(len, _WORD.findall(sample))) < _MIN_LETTERS:
        return False
    (language, probability), *others = _identifier().rank(sample)
    # Close relatives share a foreign text's probability, so what counts is how little English gets.
    return language != "en" and probability > 0.5 and dict(others)["en"] < 0.01


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)

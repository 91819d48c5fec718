"""Whether a text is in a language other than English."""

import re
from functools import cache
from typing import Any

_SAMPLE = 1000
_MIN_CHARACTERS = 25
_WORD = re.compile(r"[^\W\d_]+")
# Common in English, and rare in other languages that use its alphabet.
_ENGLISH = re.compile(
    r"\b(the|and|of|to|with|that|this|from|by|for|were|are|has|have|had|been|would|which|who|after|said"
    r"|it|its|his|she|they|their|you|not|but|at)\b"
)


def is_foreign(text: str) -> bool:
    """Judges by the middle of the text. Only a doubtful one is worth loading the identifier for."""
    start = max(0, (len(text) - _SAMPLE) // 2)
    sample = text[start : start + _SAMPLE]
    if len(set(_ENGLISH.findall(sample.lower()))) > len(sample) // 200:
        return False
    without_names = " ".join(word for word in _WORD.findall(sample) if not word.istitle()).lower()
    if len(without_names) < _MIN_CHARACTERS:
        return False
    (language, probability), *others = _identifier().rank(without_names)
    return language != "en" and probability > 0.5 and dict(others)["en"] < 0.01


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)

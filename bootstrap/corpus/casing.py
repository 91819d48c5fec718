"""Restores the case of text in capitals, in lower case or in a headline's style, which parses badly."""

import re

from seedbed.bootstrap.corpus.lost_names import Line
from seedbed.bootstrap.corpus.word_kinds import Kind, kind_of
from seedbed.bootstrap.language.given_names import is_given_name
from seedbed.bootstrap.language.morphology import parts_of_speech, stem, words
from seedbed.bootstrap.language.name_words import HONORIFICS, LABEL_OF_ENDING, LEGAL_FORMS, label_of_instance

WORD = re.compile(r"[^\W\d_]+")
SENTENCE_END = re.compile(r"(?:[.!?][\"')\]]*|[\d)\]] --) [\"'(\[]*$")
SHOUTED_SHARE = 0.9
FEWEST_WORDS = 3
LONGEST_HEADLINE = 160
CLITICS = words("s t d ll re ve m st nd rd th")
PLAIN = (Kind.FUNCTION, Kind.COMMON, Kind.EITHER)
ABBREVIATIONS = HONORIFICS | LEGAL_FORMS | {"st"}


def restore_case(passages: list[str]) -> list[str]:
    """Takes one document's passages. Each keeps its length."""
    whispered = all(passage == passage.lower() for passage in passages)
    lines = {
        text: Line(text, list(WORD.finditer(text))) for text in passages if whispered or _is_shouted(text)
    }
    known = {name for line in lines.values() for name in line.find_names()}
    openers = {name[0] for name in known}
    for line in lines.values():
        line.repeat(known, openers)
    headlines = {text for text in passages if text not in lines and is_headline(text)}
    if not lines and not headlines:
        return passages
    body = " ".join(text for text in passages if text not in lines and text not in headlines)
    spellings = {word.lower(): word for word in re.findall(r"(?<=[a-z,] )[A-Z][^\W\d_]+", body)}
    cased = {text: _recase(line, spellings) for text, line in lines.items()}
    cased |= {text: _calm(text, spellings) for text in headlines}
    return [cased.get(text, text) for text in passages]


def is_headline(text: str) -> bool:
    """Whether Every Word That Matters Has A Capital."""
    if len(text) > LONGEST_HEADLINE or re.search(r" (?!with|from|over|into|after|amid)[a-z]{4}", text):
        return False
    return sum(word[0].isupper() for word in text.split()) >= FEWEST_WORDS


def _is_shouted(text: str) -> bool:
    if re.search("[a-z]{2} [a-z]{2}", text):
        return False
    found = WORD.findall(text)
    return len(found) >= FEWEST_WORDS and sum(map(str.isupper, found)) >= SHOUTED_SHARE * len(found)


def _recase(line: Line, spellings: dict[str, str]) -> str:
    """`spellings` holds the words that the rest of the document gives a capital."""
    text, previous = line.text, ""
    parts: list[str] = []
    for match, word, gap, kind in zip(line.matches, line.words, line.gaps, line.kinds, strict=True):
        if (
            gap == " "
            and previous
            and kind in PLAIN
            and len(word) == len(match[0]) > 2
            and word not in spellings
        ):
            parts += (gap, word)  # as most words are
            previous = word
            continue
        abbreviated = gap == ". " and (previous in ABBREVIATIONS or len(previous) == 1)
        opens = not previous or (gap != " " and not abbreviated and SENTENCE_END.search(gap))
        if word in CLITICS and (gap.endswith("'") or gap[-1:].isdigit()):
            cased = word
        elif kind is Kind.ACRONYM or (
            len(word) == 1 and re.match(r"[.']|-?\d", text[match.end() : match.end() + 2])
        ):
            cased = word.upper()
        elif word in spellings and kind is not Kind.FUNCTION:
            cased = spellings[word]
        else:
            cased = word.capitalize() if opens or kind is Kind.NAME else word
        parts += [gap, cased if len(cased) == len(match[0]) else match[0]]
        previous = word
    return "".join([*parts, text[line.matches[-1].end() :]]) if parts else text


def _calm(headline: str, spellings: dict[str, str]) -> str:
    """Lowers a headline's verb and the plain words after it. A line with no verb may be all names."""
    found = list(WORD.finditer(headline))
    lowers = [match[0].lower() for match in found]
    verbs = (
        i for i in range(1, len(found) - 1) if _is_verb(lowers[i], lowers[i - 1], lowers[i + 1], spellings)
    )
    verb = next(verbs, None)
    if verb is None or not found[verb][0].istitle():
        return headline
    letters = list(headline)
    for index in range(verb - (lowers[verb - 1] in ("to", "will")), len(found)):
        word, kind = lowers[index], kind_of(lowers[index])
        in_name = (
            word in spellings
            or is_given_name(lowers[index - 1])
            or any(near in LABEL_OF_ENDING for near in lowers[index : index + 2])
        )
        is_plain = index == verb or kind is Kind.FUNCTION or (kind is Kind.COMMON and not in_name)
        if is_plain and found[index][0].istitle():
            letters[found[index].start()] = word[0]
    return "".join(letters)


def _is_verb(word: str, before: str, after: str, spellings: dict[str, str]) -> bool:
    if "v" not in parts_of_speech(word) or word in spellings or label_of_instance(f"{before} {word}"):
        return False
    if word in LABEL_OF_ENDING or after in LABEL_OF_ENDING:
        return False
    if before in ("to", "will"):
        return True
    is_finite = stem(word, "v") != word and not word.endswith("ing")
    return is_finite and after != "of" and kind_of(before) is not Kind.FUNCTION and not is_given_name(before)

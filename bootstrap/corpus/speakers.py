"""Resolves *I* and *we* inside a quotation to whoever is quoted."""

from collections.abc import Iterator

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.titles import describers
from seedbed.bootstrap.corpus.word import BLANK, Sentence, Word, beside
from seedbed.bootstrap.language.morphology import words
from seedbed.bootstrap.language.name_words import SPEECH_VERBS

SINGULAR = words("i me my")
PLURAL = words("we us our")
LONGEST_QUOTATION = 6
"""Sentences. A mark that stays open for longer was never closed."""


def link_speakers(sentences: list[Sentence]) -> None:
    speakers: set[Word] = set()
    spoke_until = -2
    for pronouns, around, first, last in _quotations(sentences):
        verbs = [word for word in around if word.lemma in SPEECH_VERBS and word.verb]
        goes_on = first <= spoke_until + 1 and all(word.pos is Pos.PUNCTUATION for word in around)
        if not goes_on:
            subjects = (subject.whole for verb in verbs for subject in verb.having("nsubj"))
            speakers = {subject.referent or subject for subject in subjects}
        spoke_until = last
        if len(speakers) != 1:
            continue
        [speaker] = speakers
        for pronoun in pronouns:
            meant = speaker if pronoun.lower in SINGULAR else _employer(speaker)
            if meant and meant.label == ("PERSON" if pronoun.lower in SINGULAR else "ORG"):
                pronoun.referent, pronoun.phrase = meant.referent or meant, (pronoun, pronoun)


def _quotations(sentences: list[Sentence]) -> Iterator[tuple[list[Word], list[Word], int, int]]:
    """Each one's first-person pronouns, the unquoted words around it, and its first and last sentence."""
    pronouns: list[Word] = []
    around: list[Word] = []
    opened: int | None = None
    first = 0
    for number, sentence in enumerate(sentences):
        if opened is not None and number - opened > LONGEST_QUOTATION:
            opened, pronouns, around = None, [], []
        if opened is None and all(word.lower != '"' for word in sentence):
            continue
        first = number if opened is None else first
        for word in sentence:
            if word.lower == '"':
                opened = number if _opens(word, sentence) else None
            elif opened is None:
                around.append(word)
            elif (word.lower in SINGULAR or word.lower in PLURAL) and word.tag.startswith("PRP"):
                pronouns.append(word)
        if opened is None:
            yield pronouns, around, first, number
            pronouns, around = [], []


def _opens(mark: Word, sentence: Sentence) -> bool:
    """By the spaces around it. The parser may leave an opening mark at the end of the sentence before."""
    before, after = beside(sentence, mark, -1), beside(sentence, mark, 1)
    return before.end != mark.start and (after.start == mark.end or (after is BLANK and before is not BLANK))


def _employer(speaker: Word) -> Word | None:
    """A company speaks for itself, and so does "Acme's president" or "Roe, president of Acme"."""
    if speaker.label == "ORG":
        return speaker
    posts = describers(speaker.name) if speaker.name else [speaker]
    found = {
        word.whole
        for post in (*posts, speaker)
        for word in (*post.having("poss", "compound", "nmod"), *post.objects_of("of", "at", "for"))
        if (word.referent or word.whole).label == "ORG"
    }
    return found.pop() if len(found) == 1 else None

"""Gives each name one label throughout its document, by a vote of the tagger, its form and its contexts."""

from collections import defaultdict

from seedbed.bootstrap.corpus.amounts import AMOUNTS
from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.label_votes import STRONG, by_context, by_form, by_tag
from seedbed.bootstrap.corpus.names import UNKNOWN
from seedbed.bootstrap.corpus.word import ADJECTIVAL, Key, Name, Sentence
from seedbed.bootstrap.language.given_names import is_given_name
from seedbed.bootstrap.language.morphology import parts_of_speech, stem
from seedbed.bootstrap.language.name_words import is_common_word, label_of_instance


def label_names(sentences: list[Sentence]) -> None:
    votes: dict[Key, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    named: dict[Key, list[Name]] = defaultdict(list)
    for sentence in sentences:
        for name in [word.name for word in sentence if word.name and word.name.head is word]:
            if name.label in AMOUNTS or not (key := name.key):
                continue
            if _is_adjectival(name, key):
                name.label = name.label if name.label in ADJECTIVAL else "NORP"
                continue
            named[key].append(name)
            for label, weight in (*by_tag(name.label, key), *by_form(key), *by_context(name, sentence)):
                votes[key][label] += weight
    labels = {key: max(found, key=found.__getitem__) for key, found in votes.items()}
    surnames = {word for key, label in labels.items() if label == "PERSON" for word in key[1:]}
    for key, names in named.items():
        # "Ford Motor" and "the town of Lincoln" outweigh a Mr Ford or Lincoln in the same text.
        is_surname = surnames.issuperset(key) and max(votes[key]["GPE"], votes[key]["ORG"]) < STRONG * len(
            names
        )
        for name in names:
            name.label = "PERSON" if is_surname else labels.get(key, UNKNOWN)
            name.head.pos = name.head.pos if name.label in ADJECTIVAL else Pos.NAME


def _is_adjectival(name: Name, key: Key) -> bool:
    """As "Swedish" and "Democrats" are."""
    if name.label not in ADJECTIVAL and (name.label != UNKNOWN or len(key) > 1 or is_common_word(key[0])):
        return False
    if name.label == UNKNOWN and (label_of_instance(key[0]) == "GPE" or name.head.text.isupper()):
        return False
    return "a" in parts_of_speech(stem(key[-1], "n")) and not is_given_name(key[0])

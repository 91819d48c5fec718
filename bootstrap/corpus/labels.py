"""Gives each name one label throughout its document, by a vote of the tagger, its form and its contexts."""

from collections import defaultdict

from seedbed.bootstrap.corpus.amounts import AMOUNTS
from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.label_votes import LIKELY, TAGGED, by_context, by_form, by_tag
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
    surnames = {
        word for key, label in labels.items() if label == "PERSON" and "of" not in key for word in key[1:]
    }
    for key, names in named.items():
        # "The town of Lincoln" outweighs a Mr Lincoln in the same text.
        is_sure = max(votes[key]["GPE"], votes[key]["ORG"]) >= (TAGGED + LIKELY) * len(names)
        is_surname = surnames.issuperset(key) and not is_sure
        for name in names:
            name.label = "PERSON" if is_surname else labels.get(key, UNKNOWN)
            name.head.pos = name.head.pos if name.label in ADJECTIVAL else Pos.NAME


def _is_adjectival(name: Name, key: Key) -> bool:
    """As "Swedish" and "Democrats" are."""
    if name.label not in ADJECTIVAL and (name.label != UNKNOWN or len(key) > 1 or is_common_word(key[0])):
        return False
    if name.label == UNKNOWN and (label_of_instance(key[0]) == "GPE" or name.head.text.isupper()):
        return False
    if is_given_name(key[0]) and (len(key) > 1 or name.head.dep != "amod"):
        return False
    last = stem(key[-1], "n")
    return "a" in parts_of_speech(last) or (name.label in ADJECTIVAL and label_of_instance(last) == "NORP")

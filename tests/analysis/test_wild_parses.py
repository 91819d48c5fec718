"""However wrong a parse is, the repairs end, and leave a tree."""

from itertools import islice
from random import Random

import pytest

from seedbed.bootstrap.corpus.analysis import annotate
from seedbed.bootstrap.corpus.parser import POS_OF_TAG, parse
from seedbed.bootstrap.corpus.word import Word, attach, mark_name, top_down, unmark

TEXT = """The Nigeria-based "Winners' Chapel" named Jane Roe, 52, its chief executive on 3 May 2021.
State-owned Acme Holdings Inc. (AHI) paid the mayor of Oslo, John Doe, $1.2 million and Beta £40k.
Did vitamin A cause drug-induced liver damage, or did Dr. Roe, head of sales at Acme, step down?
Security firm Acme did not appoint her but agreed to take over the US-backed group."""
DEPS = ("nsubj", "dobj", "pobj", "prep", "appos", "conj", "amod", "compound", "relcl", "xcomp", "poss")


def spoil(sentence, random):
    for _ in range(random.randint(1, 6)):
        word = random.choice(sentence)
        attach(word, random.choice(sentence), random.choice(DEPS))
        if random.random() < 0.3:
            word.tag, word.pos = random.choice(list(POS_OF_TAG.items()))
    start = random.randrange(len(sentence))
    named = sentence[start : start + random.randint(1, 5)]
    for name in {word.name for word in named if word.name}:
        unmark(name)
    mark_name(named, random.choice(("ORG", "PERSON", "GPE", "DATE", "MONEY")))


@pytest.fixture(autouse=True)
def fail_rather_than_hang(monkeypatch):
    def ancestors(word, unbounded=Word.ancestors):
        found = list(islice(unbounded(word), 1000))
        assert len(found) < 1000, f"{word} hangs below a cycle"
        return iter(found)

    monkeypatch.setattr(Word, "ancestors", ancestors)


def test_a_spoiled_parse_stays_a_tree(analyser):
    random = Random(0)
    for sentences in parse([TEXT] * 1000, analyser.model):
        for sentence in sentences:
            spoil(sentence, random)
        annotate(sentences)
        assert all(set(top_down(sentence)) == set(sentence) for sentence in sentences)

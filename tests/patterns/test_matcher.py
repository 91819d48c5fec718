"""What patterns match, and that no short cut changes it."""

import random

import numpy as np
import pytest

from seedbed import SeedbedError
from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.patterns import matcher as matching
from seedbed.bootstrap.patterns.class_table import class_table
from seedbed.bootstrap.patterns.classes import Head, classes_of
from seedbed.bootstrap.patterns.matcher import ABSENT, Matcher
from seedbed.bootstrap.patterns.notation import parse

TEXTS = [
    "The farmer bought a truck from the dealer.",
    "The bank bought a building.",
    "The lawyer sold the horses.",
    "The prime minister will step down in May.",
    "The clerk sent a follow-up letter.",
]


@pytest.fixture(scope="module")
def corpus():
    return Analyser().analyse(TEXTS)


def found(corpus, pattern, lists=None):
    rows = Matcher(corpus, lists).match(parse(pattern)).tokens
    return [" ".join("-" if t == ABSENT else corpus.strings[corpus.lemma[t]] for t in row) for row in rows]


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("buy(subj: *, obj: *)", ["buy farmer truck", "buy bank building"]),
        ("buy|sell|lend(subj: person)", ["buy farmer", "sell lawyer"]),
        ('buy|sell(obj: vehicle|"horse")', ["buy truck", "sell horse"]),
        ("buy(obj: * except vehicle)", ["buy building"]),
        ("buy(obj: *, from?: *)", ["buy truck dealer", "buy building -"]),
        ("buy(obj: *, not from: *)", ["buy building -"]),
        ("get.v.01(obj: vehicle)", ["buy truck"]),
        ('"step down".v(subj: "prime minister")', ["step minister"]),
        ('<person> "sold" <*>', ["lawyer sell horse"]),
        ('"farmer" ... "dealer"', ["farmer dealer"]),
        ('"lawyer" ... "minister"', []),
        ('"prime horses"', []),
        ("lend(subj: *, obj: *(of: *))", []),
    ],
)
def test_matches(corpus, pattern, expected):
    assert found(corpus, pattern) == expected


def test_a_slot_meets_its_roles_constraint_too(corpus):
    roles = {"Buyer": parse("buy(subj: @buyers)").nodes["subj"].terms}
    matcher = Matcher(corpus, {"buyers": {"Bank": "", "lawyer": ""}})
    assert matcher.match(parse("buy(subj: Buyer=*)"), roles).documents.tolist() == [1]


def test_a_document_matches_alike_whatever_lies_beside_it():
    """The tokeniser splits "tell-tale", and keeps "tell.tale" whole."""
    alone, beside = (
        Analyser().analyse(["A tell-tale sign.", *more]) for more in ([], ["See tell.tale now."])
    )
    assert Matcher(alone).match(parse('"tell.tale"')).documents.tolist() == [0]
    assert Matcher(beside).match(parse('"tell.tale"')).documents.tolist() == [0, 1]


def test_a_pattern_that_explodes_is_refused_by_name():
    corpus = Analyser().analyse(["We saw " + ", ".join(["cats", "dogs", "owls"] * 20) + " and mice."] * 3)
    with pytest.raises(SeedbedError, match=r"<A=\*> \.\.\. .* more than 8,000,000 ways"):
        Matcher(corpus).match(parse(" ... ".join(f"<{role}=*>" for role in "ABCDEFG")))


def test_narrowing_and_batching_change_no_match(learned_demo, monkeypatch):
    corpus, choose = learned_demo.corpus(), random.Random(0).choice

    def commonest(column):
        return [word for word in corpus.texts(np.argsort(-np.bincount(column))[:25]) if word.isalpha()]

    verbs, nouns = commonest(corpus.verb), commonest(corpus.lemma[corpus.is_mention])
    shapes = [
        *(
            '{v}(subj: *, obj: "{n}")',
            '{v}|{w}(obj: *(of: "{n}"))',
            '*(mod: "{n}")',
            'person|"it"(of: "{n}")',
        ),
        *(
            '<*> "{v}" <*>',
            '<ORG> ... "{n}"',
            '<*> "of" <*> "{n}"',
            '{v}(subj: ORG, obj?: "{n}")',
            "*(comp: {v})",
        ),
    ]
    patterns = [
        parse(choose(shapes).format(v=choose(verbs), w=choose(verbs), n=choose(nouns))) for _ in range(300)
    ]

    def match_all():
        matcher = Matcher(corpus)
        return [matcher.match(pattern).tokens.tolist() for pattern in patterns]

    monkeypatch.setattr(matching, "FEW_STARTS", len(corpus))
    plain = match_all()
    monkeypatch.setattr(matching, "FEW_STARTS", 0)
    monkeypatch.setattr(matching, "STARTS_AT_A_TIME", 50)
    assert match_all() == plain
    assert sum(map(bool, plain)) > 80


def test_the_class_table_says_what_wordnet_does():
    words = ["bank", "gunman", "bus", "people", "school", "Oslo", "x-ray", "naïve", "zzz", "", "a" * 200]
    heads = [Head(word, label) for word in words for label in ("", "ORG", "PERSON", "NAME", "UNHEARD_OF")]
    table = class_table()
    places, classes = table.of(heads)
    found = [set(table.names[classes[places == place]].astype(str)) for place in range(len(heads))]
    assert found == list(map(classes_of, heads))

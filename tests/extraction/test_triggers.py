"""Documents are skipped unparsed only if they cannot match."""

import json
import random
import subprocess
import sys
from importlib.resources import files

import numpy as np
import pytest
from spacy.lang.en.tokenizer_exceptions import TOKENIZER_EXCEPTIONS

from seedbed import Document, extract
from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.extraction import extractor
from seedbed.bootstrap.extraction.base import Base
from seedbed.bootstrap.extraction.rules import Rule
from seedbed.bootstrap.extraction.triggers import Triggers, worth_parsing
from seedbed.bootstrap.patterns.matcher import Matcher
from seedbed.bootstrap.patterns.notation import parse
from seedbed.bootstrap.patterns.pattern import Kind, Node, Pattern, Term

NEWS = [json.loads(line)["text"] for line in (files("seedbed.seeds.demo") / "news.jsonl").open("rb")]
LISTS = {"drugs": {"Vitamin B12": "", "beta-blocker": ""}}
ROLES = {"Drug": (Term(Kind.LIST, "drugs"),)}
FILLER = "Rain fell all night on a quiet town."
CASES = [
    ("appoint(obj: *)", "The board appointed a clerk."),
    ("buy(obj: *)", "The bank bought a farm."),
    ('chase(obj: "mouse")', "The cat chased the mice."),
    ("die(subj: *)", "The death of the mayor shocked them."),
    ("kidnap(obj: *)", "They denied the kidnappings of the tourists."),
    ("shoot", "The shots were heard at noon."),
    ('"step down".v(subj: *)', "The mayor will step down in May."),
    ("kill.v.01(obj: *)", "Rebels assassinated the judge."),
    ("appoint(obj: *)", "THE BOARD APPOINTED A CLERK."),
    ("appoint(obj: *)", "The board ap-\npointed a clerk."),
    ("appoint(obj: *)", "The board ap\xadpoin\u200bted a clerk."),
    ("fire(obj: *)", "The board ﬁred a clerk."),
    ('"acme"', "Try Acme™ today."),
    ('"u.s."', "He left the U.S. in May."),
    ('"km"', "He ran 10km today."),
    ('"not"', "He cannot swim."),
    ('"need"', "He neednt swim."),
    ("take(obj: Drug=*)", "She takes BETA BLOCKERS daily."),
    ("@drugs", "She takes vitamin B-12 daily."),
    ("weapon.n.01", "He hid two rifles."),
    ('sell(obj: *, to?: "zoo", not in: "may")', "They sold a goat."),
]


def base_of(*patterns):
    read = (parse(pattern) if isinstance(pattern, str) else pattern for pattern in patterns)
    rules = tuple(Rule(str(number), "news", pattern) for number, pattern in enumerate(read))
    return Base({"news": ROLES}, rules, LISTS, Analyser().versions)


def kept(base, texts):
    return [int(d.id) for d in worth_parsing(base, [Document(str(n), text) for n, text in enumerate(texts)])]


def roughen(text, random):
    """As a PDF, a telex or a web page might have it."""
    words = text.split(" ")
    for at in random.sample(range(len(words)), len(words) // 4):
        word, cut = words[at], random.randrange(len(words[at]) + 1)
        words[at] = random.choice(
            [
                *(word[:cut] + flaw + word[cut:] for flaw in ("-\n", "\xad", "\u200b", "-", "’", "/", ".")),
                *(word.upper(), f"({word})", f"“{word}”", f"{word}™", f"{word}²", f"re-{word}", f"{word}—so"),
                word.replace("fi", "ﬁ").replace("ff", "ﬀ"),
            ]
        )
    return random.choice([str, str, str.upper, str.lower])(" ".join(words))


@pytest.fixture(scope="module")
def cases():
    return Matcher(Analyser().analyse([text for _, text in CASES]), LISTS)


@pytest.fixture(scope="module")
def rough():
    chance = random.Random(0)
    texts = [roughen(text, chance) for text in NEWS[:80]]
    return texts, Analyser().analyse(texts)


@pytest.mark.parametrize("number", range(len(CASES)), ids=[text for _, text in CASES])
def test_a_match_in_any_form_is_kept(cases, number):
    pattern, text = CASES[number]
    assert number in cases.match(parse(pattern), ROLES).documents
    assert 0 in kept(base_of(pattern), [text])


@pytest.mark.parametrize("pattern", sorted({pattern for pattern, _ in CASES} - {'"not"', '"need"'}))
def test_a_document_with_no_trigger_is_skipped(pattern):
    assert kept(base_of(pattern), [FILLER]) == []


def test_one_rule_needs_all_its_words_and_any_rule_will_do():
    base = base_of('claim(obj: "responsibility")', "resign")
    assert kept(base, ["He claimed a prize.", "Responsibility was claimed.", "He resigned."]) == [1, 2]


@pytest.mark.parametrize("pattern", ["<PERSON> <ORG>", "person.n.01", '"$"', "*(of: *)", '"rare"|ORG'])
def test_a_rule_that_only_a_parse_can_decide_keeps_everything(pattern):
    assert kept(base_of(pattern), ["Zork, Blat"]) == [0]


def test_every_word_that_the_tokeniser_splits_off_is_foreseen():
    hosts = {token[65].lower(): text for text, tokens in TOKENIZER_EXCEPTIONS.items() for token in tokens[1:]}
    hosts |= {tokens[0][65].lower(): text for text, tokens in TOKENIZER_EXCEPTIONS.items() if tokens[1:]}
    for word, text in hosts.items():
        assert kept(base_of(Pattern(Node(terms=(Term(Kind.WORD, word),)))), [text]), (word, text)


def test_no_word_or_verb_of_rough_text_is_missed(rough):
    texts, corpus = rough
    holders = {}
    for kind, column in ((Kind.VERB, corpus.verb), (Kind.WORD, corpus.lemma)):
        tokens = np.flatnonzero((column != 0) & (column != corpus.word))
        for string, document in zip(corpus.texts(column[tokens]), corpus.document_of(tokens), strict=True):
            holders[Term(kind, string)] = texts[document]
    for term in random.Random(0).sample(sorted(holders), 150):
        assert Triggers(base_of(Pattern(Node(terms=(term,))))).occur_in(holders[term]), term


def test_random_patterns_lose_no_match(rough):
    (texts, corpus), chance = rough, random.Random(1)
    matcher, skipped = Matcher(corpus), 0
    for edge in chance.sample(range(len(corpus.edge_source)), 60):
        source, target = corpus.edge_source[edge], corpus.edge_target[edge]
        verb, head, child = corpus.texts(
            np.array([corpus.verb[source], corpus.word[source], corpus.word[target]])
        )
        slot = Node(corpus.strings[corpus.edge_relation[edge]], (Term(Kind.WORD, child),))
        pattern = Pattern(Node("", (Term(Kind.VERB, verb) if verb else Term(Kind.WORD, head),), (slot,)))
        parsed = kept(base_of(pattern), texts)
        assert set(matcher.match(pattern).documents.tolist()) <= set(parsed), str(pattern)
        skipped += len(texts) - len(parsed)
    assert skipped > 0.8 * 60 * len(texts)


def test_the_facts_are_the_same_as_with_nothing_skipped(rough, monkeypatch):
    documents = [Document(str(number), text) for number, text in enumerate(rough[0])]
    base = base_of("buy|acquire(obj: Target=*)", "resign|appoint|elect(subj: Who=*)", "steal(obj: Data=*)")
    assert len(worth_parsing(base, documents)) < len(documents) / 2
    facts = [fact.as_json() for fact in extract(base, *documents)]
    monkeypatch.setattr(extractor, "worth_parsing", lambda base, documents, *_: list(documents))
    assert facts == [fact.as_json() for fact in extract(base, *documents)]
    assert facts


def test_spacy_is_not_loaded_when_nothing_can_match(demo, write):
    demo.export(base := write("base/.keep", "").with_name("base.json"))
    script = (
        "import seedbed, sys; assert not list(seedbed.extract(*sys.argv[1:])); print('spacy' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script, base, write("a.txt", FILLER)], capture_output=True)
    assert done.stdout.strip() == b"False", done.stderr

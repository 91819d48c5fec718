"""Patterns and searches over a stored corpus."""

import json
from collections import Counter
from functools import partial
from pathlib import Path

from bench import Bench
from timing import report, timed

from seedbed import Workspace
from seedbed.bootstrap.extraction.rules import Rule
from seedbed.bootstrap.patterns.matcher import Matcher
from seedbed.bootstrap.patterns.notation import parse
from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.workspace.cards import Card

PATTERNS = 1000
INSTANT_MS = 200
QUERIES = (
    "election",
    "the",
    "prime minister",
    "kill(obj: person)",
    "appoint|name|elect(subj: ORG, obj: PERSON)",
    "be(subj: *, obj: *)",
    '<ORG> "in" <GPE>',
    "destroy.v.02(obj: structure)",
    "[Acme](Buyer) bought [Globex](Target).",
)
PREVIEWED = ("kill(obj: PERSON)", 'build(subj: *, obj: "house")', "say(subj: ORG)")


def matcher(bench: Bench) -> None:
    """The commonest triples, and when they run out, others of the same words."""
    import spacy
    from spacy.matcher import DependencyMatcher

    texts, nlp = bench.sample(bench.options.matcher_words), spacy.load(bench.model, exclude=["ner"])
    lines = texts.read_bytes().splitlines()
    docs = list(nlp.pipe((json.loads(line)["text"] for line in lines), batch_size=1))
    seen = Counter(
        (verb.lemma_, subject.lemma_, thing.lemma_)
        for doc in docs
        for thing in doc
        if thing.dep_ == "dobj" and (verb := thing.head).is_alpha and thing.is_alpha
        for subject in verb.children
        if subject.dep_ == "nsubj" and subject.is_alpha
    )
    triples = [triple for triple, _ in seen.most_common(PATTERNS)]
    mixed = ((verb, subject, thing) for verb, _, _ in triples for _, subject, thing in triples)
    triples += [next(mixed) for _ in range(PATTERNS - len(triples))]

    theirs = DependencyMatcher(nlp.vocab)
    for number, (verb, subject, thing) in enumerate(triples):
        slots = [
            {"LEFT_ID": "verb", "REL_OP": ">", "RIGHT_ID": dep, "RIGHT_ATTRS": {"DEP": dep, "LEMMA": lemma}}
            for dep, lemma in (("nsubj", subject), ("dobj", thing))
        ]
        theirs.add(str(number), [[{"RIGHT_ID": "verb", "RIGHT_ATTRS": {"LEMMA": verb}}, *slots]])
    patterns = [parse('"{}".v(subj: "{}", obj: "{}")'.format(*triple).lower()) for triple in triples]
    corpus, counts = Workspace(bench.added(texts)[0]).corpus(), list[int]()
    stock = timed(lambda: counts.append(sum(len(theirs(doc)) for doc in docs)))
    ours = timed(lambda: counts.append(sum(map(len, map(Matcher(corpus).match, patterns)))))
    detail = f"{ours:.2f} s, against {stock:.1f} s; {counts[1]:,} and {counts[0]:,} matches"
    report(
        f"{PATTERNS:,} patterns, {bench.options.matcher_words:,} words", stock / ours, "x", detail, least=100
    )


def search(bench: Bench) -> None:
    """Each query's first time, in a process that has opened the corpus and loaded the model."""
    workspace = _opened(bench.added(bench.sample(bench.options.large_words))[0])
    for query in QUERIES:
        first, again = (timed(partial(workspace.search, query, limit=50)) for _ in range(2))
        detail = f"{again * 1000:.0f} ms again; {workspace.search(query, limit=1).total:,} matches"
        report(f"search {query[:38]}", first * 1000, "ms", detail, most=INSTANT_MS)


def preview(bench: Bench) -> None:
    """Listing the steps from a slot, and then what the first of them gains and loses."""
    workspace = _opened(bench.copy(bench.added(bench.sample(bench.options.large_words))[0]))
    (seeds := bench.folder / "preview.toml").write_text(f"[news]\npatterns = {json.dumps(PREVIEWED)}\n")
    workspace.save_seeds(seeds)
    for card in workspace.show([(Rule(text, "news", parse(text)), None) for text in PREVIEWED]):
        part = list(card.pattern.nodes)[-1]
        for name, steps in (("widen", workspace.wider), ("narrow", workspace.narrower)):
            listing = timed(partial(steps, card, part))
            for step in steps(card, part)[:1]:
                showing = timed(partial(_show_edit, workspace, card, step.pattern))
                detail = f"{listing * 1000:.0f} ms to list the steps; then {step.pattern}"
                report(f"{name} {card.pattern}", showing * 1000, "ms", detail, most=INSTANT_MS)


def _show_edit(workspace: Workspace, card: Card, pattern: Pattern) -> None:
    workspace.preview(card, workspace.edited(card, pattern))


def _opened(folder: Path) -> Workspace:
    workspace = Workspace(folder)
    seconds = timed(lambda: workspace.search("[Someone](Who) opened the door.", limit=50))
    report(f"opening {len(workspace.corpus()):,} tokens and the model", seconds, "s", "")
    return workspace

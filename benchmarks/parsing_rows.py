"""`add` and `extract`, against stock spaCy's parsing alone."""

from collections import Counter
from pathlib import Path

import numpy as np
from bench import Bench
from timing import Cost, report, seedbed

from seedbed import Workspace
from seedbed.bootstrap.extraction.base import Base
from seedbed.bootstrap.extraction.base_file import write_base
from seedbed.bootstrap.extraction.rules import Rule
from seedbed.bootstrap.language.wordnet import wordnet
from seedbed.bootstrap.patterns.notation import parse

RARE_SHARE = 0.02


def add(bench: Bench) -> None:
    texts = bench.sample(bench.options.words)
    _compare(f"add, {bench.options.words:,} words", bench.added(texts, afresh=True)[1], bench.stock(texts), 2)


def extract(bench: Bench) -> None:
    """With all that one run learns, gates included, on text that it has not seen."""
    task, base = bench.given("events"), bench.folder / "events-base.json"
    workspace, _ = bench.learned(task / "learn.jsonl", task / "seeds.toml")
    seedbed("export", base, "--unreviewed", "-w", workspace)
    for name in bench.options.extract_from:
        texts = task / f"{name}.jsonl"
        _compare(f"extract, {task.name}/{texts.name}", _extract(base, texts), bench.stock(texts), 2)


def sparse(bench: Bench) -> None:
    texts, base = bench.sample(bench.options.words), bench.folder / "sparse-base.json"
    workspace = Workspace(bench.added(texts)[0])
    verbs, share = _rare_verbs(workspace)
    patterns = [f'"{verb}".v({slot}: Who=*)' for verb in verbs for slot in ("subj", "obj")]
    rules = tuple(Rule(str(number), "rare", parse(text), "seed") for number, text in enumerate(patterns))
    write_base(Base({"rare": {"Who": ()}}, rules, {}, workspace.analyser().versions), base)
    _compare(f"extract, triggers in {share:.1%} of documents", _extract(base, texts), bench.stock(texts), 10)


def _rare_verbs(workspace: Workspace) -> tuple[list[str], float]:
    """Up to ten verbs whose words together lie in nearly 2% of the documents, and that share."""
    corpus = workspace.corpus()
    verbs, holders = list[str](), set[int]()
    for verb, _ in Counter(corpus.texts(corpus.verb[corpus.verb != 0])).most_common():
        if len(verbs) < 10 and verb.isalpha() and wordnet().senses(verb, "v"):
            tokens = np.flatnonzero((corpus.verb == corpus.id(verb)) | (corpus.lemma == corpus.id(verb)))
            if len(more := holders.union(corpus.document_of(tokens).tolist())) < RARE_SHARE * len(
                corpus.digests
            ):
                verbs, holders = [*verbs, verb], more
    if not verbs:
        raise RuntimeError("it needs over 50 documents, so raise --words")
    return verbs, len(holders) / len(corpus.digests)


def _extract(base: Path, texts: Path) -> Cost:
    return seedbed("extract", base, texts, "--format", "jsonl")


def _compare(what: str, ours: Cost, stock: Cost, least: float) -> None:
    detail = f"{ours.seconds:.1f} s and {ours.gigabytes:.1f} GB, against {stock.seconds:.1f} s"
    report(what, stock.seconds / ours.seconds, "x", detail, least=least)

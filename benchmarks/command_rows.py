"""How long commands take to start, and how they grow with the corpus."""

import sys
from collections.abc import Iterator
from statistics import median

from bench import Bench
from timing import Cost, report, run, seedbed

REPEATS = 5
MOST_GIGABYTES = 3
SLOW_COMMANDS = ("learn", "extract")


def startup(bench: Bench) -> None:
    learned, _ = bench.learned(bench.sample(bench.options.words), bench.options.seeds.absolute())
    rounds = [
        (run(sys.executable, "-c", "import spacy"), seedbed("--help"), *bench.review(bench.copy(learned)))
        for _ in range(REPEATS)
    ]
    spacy, *ours = (median(cost.seconds for cost in costs) for costs in zip(*rounds, strict=True))
    for name, seconds, most in zip(("--help", "queue", "judge"), ours, (0.25, 1, 1), strict=True):
        detail = f"{seconds:.2f} s, against {spacy:.2f} s"
        report(f"{name}, over importing spaCy", seconds / spacy, "x", detail, most=most)


def scale(bench: Bench) -> None:
    sizes = bench.options.words, bench.options.large_words
    small = dict(_commands(bench, sizes[0]))
    for name, large in _commands(bench, sizes[1]):
        detail = f"{large.seconds:.1f} s, against {small[name].seconds:.1f} s"
        growth = large.seconds / small[name].seconds
        report(
            f"{name}, {sizes[1]:,} words over {sizes[0]:,}",
            growth,
            "x",
            detail,
            most=1.2 * sizes[1] / sizes[0],
        )
        report(f"{name}, memory", large.gigabytes, "GB", "", most=MOST_GIGABYTES)


def _commands(bench: Bench, words: int) -> Iterator[tuple[str, Cost]]:
    texts, seeds, base = bench.sample(words), bench.options.seeds.absolute(), bench.folder / "scale-base.json"
    added, cost = bench.added(texts)
    yield "add", cost
    yield "text", seedbed("text", texts)
    yield "search", seedbed("search", "kill(obj: person)", "--format", "jsonl", "-w", added)
    yield "suggest", seedbed("suggest", "election", "-w", bench.copy(added))
    if "learn" in bench.options.skip:
        return
    learned, cost = bench.learned(texts, seeds)
    yield "learn", cost
    workspace = bench.copy(learned)
    yield "documents", seedbed("documents", "--format", "jsonl", "-w", workspace)
    yield from zip(("queue", "judge"), bench.review(workspace), strict=True)
    yield "learn again", seedbed("learn", seeds, "-w", workspace)
    yield "export", seedbed("export", base, "--unreviewed", "-w", workspace)
    if "extract" not in bench.options.skip:
        yield "extract", seedbed("extract", base, texts, "--format", "jsonl")

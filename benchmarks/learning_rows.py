"""`learn`, against our own `add` and against another Snowball."""

import json
import shutil
from pathlib import Path

import numpy as np
from bench import PEERS, Bench
from timing import report, run, seedbed, timed

from seedbed import Workspace
from seedbed.bootstrap.patterns.pattern import Node


def learn(bench: Bench) -> None:
    texts, seeds = bench.sample(bench.options.words), bench.options.seeds.absolute()
    adding = bench.added(texts)[1].seconds
    learned, first = bench.learned(texts, seeds, afresh=True)
    bench.review(workspace := bench.copy(learned))
    later = seedbed("learn", seeds, "-w", workspace)
    for what, cost, most in (("first run", first, 1), ("after 10 verdicts", later, 0.1)):
        detail = f"{cost.seconds:.1f} s and {cost.gigabytes:.1f} GB, against {adding:.1f} s to add"
        report(f"learn, {what}, over add", cost.seconds / adding, "x", detail, most=most)


def snowball(bench: Bench) -> None:
    """Both start from tagged text, and end with their results on disk. Imports count for neither."""
    task, python = bench.given("pairs"), bench.given("snowball_python")
    added, seeds = bench.added(task / "learn.jsonl")[0], task / "seeds.toml"
    whole = seedbed("learn", seeds, "--method", "snowball", "-w", bench.copy(added)).seconds
    Workspace(bench.copy(added)).learn(seeds, method="dipre")  # for the imports
    workspace = Workspace(bench.copy(added))
    ours = timed(lambda: workspace.learn(seeds, method="snowball"))
    _write_peers_input(workspace, folder := bench.folder / "snowball")
    peer = run(python, PEERS / "stock_snowball.py", cwd=folder)
    if not peer.output:
        raise RuntimeError("the peer found no pattern, and stopped early")
    stages = json.loads(peer.output)
    detail = f"{ours:.2f} s, against " + " and ".join(f"{s:.1f} s for {stage}" for stage, s in stages.items())
    report(f"snowball on {task.name}, learning only", sum(stages.values()) / ours, "x", detail, least=5)
    detail = f"{whole:.1f} s, against {peer.seconds:.1f} s"
    report(f"snowball on {task.name}, whole process", peer.seconds / whole, "x", detail)


def _write_peers_input(workspace: Workspace, folder: Path) -> None:
    """A sentence a line, in lower case, with the same fillers tagged as Seedbed finds for the two roles."""
    [scenario] = workspace.scenarios().values()
    matcher = workspace.matcher()
    corpus, words = matcher.corpus, matcher.corpus.texts(matcher.corpus.word)
    is_tagged, sentences = np.zeros(len(corpus), bool), []
    for tag, (role, constraint) in zip(("FIRST", "SECOND"), scenario.roles.items(), strict=False):
        heads = matcher.constraints.tokens(constraint)
        sentences.append(set(corpus.sentence_of(heads).tolist()))
        firsts, lasts, _ = matcher.extent(Node(role=role), heads, scenario.roles)
        for first, last in zip(firsts.tolist(), lasts.tolist(), strict=True):
            if not is_tagged[first : last + 1].any():
                is_tagged[first : last + 1] = True
                words[first] = f"<{tag}>{words[first]}"
                words[last] += f"</{tag}>"
    bounds = corpus.sentence_bounds
    lines = (" ".join(words[bounds[n] : bounds[n + 1]]) for n in sorted(set.intersection(*sentences)))
    shutil.rmtree(folder, ignore_errors=True)  # it would reuse its last run's work
    folder.mkdir()
    (folder / "sentences.txt").write_text("\n".join(lines) + "\n", "utf-8")
    pairs = (";".join(pair).lower() for pair in scenario.pairs)
    (folder / "seeds.txt").write_text("\n".join(["e1:FIRST", "e2:SECOND", *pairs]) + "\n", "utf-8")

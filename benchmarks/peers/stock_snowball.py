"""Runs snowball-extractor on sentences.txt and seeds.txt here, and prints the seconds of its stages.

It needs a Python of its own, which benchmarks/README.md sets up.
"""

import json
import sys
from contextlib import redirect_stdout
from time import perf_counter

from nltk.corpus import wordnet
from nltk.data import load
from snowball.bootstrapping import Snowball

# Loading data and tagging are its parsing, and not its learning. NLTK hands it this same tagger.
wordnet.ensure_loaded()
tagger, tagging = load("taggers/maxent_treebank_pos_tagger/english.pickle"), []


def timed_tag(tokens, tag=tagger.tag):
    started = perf_counter()
    tagged = tag(tokens)
    tagging.append(perf_counter() - started)
    return tagged


tagger.tag = timed_tag
with redirect_stdout(sys.stderr):
    started = perf_counter()
    learner = Snowball(
        None, "seeds.txt", None, "sentences.txt", similarity=0.6, confidence=0.6, n_iterations=2
    )
    learner.generate_tuples("sentences.txt")
    prepared = perf_counter()
    learner.init_bootstrap(tuples=None)
print(json.dumps({"contexts": prepared - started - sum(tagging), "rounds": perf_counter() - prepared}))

import pytest

from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.patterns.fillers import filler_bounds
from seedbed.bootstrap.patterns.matcher import Matcher
from seedbed.bootstrap.patterns.notation import parse
from seedbed.bootstrap.patterns.vocabulary import Vocabulary


class Analysed:
    def __init__(self, text, analyser, term_lists):
        self.text = text
        self.corpus = analyser.analyse([text])
        self.matcher = Matcher(self.corpus, term_lists)
        self.vocabulary = Vocabulary(analyser.labels, term_lists)

    def span(self, first, last):
        return self.text[self.corpus.start[first] : self.corpus.end[last]]

    def phrase(self, token):
        return self.span(token + self.corpus.first_step[token], token + self.corpus.last_step[token])

    @property
    def names(self):
        labels = enumerate(self.corpus.texts(self.corpus.label))
        return {self.phrase(token): label for token, label in labels if label}

    @property
    def references(self):
        steps = enumerate(self.corpus.referent_step.tolist())
        return {self.phrase(token): self.phrase(token + step) for token, step in steps if step}

    def facts(self, pattern):
        """Each match as its fillers, in the order of their roles' names, and then its status."""
        pattern = self.vocabulary.pattern(parse(pattern))
        matches = self.matcher.match(pattern)
        slots = sorted(pattern.outputs, key=pattern.outputs.get)
        bounds = [filler_bounds(self.matcher, matches, slot) for slot in slots]
        return {
            (*(self.span(b.first[row], b.last[row]) for b in bounds), Status(status).name.lower())
            for row, status in enumerate(matches.status)
        }

    def fillers(self, pattern):
        return {fact[0] if len(fact) == 2 else fact[:-1] for fact in self.facts(pattern)}


@pytest.fixture(scope="session")
def analyser():
    return Analyser()


@pytest.fixture(scope="session")
def read(analyser):
    return lambda text, **term_lists: Analysed(text, analyser, term_lists)

"""Applies a base to spaCy's `Doc`s, in this process."""

from collections.abc import Collection, Iterable, Iterator

from spacy.tokens import Doc

from seedbed.bootstrap.batches import batches
from seedbed.bootstrap.corpus.analyser import CHUNK_CHARACTERS, Analyser
from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.corpus.document import Document, digest_of
from seedbed.bootstrap.extraction.base import Base
from seedbed.bootstrap.extraction.exports.spacy_docs import annotate
from seedbed.bootstrap.extraction.extractor import facts_in
from seedbed.bootstrap.extraction.facts import Fact
from seedbed.bootstrap.extraction.triggers import Triggers
from seedbed.bootstrap.patterns.matcher import Matcher


class Annotator:
    """It parses each text itself, as `extract` does, so a Doc's own tokens and tags make no difference."""

    def __init__(self, base: Base, analyser: Analyser, statuses: Collection[Status], spans_key: str) -> None:
        self.base, self.analyser, self.statuses, self.spans_key = base, analyser, statuses, spans_key
        self.triggers = Triggers(base)

    def annotate(self, docs: Iterable[Doc]) -> Iterator[Doc]:
        for batch in batches(((doc, doc.text) for doc in docs), CHUNK_CHARACTERS, lambda pair: len(pair[1])):
            found = self._facts([text for _, text in batch])
            for doc, text in batch:
                annotate(doc, found[text], self.spans_key)
                yield doc

    def _facts(self, texts: list[str]) -> dict[str, list[Fact]]:
        found: dict[str, list[Fact]] = {text: [] for text in texts}
        if likely := [text for text in found if text.strip() and self.triggers.occur_in(text)]:
            matcher = Matcher(self.analyser.analyse(likely), self.base.term_lists)
            documents = [Document(digest_of(text), text) for text in likely]
            for fact in facts_in(self.base, matcher, documents, self.statuses):
                found[fact.document.text].append(fact)
        return found

"""Documents as a browser hands them over and shows them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from seedbed.bootstrap.corpus.columns import gather
from seedbed.bootstrap.corpus.document import Document, Notice
from seedbed.bootstrap.corpus.intake import gather_documents
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.extraction.extractor import facts_in
from seedbed.bootstrap.extraction.facts import Fact
from seedbed.bootstrap.patterns.matcher import Matcher
from seedbed.workspace.collecting import Collecting
from seedbed.workspace.exporting import Exporting

TOKENS_AT_A_GLANCE = 50_000


@dataclass(frozen=True)
class Glimpse:
    facts: list[Fact]
    documents: int
    is_whole: bool


@dataclass(frozen=True)
class Receipt:
    added: int
    known: int
    """Those that were there already."""
    notices: list[Notice]


class Browsing(Collecting, Exporting):
    def add_files(
        self,
        files: Sequence[tuple[str, bytes]],
        *,
        text_column: str | None = None,
        id_column: str | None = None,
    ) -> Receipt:
        """Adds files by name and content. One never replaces a document, since two may share a name."""
        documents: list[Document] = []
        notices: list[Notice] = []
        for name, content in files:
            with uploaded(name, content) as path:
                items = gather_documents(
                    [path], text_column=text_column, id_column=id_column, progress=self.progress
                )
            for item in items:
                source = item.source.replace(str(path), path.name)
                if isinstance(item, Notice):
                    notices.append(replace(item, source=source))
                else:
                    documents.append(replace(item, source=f"{source} (upload {item.digest[:6]})"))
        if not documents:
            raise SeedbedError("\n".join(map(str, notices)) or "These files hold no text.")
        intake = self.add(*documents)
        return Receipt(len(intake.added), len(intake.unchanged), [*notices, *intake.notices])

    def facts_of(self, id: str, *, unreviewed: bool = False) -> list[Fact]:
        """What the base extracts from one document."""
        return self._facts_among([self.document(id)], unreviewed)

    def first_facts(self, *, unreviewed: bool = False) -> Glimpse:
        """Those of as many documents as can be read at once, however large the corpus is."""
        corpus = self.corpus()
        count = int(corpus.document_bounds[:-1].searchsorted(TOKENS_AT_A_GLANCE))
        if count == len(corpus.digests):
            return Glimpse(self.facts(unreviewed=unreviewed), count, is_whole=True)
        return Glimpse(
            self._facts_among(self._fetch(corpus.digests[:count]), unreviewed), count, is_whole=False
        )

    def _facts_among(self, documents: list[Document], unreviewed: bool) -> list[Fact]:
        base = self.base(unreviewed=unreviewed)
        corpus = gather([self.corpus()], [document.digest for document in documents])
        return list(facts_in(base, Matcher(corpus, base.term_lists), documents))


@contextmanager
def uploaded(name: str, content: bytes) -> Iterator[Path]:
    """A file for the readers to open. Of the name, which a browser sent, only the last part counts."""
    with TemporaryDirectory() as folder:
        path = Path(folder).resolve() / (PureWindowsPath(name).name.lstrip(".") or "upload")
        path.write_bytes(content)
        yield path

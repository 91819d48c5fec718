from dataclasses import dataclass
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.corpus.readers import read


@dataclass
class Reading:
    documents: list
    notices: list

    @classmethod
    def of(cls, paths, **options):
        found = list(read(paths, **options))
        documents = [item for item in found if isinstance(item, Document)]
        return cls(documents, [item for item in found if not isinstance(item, Document)])

    @property
    def texts(self):
        return {document.id: document.text for document in self.documents}

    @property
    def document(self):
        (document,) = self.documents
        return document

    @property
    def paragraphs(self):
        return [" ".join(paragraph.split()) for paragraph in self.document.text.split("\n\n")]

    @property
    def failure(self):
        (message,) = [str(notice) for notice in self.notices if notice.failed]
        return message

    @property
    def warning(self):
        (notice,) = self.notices
        assert not notice.failed
        return str(notice)


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def read_paths():
    return lambda *paths, **options: Reading.of(paths, **options)


@pytest.fixture
def reading(save):
    """Saves one file and reads it."""
    return lambda name, content, **options: Reading.of([save(name, content)], **options)


@pytest.fixture
def zipped():
    def zipped(members):
        stream = BytesIO()
        with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        return stream.getvalue()

    return zipped

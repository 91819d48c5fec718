import gzip

from seedbed.bootstrap.corpus.readers import limits


def test_gzip_is_read_as_the_file_inside(reading):
    assert reading("a.jsonl.gz", gzip.compress(b'{"text": "One."}')).texts == {"a.jsonl.gz#1": "One."}


def test_a_zip_is_read_like_a_folder(reading, zipped):
    members = {
        "news/b.txt": "Two.",
        "news/a.zip": zipped({"c.txt.gz": gzip.compress(b"One.")}),
        "news/bad.pdf": "No PDF",
        "__MACOSX/news/._b.txt": "x",
    }
    found = reading("a.zip", zipped(members))
    assert list(found.texts.items()) == [("a.zip#news/a.zip#c.txt.gz", "One."), ("a.zip#news/b.txt", "Two.")]
    assert found.documents[1].source.endswith("a.zip#news/b.txt")
    assert "a.zip#news/bad.pdf: is damaged" in found.failure


def test_a_damaged_member_does_not_stop_the_others(reading, zipped):
    data = zipped({"a.txt": "Acme grew.", "b.txt": "Two."})
    start = data.index(b"a.txt") + len("a.txt")
    found = reading("a.zip", data[:start] + b"\xff\xff" + data[start + 2 :])
    assert "a.zip#a.txt: is damaged" in found.failure
    assert list(found.texts) == ["a.zip#b.txt"]


def test_the_unpacked_size_is_limited_across_levels(reading, zipped, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 3000)
    half = gzip.compress(b"the " * 500)
    assert "unpacks to" in reading("a.txt.gz", half + half).failure
    assert "unpacks to" in reading("a.zip", zipped({"a.txt": "the " * 1000})).failure
    assert "unpacks to" in reading("a.docx", zipped({"a.xml": "the " * 1000})).failure
    assert "b.txt.gz: is over" in reading("b.zip", zipped({"a.txt.gz": half, "b.txt.gz": half})).failure


def test_nesting_is_limited(reading, zipped):
    data = zipped({"a.txt": "One."})
    for _ in range(limits.MAX_NESTING - 1):
        data = zipped({"a.zip": data})
    assert reading("a.zip", data).document.text == "One."
    assert "Unpack it first" in reading("a.zip", zipped({"a.zip": data})).failure

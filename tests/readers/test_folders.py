import subprocess
import sys

import pytest

from seedbed.bootstrap.corpus.readers import read
from seedbed.bootstrap.errors import SeedbedError


def test_ids_are_paths_within_the_folder_in_a_fixed_order(save, read_paths, tmp_path):
    paths = [save(name, "Acme grew.") for name in ("news/b.txt", "news/a/Z.TXT", "other/c.txt")]
    documents = read_paths(tmp_path / "news", paths[2]).documents
    assert [document.id for document in documents] == ["a/Z.TXT", "b.txt", "c.txt"]
    assert documents[1].source == str(paths[0].resolve())


def test_a_missing_path_is_refused_before_anything_is_read(save, tmp_path):
    with pytest.raises(SeedbedError, match=r"gone\.txt: no such file"):
        read([save("a.txt", "Acme grew."), tmp_path / "gone.txt"])


def test_clutter_and_workspaces_are_passed_over(save, read_paths, tmp_path):
    for name in ("a.txt", ".git/b.txt", "~$c.docx", "Thumbs.db", "work/seedbed.db", "work/d.txt"):
        save(name, "Acme grew.")
    found = read_paths(tmp_path)
    assert (list(found.texts), found.notices) == (["a.txt"], [])


def test_a_file_reached_twice_is_read_once(save, read_paths, tmp_path):
    path = save("a.txt", "Acme grew.")
    assert len(read_paths(tmp_path, path, tmp_path).documents) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges")
def test_looping_and_broken_links(save, read_paths, tmp_path):
    save("a.txt", "Acme grew.")
    (tmp_path / "again").symlink_to(tmp_path)
    (tmp_path / "broken.txt").symlink_to(tmp_path / "gone.txt")
    found = read_paths(tmp_path)
    assert list(found.texts) == ["a.txt"]
    assert "broken.txt: cannot be opened" in found.failure


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("old.doc", "x", "Save it as .docx"),
        ("photo.png", "x", "It reads .txt"),
        ("blank.txt", " \n", "no text"),
    ],
)
def test_a_file_with_nothing_to_read_fails_only_when_named(save, read_paths, tmp_path, name, content, words):
    path = save(name, content)
    assert words in read_paths(tmp_path).warning
    assert words in read_paths(path).failure


@pytest.mark.parametrize("suffix", ["txt", "pdf", "docx", "xlsx", "csv", "json", "eml", "mbox", "gz", "zip"])
def test_a_damaged_file_is_named_and_the_rest_are_read(save, read_paths, tmp_path, suffix):
    save(f"a.{suffix}", bytes(range(256)))
    save("b.txt", "Acme grew.")
    found = read_paths(tmp_path)
    assert f"a.{suffix}" in found.failure
    assert list(found.texts) == ["b.txt"]


def test_files_without_a_suffix_are_known_by_their_content(save, read_paths, tmp_path):
    save("1.", "Message-ID: <1@example.org>\nSubject: News\n\nAcme grew.")
    save("notes", "Beta shrank.")
    save("program", bytes(range(256)))
    found = read_paths(tmp_path)
    assert found.texts == {"1.": "News\n\nAcme grew.", "notes": "Beta shrank."}
    assert "program: was not read" in found.warning


def test_format_libraries_load_only_on_use():
    code = "import sys, seedbed.bootstrap.corpus.readers; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "lxml", "pypdfium2", "docx", "openpyxl", "trafilatura", "Bio"} & set(loaded.split())

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedbed.bootstrap.corpus.readers import limits, read_text
from seedbed.bootstrap.corpus.readers.decoding import decode
from seedbed.bootstrap.errors import SeedbedError


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["é", "José’s café\r\npaid €5 – “twice”.\r\n"])
def test_the_characters_are_kept_in_any_encoding(reading, save, encoding, text):
    assert reading("a.txt", text.encode(encoding)).document.text == text
    assert read_text(save("seeds.toml", text.encode(encoding))) == text


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(st.characters(exclude_categories=["Cc", "Cs"], exclude_characters="\ufeff")))
def test_valid_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


def test_one_stray_byte_does_not_spoil_the_rest(reading):
    found = reading("a.txt", "José’s firm\n".encode() + "grew – a lot.".encode("cp1252"))
    assert found.document.text == "José’s firm\ngrew – a lot."
    assert "on line 2" in found.warning


def test_windows_1252_that_is_utf_8_in_one_place_by_chance(reading):
    found = reading("a.txt", "JOSÉ’S café".encode("cp1252"))
    assert (found.document.text, found.notices) == ("JOSÉ’S café", [])


def test_read_text_names_what_it_cannot_read(save, tmp_path):
    cases = {
        tmp_path / "gone": "no such file",
        tmp_path: "is a folder",
        save("x", b"\0\1" * 9): "is not text",
    }
    for path, cause in cases.items():
        with pytest.raises(SeedbedError, match=f"{path.name}: {cause}"):
            read_text(path)


def test_text_is_storable_and_no_offset_moves(reading):
    assert reading("a.jsonl", r'{"text": "a\u0000b\ud800c"}').document.text == "a b\ufffdc"


def test_an_oversized_document_is_refused(reading, monkeypatch):
    monkeypatch.setattr(limits, "MAX_DOCUMENT_CHARACTERS", 10)
    found = reading(
        "a.jsonl", '{"id": "long", "text": "Acme grew and grew."}\n{"id": "short", "text": "No."}'
    )
    assert "long is over the limit of 10 characters" in found.failure
    assert list(found.texts) == ["short"]


@pytest.mark.parametrize(
    "text",
    [
        "Le président a démissionné hier soir après le vote du conseil.",
        "Der Vorstand hat gestern einen neuen Chef ernannt, was viele überraschte.",
        "LA EMPRESA NOMBRÓ AYER A UN NUEVO DIRECTOR GENERAL.",
        "Совет директоров вчера назначил нового руководителя компании.",
        "董事会昨天任命了一位新的首席执行官，原任首席执行官已经辞职离开公司。",
    ],
)
def test_text_that_is_not_english_is_read_and_reported(reading, text):
    found = reading("a.txt", text)
    assert "not English" in found.warning
    assert found.document.text == text


@pytest.mark.parametrize(
    "text",
    [
        "Warfarin-induced skin necrosis: case report, literature review",
        "GUERRILLAS KILL JOSE ANTONIO RODRIGUEZ IN SAN SALVADOR",
        "Société Générale names François Dupont chief executive",
    ],
)
def test_terse_english_is_not_reported(reading, text):
    assert reading("a.txt", text).notices == []

import json

import pytest

RECORDS = [{"id": 7, "text": "Acme grew.\r\n"}, {"id": "b", "text": "Beta\u2028shrank."}]
LINES = "\r\n\r\n".join(json.dumps(record, ensure_ascii=False) for record in RECORDS)


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
@pytest.mark.parametrize(
    "content",
    [
        LINES,
        json.dumps(RECORDS),
        json.dumps({"count": 2, "result": {"tags": ["x"], "articles": RECORDS}}, indent=2),
        json.dumps({record["id"]: {"text": record["text"]} for record in RECORDS}, indent=2),
    ],
)
def test_every_usual_shape_gives_the_same_documents(reading, name, content):
    found = reading(name, content)
    assert (found.texts, found.notices) == ({"7": "Acme grew.\r\n", "b": "Beta\u2028shrank."}, [])


def test_other_keys_become_fields_and_the_line_is_the_place(reading):
    document = reading(
        "a.jsonl", '\n{"text": "Hi.", "meta": {"year": 2020}, "tags": ["x"], "n": null}'
    ).document
    assert (document.id, document.place(0)) == ("a.jsonl#2", "line 2")
    assert document.fields == {"meta.year": "2020", "tags": '["x"]'}


def test_one_record_is_named_after_its_file(reading):
    assert reading("a.json", '{"body": ["One.", "Two."]}').texts == {"a.json": "One.\n\nTwo."}


def test_bad_lines_are_named_and_the_rest_are_read(reading):
    found = reading("a.jsonl", '{"text": "One."}\n{"text": \n{"text": "Two."}\n5\n')
    assert "line 2, 4" in found.failure
    assert len(found.documents) == 2


def test_a_record_without_the_text_key_is_a_failure(reading):
    assert 'no "text" in line 2' in reading("a.jsonl", '{"text": "One."}\n{"txt": "Two."}').failure


def test_broken_json_names_the_place(reading):
    assert "line 2, column 10" in reading("a.json", '[\n{"text": }]').failure


def test_deep_nesting_is_refused(reading):
    assert "nested too deeply" in reading("a.json", "[" * 200_000).failure


def test_two_texts_under_one_id_are_both_kept(reading):
    found = reading("a.json", json.dumps([{"id": 1, "text": text} for text in ("One.", "Two.", "One.")]))
    assert found.texts == {"1": "One.", "1 (2)": "Two."}
    assert "1 (2)" in found.warning

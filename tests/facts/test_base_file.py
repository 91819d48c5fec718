import difflib
import json
from dataclasses import replace

import pytest

import seedbed
from seedbed import Document, SeedbedError
from seedbed.bootstrap.extraction.base import Mistake
from seedbed.bootstrap.extraction.base_file import dump_base, load_base, read_base, write_base
from seedbed.bootstrap.gates.gate import Check, Factor, Gate
from seedbed.bootstrap.gates.pairs import known_pairs_gate

BIG = Factor({f"word {number}": number / 1000 for number in range(3000, 0, -1)}, 0.5)


def gated(base, weight):
    """Every rule shares one big factor, and a small one that verdicts change."""
    gate = Gate((BIG, Factor({"taught": weight}, veto=1)), 0.4)
    older = Gate((BIG,), 0.6)
    rules = [replace(rule, checks=(Check(("head",), gate),)) for rule in base.rules]
    rules[0] = replace(rules[0], checks=(Check(("head",), older), *rules[0].checks))
    return replace(
        base, rules=tuple(rules), mistakes=frozenset([Mistake("theft", "a" * 20, (("Loot", 1, 5),))])
    )


def test_a_base_survives_the_round_trip(base):
    original = gated(base, 1.0)
    text = dump_base(original)
    loaded = load_base(text, "base.json")
    assert {r.id: r for r in loaded.rules} == {r.id: r for r in original.rules}
    assert (loaded.roles, loaded.term_lists, loaded.mistakes) == (
        base.roles,
        base.term_lists,
        original.mistakes,
    )
    assert dump_base(loaded) == text == dump_base(replace(original, rules=original.rules[::-1]))
    assert text.count('"word 17"') == 1


def test_one_changed_weight_is_one_changed_line(base):
    before, after = (dump_base(gated(base, weight)).splitlines() for weight in (1.0, 2.0))
    changes = [line for line in difflib.unified_diff(before, after, n=0) if line[:2] in ("- ", "+ ")]
    assert [line.split() for line in changes] == [["-", '"taught":', "1.0"], ["+", '"taught":', "2.0"]]


def test_a_fact_says_what_counted_for_it(base):
    [rule] = (rule for rule in base.rules if rule.scenario == "effect")
    check = Check(("subj", "obj"), known_pairs_gate({("warfarin", "nausea"): 0.7}))
    loaded = load_base(dump_base(replace(base, rules=(replace(rule, checks=(check,)),))), "base.json")
    [fact] = seedbed.extract(loaded, Document("a", "Warfarin caused nausea. Aspirin caused headache."))
    [why] = fact.as_json()["explanation"]
    assert fact.confidence == 0.7
    assert [("warfarin" in reason["text"], reason["weight"] > 0) for reason in why["reasons"]] == [
        (True, True)
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', "newer Seedbed"),
        ('"version": 1', '"version": true', "at version"),
        ('"version": 1', '"version": 1, "version": 1', '"version" stands twice'),
        ('"version": 1', '"version": 1, "plugin": "os"', "at plugin: Extra inputs"),
        ('"version": 1,', '"version": 1', "not valid JSON.* line 4"),
        ('"version": 1,', '\n<<<<<<< HEAD\n"version": 1,', "merge conflict"),
        ('"version": 1', '"version": ' + "[" * 200_000, "too deep"),
        ('"version": 1', '"version": ' + "9" * 5000, "too long a number"),
        ('"seedbed-base"', '"other"', "not a pattern base"),
        ('"@drugs"', '"file:../secret.txt"', "roles of effect: A base names no files"),
        ('"@drugs"', '"@medicines"', "no term list named medicines"),
        ('"hack(obj: Victim)"', "\"__import__('os')\"", "pattern 1 of theft: Cannot read"),
        ('"hack(obj: Victim)"', '"hack(obj: Victor)"', "Did you mean Victim"),
        ('"hack(obj: Victim)"', '"hack(obj: Victim=blorp)"', "no class blorp"),
        ('"hack(obj: Victim)"', '"hack(\\u001b[2J' + "x" * 5000 + '"', "Cannot read"),
        ('"theft": {', '"the\\u001bft": {', "printable"),
        ('"nausea"', '"\\ud800"', "half a character"),
        ('"confidence": 0.9', '"confidence": 9', "confidence: Input should be less"),
        ('"confidence": 0.9', '"confidence": NaN', "confidence"),
        ('"accepted"', '"rejected"', "standing"),
        ('"taught": 1.0', '"taught": 1e300', "a weight must lie"),
        ('"taught": 1.0', '"taught": NaN', "taught|a weight must lie"),
        ('"taught": 1.0', '"taught": "high"', "taught"),
        ('"gate": "theft.head"', '"gate": "none"', "no gate named none"),
        ('"slots": ["head"]', '"slots": ["tail"]', "no slot tail"),
        ('"factors": ["', '"factors": ["lost', "no factor named lost"),
        ('["Loot", 1, 5]', '["Loot", -1, 5]', "wrong.0.fillers"),
    ],
    ids=lambda value: value[:30],
)
def test_a_damaged_or_hostile_base_gets_a_short_clear_refusal(base, old, new, message):
    small = replace(base, rules=tuple(rule for rule in base.rules if rule.scenario == "theft"))
    text = dump_base(gated(small, 1.0))
    assert old in text
    with pytest.raises(SeedbedError, match=message) as error:
        load_base(text.replace(old, new), "theirs.json")
    assert str(error.value).startswith("theirs.json")
    assert str(error.value).isprintable()
    assert len(str(error.value)) < 700


def test_the_english_comes_from_the_pattern_and_not_from_the_file(base):
    text = dump_base(base).replace("hacks", "praises")
    [fact] = seedbed.extract(load_base(text, "base.json"), Document("a", "Criminals hacked Norvik Corp."))
    assert "hacks" in fact.hits[0].reads


def test_another_model_is_reported_and_never_loaded(base_text, write):
    planted = write("model/config.cfg", "not a model").parent
    content = json.loads(base_text.replace('"MONEY"', '"CASH"'))
    content["validated_with"]["model"] = str(planted)
    found = seedbed.extract(write("base.json", json.dumps(content)), Document("a", "Warfarin caused nausea."))
    model, label = found.notices
    assert len(list(found)) == 1
    assert f"validated with the model {planted}, but is used with en_core_web_sm" in model.message
    assert "CASH" in label.message
    assert not model.failed


def test_a_base_saved_by_another_editor_still_loads(base, tmp_path):
    path = tmp_path / "base.json"
    path.write_bytes(dump_base(base).replace("\n", "\r\n").encode("utf-16"))
    assert dump_base(read_base(path)) == dump_base(base)


def test_a_base_replaces_only_a_base(base, base_file, write):
    write_base(base, base_file)
    assert base_file.read_text(encoding="utf-8") == dump_base(base)
    for content in ('{"my": "notes"}', '{"format": "seedbed-base", "version": 99}'):
        path = write("notes.json", content)
        with pytest.raises(SeedbedError, match="left alone"):
            write_base(base, path)
        assert path.read_text() == content

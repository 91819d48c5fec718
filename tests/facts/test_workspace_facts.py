import csv
import json

import pytest

import seedbed
from seedbed import Document, SeedbedError, Verdict, Workspace

TEXTS = (
    "Norvik Corp. appointed Ida Marsh and Omar Bell.",
    "Pelham Group Inc. appointed Lena Hart. Shares rose. Lena Hart was appointed by Pelham Group Inc.",
    "Prices rose in the spring.",
)
SEEDS = """
[succession]
patterns = ["appoint(subj: Company)", "appoint(obj: Person)"]
roles = { Company = ["ORG"], Person = ["PERSON"] }
"""
IDA, OMAR = ({"Company": "Norvik Corp.", "Person": name} for name in ("Ida Marsh", "Omar Bell"))
LENA = {"Company": "Pelham Group Inc.", "Person": "Lena Hart"}


@pytest.fixture
def ws(workspace_of, write):
    workspace = workspace_of(*TEXTS)
    workspace.learn(write("seeds.toml", SEEDS), method="exdisco")
    return workspace


@pytest.fixture
def elsewhere(tmp_path, said):
    """What the workspace's exported base finds in the same texts under other names."""

    def run(workspace):
        workspace.export(tmp_path / "base.json")
        return said(seedbed.extract(tmp_path / "base.json", *(Document(text[:6], text) for text in TEXTS)))

    return run


def person_card(ws):
    return next(card for card in ws.cards() if str(card.pattern) == "appoint(obj: Person)")


def example(card, name):
    return next(key for key, hit in card.examples.items() if hit.slots["obj"].text == name)


def test_a_fact_marked_wrong_stays_out_and_its_sibling_stays_in(ws, elsewhere, said, tmp_path):
    ida, omar, lena = ws.facts()
    assert said([ida, omar, lena]) == [IDA, OMAR, LENA]
    ws.mark_fact(ida, lena)
    assert elsewhere(ws) == said(ws.facts()) == [OMAR]
    assert "Ida" not in (tmp_path / "base.json").read_text()
    ws.undo()
    ws.mark_fact(ida, right=True)
    assert elsewhere(ws) == [IDA, OMAR, LENA]


def test_an_example_marked_wrong_takes_out_just_its_filler(ws, elsewhere):
    card = person_card(ws)
    ws.judge([Verdict(card=card.id, verdict="accept", examples={example(card, "Omar Bell"): False})])
    assert elsewhere(ws) == [IDA, LENA]


def test_the_commands_list_facts_and_mark_them_by_id(ws, command, elsewhere):
    listed = [json.loads(line) for line in command("facts", "--format", "jsonl").stdout.splitlines()]
    command("wrong", listed[2]["id"], "--role", "Company")
    assert elsewhere(ws) == [IDA, OMAR, {"Person": "Lena Hart"}]
    assert "Wrote 3 facts" in command("facts", "--distinct", "-o", "facts.csv").stderr
    with pytest.raises(SeedbedError, match="gives no fact 123"):
        command("wrong", "123")


def test_a_colleague_signs_off_the_table(ws, command, tmp_path):
    command("export", "table.csv")
    rows = list(csv.DictReader((tmp_path / "table.csv").read_text("utf-8-sig").splitlines(keepends=True)))
    [row] = (row for row in rows if row["pattern"] == "appoint(obj: Person)")
    assert "[Person]" in row["reads"]
    assert "[Ida Marsh](Person)" in row["examples"]
    row |= {"verdict": "accept", "reviewer": "second reader"}
    with (tmp_path / "table.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(row))
        writer.writeheader()
        writer.writerows(rows)
    assert ws.judge(tmp_path / "table.csv") == 1
    assert ws.sign_off_table()[-1]["accepted by"].startswith("second reader, 20")
    with pytest.raises(SeedbedError, match="may hold someone's verdicts"):
        command("export", "table.csv")


def test_judged_examples_become_a_regression_test(ws, command, write, tmp_path):
    with pytest.raises(SeedbedError, match="No example has been judged"):
        ws.gold()
    card = person_card(ws)
    marks = {example(card, "Ida Marsh"): True, example(card, "Omar Bell"): False}
    ws.judge([Verdict(card=card.id, verdict="accept", examples=marks)])
    command("gold", "gold.jsonl")
    command("gold", "gold.jsonl")
    result = seedbed.evaluate(ws.base(), tmp_path / "gold.jsonl", gold=tmp_path / "gold.jsonl")
    assert result.roles == {"succession.Person": (1, 2, 1, 1)}
    with pytest.raises(SeedbedError, match="left alone"):
        ws.export_gold(write("mine.jsonl", '{"id": "a", "roles": {}}'))


def test_an_imported_base_waits_for_review_and_outlasts_learning(ws, base_file, write, said):
    ws.add(Document("drug", "Tylenol caused nausea."), Document("post", "Ida Marsh will serve as president."))
    imported = ws.import_base(base_file)
    arrivals = {each.scenario: each for each in imported.scenarios}
    assert arrivals["succession"].roles == {"Company": "Company", "Person": "Person", "Post": "", "Date": ""}
    assert (arrivals["succession"].dropped, arrivals["theft"].unmatched) == (1, 2)
    assert list(ws.seeds().scenarios) == ["succession"]
    waiting = {card.id for card in ws.queue(3)}
    for _ in range(5):
        ws.learn(write("seeds.toml", SEEDS), method="exdisco")
    assert {card.id for card in ws.queue(3)} == waiting
    [card] = ws.queue(scenario="effect")
    assert card.evidence.because == ["imported from base.json, where it was accepted"]
    assert not any(fact.scenario == "effect" for fact in ws.facts())
    ws.accept(card.id)
    assert {"Drug": "paracetamol", "Effect": "nausea"} in said(ws.facts())


def test_a_base_starts_a_workspace_that_has_no_seeds(ws, tmp_path, elsewhere):
    ws.mark_fact(ws.facts()[0])
    ws.export(tmp_path / "theirs.json")
    fresh = Workspace(tmp_path / "fresh")
    fresh.add(*(Document(str(n), text) for n, text in enumerate(TEXTS)))
    fresh.import_base(tmp_path / "theirs.json")
    assert not fresh.base().rules
    for card in fresh.queue():
        fresh.accept(card.id)
    fresh.learn(method="exdisco")
    assert elsewhere(fresh) == [OMAR, LENA]


def test_a_base_is_typified_for_another_template(ws, command, write, said, tmp_path):
    ws.export(tmp_path / "theirs.json")
    seeds = '[jobs]\nkeywords = ["appoint"]\nroles = { Hire = ["PERSON"], Employer = ["ORG"] }'
    ws.save_seeds(write("jobs.toml", seeds))
    done = command("import", "theirs.json", "--into", "jobs")
    assert "Company is now Employer" in done.stdout
    assert "Person is now Hire" in done.stdout
    jobs = [fact for fact in ws.facts(unreviewed=True) if fact.scenario == "jobs"]
    assert said(jobs)[0] == {"Hire": "Ida Marsh", "Employer": "Norvik Corp."}
    [arrival] = ws.import_base(
        tmp_path / "theirs.json", into="new", roles={"Company": "", "Person": "Who"}
    ).scenarios
    assert (arrival.cards, arrival.dropped, list(ws.scenarios()["new"].roles)) == (1, 1, ["Who"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"into": "succession"}, "Say with --scenario"),
        ({"scenario": "thief"}, "no scenario thief. Did you mean theft"),
        ({"roles": {"Persons": "Person"}}, "no role Persons"),
        ({"roles": {"Post": "Job"}}, "succession has no role Job"),
        ({"scenario": "effect", "into": "succession"}, "No pattern .* fits here"),
    ],
)
def test_a_refused_import_changes_nothing(ws, base_file, options, message):
    before = [card.id for card in ws.cards()], ws.scenarios()
    with pytest.raises(SeedbedError, match=message):
        ws.import_base(base_file, **options)
    assert ([card.id for card in ws.cards()], ws.scenarios()) == before

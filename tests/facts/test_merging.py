from dataclasses import replace

import pytest

import seedbed
from seedbed import Document, SeedbedError
from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.extraction.clauses import Clause, Name
from seedbed.bootstrap.extraction.events import Part, Sighting
from seedbed.bootstrap.extraction.hits import Filler, Hit
from seedbed.bootstrap.extraction.merging import merge

NORVIK, IDA, OMAR = {"Company": "Norvik Corp."}, {"Person": "Ida Marsh"}, {"Person": "Omar Bell"}
CASES = {
    "one-role hits on one word": (
        "Norvik Corp. named Ida Marsh as president.",
        [NORVIK | IDA | {"Post": "president"}],
    ),
    "a list gives a fact each": (
        "Norvik Corp. named Ida Marsh and Omar Bell as directors.",
        [NORVIK | IDA | {"Post": "directors"}, NORVIK | OMAR | {"Post": "directors"}],
    ),
    "a shared name joins sentences": (
        "Norvik Corp. appointed Ida Marsh. Sales rose. Profits fell. Marsh will serve as president.",
        [NORVIK | IDA | {"Post": "president"}],
    ),
    "a pronoun joins sentences": (
        "Norvik Corp. appointed Ida Marsh. She will serve as president.",
        [NORVIK | IDA | {"Post": "president"}],
    ),
    "two appointments are two events": (
        "Norvik Corp. appointed Ida Marsh. Norvik Corp. appointed Omar Bell. Marsh will serve as president.",
        [NORVIK | IDA | {"Post": "president"}, NORVIK | OMAR],
    ),
    "a repeat is one event": (
        "Norvik Corp. appointed Ida Marsh. Shares rose. Ida Marsh was appointed by Norvik Corp.",
        [NORVIK | IDA],
    ),
    "another company in the clause keeps them apart": (
        "Ida Marsh resigned as treasurer of Pelham Corp. in May. Norvik Corp. appointed Ida Marsh.",
        [IDA | {"Post": "treasurer"}, NORVIK | IDA],
    ),
    "neighbours join without a shared filler": (
        "Criminals hacked Norvik Corp. and fled. They stole passwords and addresses.",
        [{"Victim": "Norvik Corp.", "Loot": "passwords"}, {"Victim": "Norvik Corp.", "Loot": "addresses"}],
    ),
    "but not from afar": (
        "Criminals hacked Norvik Corp. and fled. Shares fell. It rained. Thieves stole bicycles.",
        [{"Victim": "Norvik Corp."}, {"Loot": "bicycles"}],
    ),
    "nor when the text turns to something new": (
        "Criminals hacked Norvik Corp. and fled. Separately, thieves stole bicycles.",
        [{"Victim": "Norvik Corp."}, {"Loot": "bicycles"}],
    ),
    "nor in another place": (
        "Criminals hacked Norvik Corp. and fled. Thieves stole bicycles in Paris.",
        [{"Victim": "Norvik Corp."}, {"Loot": "bicycles"}],
    ),
    "two lists are not crossed": (
        "Criminals hacked Norvik Corp. and Pelham Group Inc. last week. They stole passwords and addresses.",
        [
            {"Victim": "Norvik Corp."},
            {"Victim": "Pelham Group Inc."},
            {"Loot": "passwords"},
            {"Loot": "addresses"},
        ],
    ),
    "nor where the verb has another object": (
        "Ida Marsh resigned as treasurer. Norvik Corp. named a committee.",
        [IDA | {"Post": "treasurer"}, NORVIK],
    ),
    "respectively": (
        "Warfarin and aspirin caused nausea and headache, respectively.",
        [{"Drug": "Warfarin", "Effect": "nausea"}, {"Drug": "aspirin", "Effect": "headache"}],
    ),
    "pairs stay pairs": (
        "Warfarin caused nausea, and aspirin caused headache.",
        [{"Drug": "Warfarin", "Effect": "nausea"}, {"Drug": "aspirin", "Effect": "headache"}],
    ),
    "a guess adds nothing to a statement": (
        "Norvik Corp. appointed Ida Marsh. Marsh might serve as chairman.",
        [NORVIK | IDA, IDA | {"Post": "chairman"}],
    ),
}
STATUSES = {
    "stated": "Norvik Corp. appointed Ida Marsh.",
    "planned": "Norvik Corp. plans to appoint Ida Marsh.",
    "possible": "Norvik Corp. may appoint Ida Marsh.",
    "conditional": "If Norvik Corp. appoints Ida Marsh, shares will rise.",
    "denied": "Norvik Corp. did not appoint Ida Marsh.",
}


@pytest.fixture(scope="module")
def merged(extract):
    facts = list(extract(*(text for text, _ in CASES.values())))
    return {name: [fact for fact in facts if fact.document.id == str(n)] for n, name in enumerate(CASES)}


@pytest.mark.parametrize("case", CASES)
def test_merging(case, merged, said):
    assert said(merged[case]) == CASES[case][1]


def test_items_that_take_turns_keep_their_own():
    def facts(*fillers):
        clause = Clause(1, 0, True, False, False, False, frozenset(), frozenset())
        hit = Hit(None, None, None, {}, (), Status.STATED, 1, None, 0)
        parts = (Part(role, Filler(text, 0, 0), n, Name("", ())) for n, (role, text) in enumerate(fillers, 2))
        return sorted(
            sorted(key for _, key in e.claims) for e in merge(Sighting(hit, clause, (p,)) for p in parts)
        )

    ida, omar, chair, clerk = ("Person", "ida"), ("Person", "omar"), ("Post", "chair"), ("Post", "clerk")
    assert facts(ida, chair, omar, clerk) == [["chair", "ida"], ["clerk", "omar"]]
    assert facts(ida, chair, omar) == [["chair", "ida"], ["omar"]]
    assert facts(ida, omar, chair, clerk) == [["chair"], ["clerk"], ["ida"], ["omar"]]


def test_a_fact_carries_its_confidence_patterns_and_sentences(merged):
    [fact] = (fact.as_json() for fact in merged["a shared name joins sentences"])
    assert fact["sentences"] == ["Norvik Corp. appointed Ida Marsh.", "Marsh will serve as president."]
    assert fact["patterns"] == [
        "appoint(subj: Company, obj: Person, on?: Date)",
        "serve(subj: Person, as: Post)",
    ]
    assert (fact["status"], fact["confidence"]) == ("stated", 0.8)
    assert "serves" in fact["explanation"][1]["reads"]
    assert fact["explanation"][1]["matched"]["Person"][0]["text"] == "Marsh"


def test_denials_stay_out_unless_asked_for(extract):
    def statuses(**options):
        return [fact.as_json()["status"] for fact in extract(*STATUSES.values(), **options)]

    assert statuses() == ["stated", "planned", "possible", "conditional"]
    assert statuses(status="all") == list(STATUSES)
    assert statuses(status=["Denied, stated"]) == ["stated", "denied"]
    with pytest.raises(SeedbedError, match=r"no status denyed\. Did you mean denied"):
        statuses(status="denyed")


def test_a_noun_does_not_make_a_guess_a_statement_but_a_verb_fulfils_a_plan(extract):
    guess, done = extract(
        "Norvik Corp. may acquire Pelham Group Inc. this year. The acquisition of Pelham Group is costly.",
        "Norvik Corp. planned to appoint Ida Marsh. Then Norvik Corp. appointed Ida Marsh.",
    )
    assert (guess.status.name, len(guess.sentences), done.status.name) == ("POSSIBLE", 2, "STATED")


def test_a_filler_keeps_its_fullest_mention(extract):
    [fact] = extract(
        "Norvik Corp. appointed Ida Marsh. She will serve as president. Marsh will serve as president."
    )
    [person] = fact.roles["Person"]
    assert (person.text, person.mention.text) == ("Ida Marsh", "Marsh")


def test_ids_depend_on_the_text_and_not_on_the_file_or_the_rules(base, merged):
    text, _ = CASES["a list gives a fact each"]
    other = replace(base, rules=tuple(replace(rule, id=f"x{n}") for n, rule in enumerate(base.rules[::-1])))
    again = seedbed.extract(other, Document("first", "Prices rose."), Document("elsewhere", text))
    assert [fact.id for fact in again] == [fact.id for fact in merged["a list gives a fact each"]]
    ids = [fact.id for facts in merged.values() for fact in facts]
    assert len(set(ids)) == len(ids)


def test_a_long_document_loses_no_filler(extract):
    loot = [f"{number} passwords" for number in range(2, 150)]
    facts = extract(" ".join(f"Thieves stole {each}." for each in loot))
    assert [fact.roles["Loot"][0].text for fact in facts] == loot

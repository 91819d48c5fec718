import json

import pytest

import seedbed
from seedbed import SeedbedError
from seedbed.bootstrap.extraction.evaluation.keys import head_word

TEXTS = {
    "1": "Criminals hacked Norvik Corp. and fled. They stole the secret files.",
    "2": "Thieves stole bicycles and the show.",
    "3": "Pelham Group Inc. lost its passwords.",
    "unscored": "Thieves stole cars.",
}
GOLD = [
    {
        "id": "1",
        "roles": {"theft.Victim": [["Norvik", "Norvik Corp"]], "theft.Loot": [["files of the board"]]},
    },
    {"id": 2, "roles": {"Loot": ["bicycles"]}},
    {"id": "3", "roles": {"theft.Victim": [["Pelham"]], "theft.Loot": []}},
]


def lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


@pytest.fixture
def news(write):
    return write("news.jsonl", lines({"id": name, "text": text} for name, text in TEXTS.items()))


@pytest.fixture
def evaluate(base_file, news, write):
    return lambda gold, **options: seedbed.evaluate(
        base_file, news, gold=write("gold.jsonl", lines(gold)), **options
    )


def test_figures_by_role_and_the_errors_behind_them(evaluate):
    result = evaluate(GOLD)
    assert result.roles == {"theft.Loot": (2, 3, 2, 2), "theft.Victim": (1, 1, 1, 2)}
    assert result.f1 == round((80 + 200 / 3) / 2, 1)
    assert result.as_json()["f1_of_means"] == round(200 * (5 / 6) * (3 / 4) / (5 / 6 + 3 / 4), 1)
    assert result.misses == [("3", "theft.Victim", ("Pelham",))]
    assert result.false_hits == [("2", "theft.Loot", "the show", TEXTS["2"], ("steal(obj: Loot)",))]
    assert [cost[1:] for cost in result.costs] == [("steal(obj: Loot)", 2, 1, 25.0)]
    assert result.templates == {"theft": (1, 2, 1, 3)}
    assert evaluate(GOLD, match="exact").roles["theft.Loot"] == (1, 3, 1, 2)


def test_a_whole_template_needs_every_role(evaluate):
    gold = [
        {"id": "1", "events": [{"roles": {"Victim": "Norvik Corp.", "Loot": "secret files"}}]},
        {
            "id": "2",
            "events": [{"scenario": "theft", "roles": {"Victim": "Pelham", "Loot": ["bicycles", "bells"]}}],
        },
    ]
    result = evaluate(gold)
    assert result.templates == {"theft": (1, 3, 1, 3)}
    assert result.roles["theft.Loot"] == (2, 3, 2, 3)


def test_pairs_fill_the_first_two_roles(base_text, news, write):
    content = json.loads(base_text)
    content["scenarios"] = {"theft": content["scenarios"]["theft"]}
    gold = write(
        "gold.jsonl", lines([{"id": "1", "pairs": [[["Norvik Corp."], ["files"]]]}, {"id": "3", "pairs": []}])
    )
    assert seedbed.evaluate(write("one.json", json.dumps(content)), news, gold=gold).templates == {
        "theft": (1, 1, 1, 1)
    }


def test_what_nobody_judged_is_neither_right_nor_wrong(evaluate):
    gold = [
        {"id": "1", "partial": True, "events": [{"roles": {"Victim": "Norvik Corp."}}]},
        {"id": "2", "partial": True, "events": [], "wrong": [{"roles": {"Loot": "the show"}}]},
    ]
    result = evaluate(gold)
    assert result.roles == {"theft.Loot": (0, 1, 0, 0), "theft.Victim": (1, 1, 1, 1)}
    assert result.templates == {"theft": (1, 2, 1, 1)}


@pytest.mark.parametrize(
    ("gold", "message"),
    [
        ([GOLD[0], {"roles": {}}], "line 2: id: Field required"),
        ([GOLD[0], GOLD[0]], "line 2: 1 has a line already"),
        ([{"id": "1", "text": "x"}], 'line 1: It has no "roles"'),
        ([{"id": "1", "roles": {"Lot": ["x"]}}], "Name the scenario of Lot"),
        ([{"id": "1", "roles": {}}], "holds no answers"),
        ([GOLD[0] | {"id": "elsewhere"}], "none of these documents. Its ids are elsewhere"),
    ],
)
def test_a_bad_gold_file_is_explained(evaluate, gold, message):
    with pytest.raises(SeedbedError, match=message):
        evaluate(gold)


def test_answers_for_a_missing_document_fail_the_run(evaluate):
    [notice] = (n for n in evaluate([*GOLD, GOLD[0] | {"id": "gone"}]).notices if n.failed)
    assert "gone" in notice.message


@pytest.mark.parametrize(
    ("phrase", "head"),
    [
        ("the members of the club", "members"),
        ("Ida\nMARSH, 52", "marsh"),
        ("the mayor's", "mayor"),
        ("(NATO)", "nato"),
    ],
)
def test_head_word(phrase, head):
    assert head_word(phrase) == head


def test_at_least_makes_it_a_regression_test(command, base_file, news, write):
    words = ("evaluate", base_file, news, "--gold", write("gold.jsonl", lines(GOLD)), "--at-least")
    passed, failed = command(*words, "73.3"), command(*words, "0.8", "--format", "jsonl")
    assert (passed.exit_code, failed.exit_code) == (0, 1)
    assert all(part in passed.stdout for part in ("theft.Loot", "Whole templates", "Pelham", "the show"))
    assert json.loads(failed.stdout)["f1"] == 73.3
    assert "73.3%, which is below" in failed.stderr

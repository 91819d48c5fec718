import pytest

from seedbed import SeedbedError
from seedbed.seeds import DEMO_SEEDS


def state(workspace):
    with workspace.ledger() as ledger:
        return ledger.waiting(), ledger.exported(unreviewed=True)


def kept(found):
    return sum(each.kept for each in found)


@pytest.mark.parametrize("method", ["essence", "autoslog-ts"])
def test_a_stricter_filter_drops_patterns_and_a_reset_brings_them_back(demo, method):
    demo.learn(DEMO_SEEDS, method=method)
    before, counted = state(demo), demo.filter(min_support=6, preview=True)
    assert state(demo) == before and 0 < kept(counted) < kept(demo.filter())
    assert demo.filter(min_support=6) == counted == demo.filter()
    unreviewed = [rule.id for rule in demo.base(unreviewed=True).rules if rule.standing == "unreviewed"]
    assert len(unreviewed) == kept(counted)
    assert all(card.evidence.support >= 6 for card in (*demo.cards(unreviewed), *demo.queue(100)))
    demo.filter(reset=True)
    assert state(demo) == before


def test_a_looser_filter_queues_more_of_one_scenario_with_no_new_run(demo, run):
    last = demo.learn(DEMO_SEEDS, method="essence")
    before = demo.filter()
    [row] = run("filter", "--min-precision", "0", "--scenario", "succession", "--format", "jsonl")
    assert row["kept"] == row["proposed"] == len(demo.queue(500, scenario="succession")) > before[0].kept
    assert demo.filter()[1:] == before[1:] and demo.runs()[-1].id == last.id


def test_seeds_and_accepted_patterns_outlast_any_filter_and_a_new_run_starts_afresh(demo):
    demo.learn(DEMO_SEEDS, method="essence")
    demo.accept(demo.queue(1)[0].id)
    signed = demo.base().rules
    assert kept(demo.filter(min_support=1e6)) == 0
    assert demo.base(unreviewed=True).rules == signed
    demo.learn(DEMO_SEEDS, method="essence")
    assert kept(demo.filter()) > 0


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"min_precision": 40}, "0 to 1"),
        ({"min_support": float("nan")}, "0 or more"),
        ({"scenario": "sucession"}, "Did you mean succession"),
    ],
)
def test_a_bad_filter_is_explained(demo, given, message):
    with pytest.raises(SeedbedError, match=message):
        demo.filter(**given)


def test_there_is_nothing_to_filter_before_a_run(news):
    with pytest.raises(SeedbedError, match="seedbed learn"):
        news.filter(min_support=2)

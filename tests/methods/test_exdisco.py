import shutil

import pytest

from seedbed import Workspace
from seedbed.seeds import DEMO_SEEDS


@pytest.fixture(scope="module")
def learned(learned_demo, tmp_path_factory):
    workspace = Workspace(shutil.copytree(learned_demo.folder, tmp_path_factory.mktemp("exdisco") / "copy"))
    run = workspace.learn(DEMO_SEEDS, method="exdisco")
    return run, [card for card in workspace.cards() if card.evidence.round]


def readings(cards, scenario):
    return {
        (card.pattern.root.terms[0].text, slot, role)
        for card in cards
        if card.rule.scenario == scenario and card.evidence.kept
        for slot, role in card.pattern.roles.items()
    }


def test_it_finds_phrasings_that_the_seeds_lack_with_their_roles(learned):
    assert {("hire", "subj", "Company"), ("quit", "subj", "Person")} <= readings(learned[1], "succession")
    assert ("leak", "obj", "Data") in readings(learned[1], "security")


def test_it_does_not_suggest_a_role_that_another_slot_has(learned):
    assert ("resign", "subj", "Company") not in readings(learned[1], "succession")
    assert not {("sell", "subj", "Buyer"), ("sell", "to", "Target")} & readings(learned[1], "acquisition")


def test_rivals_keep_each_other_out(learned):
    verbs = {name: {verb for verb, _, _ in readings(learned[1], name)} for name in ("succession", "security")}
    assert verbs["succession"].isdisjoint(verbs["security"])


def test_each_pattern_says_where_it_came_from(learned):
    for card in learned[1]:
        assert card.evidence.because and card.evidence.support > 1 and 0 < card.evidence.precision <= 1


def test_a_single_scenario_of_keywords_stops_on_its_topic(demo, write):
    run = demo.learn(write("one.toml", '[moves]\nkeywords = ["appoint", "resign"]'), method="exdisco")
    [report] = run.reports
    assert "chance" in report.stopped and 0 < report.proposed < 100
    assert report.rounds[-1].coverage < 0.5
    assert not {"steal", "encrypt"} & {card.pattern.root.terms[0].text for card in demo.queue(100)}


def test_the_same_input_gives_the_same_result_and_a_rejected_card_stays_away(demo, learned):
    demo.learn(DEMO_SEEDS, method="exdisco")
    again = {card.id: card.evidence.precision for card in demo.cards() if card.evidence.round}
    assert again == {card.id: card.evidence.precision for card in learned[1]}
    [best] = demo.queue(1)
    demo.reject(best.id)
    demo.learn(DEMO_SEEDS, method="exdisco")
    assert best.pattern not in [card.pattern for card in demo.queue(200)]

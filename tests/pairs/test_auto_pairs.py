import numpy as np
import pytest

from seedbed import Verdict
from seedbed.bootstrap.learners.auto.pairs import best_threshold


def card_with(workspace, word):
    """The card with the most examples among those whose every example has this word."""
    fitting = (
        c
        for c in workspace.cards()
        if c.examples and all(word in h.sentence.text for h in c.examples.values())
    )
    return max(fitting, key=lambda card: card.matches)


def test_sentences_like_the_seeds_rank_first(reports, seeds, pairs_of, treatments):
    reports.learn(seeds(), method="auto", options={"strictness": 0})
    found = pairs_of(reports)
    assert found["tarvocin", "insomnia"] > max(found[pair] for pair in treatments)


def test_strictness_trades_recall_for_precision(reports, seeds, pairs_of):
    found = []
    for strictness in (0, 0.5, 1):
        reports.learn(seeds(), method="auto", options={"strictness": strictness})
        found.append(set(pairs_of(reports)))
    assert found[0] > found[1] > found[2]


def test_two_roles_of_one_type_get_the_seeds_direction(reports, deal_seeds, pairs_of, deals):
    reports.learn(deal_seeds, method="auto")
    assert pairs_of(reports, ("Buyer", "Target")).keys() == {(a.lower(), b.lower()) for a, b in deals}


def test_an_open_role_takes_whole_phrases(reports, seeds, pairs_of):
    reports.learn(seeds(effect="[]"), method="auto")
    found = pairs_of(reports)
    assert ("fenodal", "liver failure") in found
    assert ("fenodal", "liver") not in found


def test_a_verdict_with_no_marks_teaches(reports, seeds, pairs_of, treatments):
    pairs = '[["zorvex", "rash"], ["malcitrin", "nausea"], ["zorvex", "asthma"]]'
    reports.learn(seeds(pairs=pairs), method="auto")
    assert len(treatments & pairs_of(reports).keys()) > 1
    reports.reject(card_with(reports, "prescribed").id)
    reports.learn(method="auto")
    assert treatments & pairs_of(reports).keys() <= {("zorvex", "asthma")}
    assert ("tarvocin", "insomnia") in pairs_of(reports)


def test_a_rejection_against_its_own_marks_does_not_condemn_the_rest(reports, seeds, pairs_of, treatments):
    reports.learn(seeds(pairs='[["zorvex", "rash"], ["malcitrin", "nausea"], ["zorvex", "asthma"]]'))
    card = card_with(reports, "prescribed")
    assert card.matches > len(card.examples)
    reports.judge([Verdict(card=card.id, verdict="reject", examples=dict.fromkeys(card.examples, True))])
    reports.learn()
    assert treatments <= pairs_of(reports).keys()


def test_an_example_marked_wrong_leaves_its_accepted_card(reports, seeds, pairs_of):
    reports.learn(seeds(), method="auto")
    card = card_with(reports, "caused")
    marks = {name: "fenodal" not in hit.sentence.text for name, hit in card.examples.items()}
    assert not all(marks.values())
    reports.judge([Verdict(card=card.id, verdict="accept", examples=marks)])
    reports.learn(method="auto")
    assert ("fenodal", "liver failure") not in pairs_of(reports)
    assert ("tarvocin", "insomnia") in pairs_of(reports, unreviewed=False)


def test_a_negative_pair_is_never_extracted(reports, seeds, pairs_of):
    reports.learn(
        seeds('negative_pairs = [["tarvocin", "insomnia"]]'), method="auto", options={"strictness": 0.1}
    )
    assert ("tarvocin", "insomnia") not in pairs_of(reports)
    assert ("brenazole", "anemia") in pairs_of(reports)


@pytest.mark.parametrize(
    "hint", ['keywords = ["result"]', """patterns = ['<Effect> "resulting" "from" <Drug>']"""]
)
def test_other_kinds_of_seed_count(hint, reports, seeds, pairs_of):
    confidences = []
    for lines in ([], [hint]):
        reports.learn(seeds(*lines), method="auto", options={"strictness": 0})
        confidences.append(pairs_of(reports)["hexaprol", "jaundice"])
    assert confidences[1] > confidences[0]


def test_the_queue_ends_and_asks_nothing_twice(reports, seeds, pairs_of, side_effects):
    reports.learn(seeds(), method="auto")
    asked = []
    while queue := reports.queue(1):
        [card] = queue
        examples = {
            tuple(hit.roles[role][0].text.lower() for role in ("Drug", "Effect"))
            for hit in card.examples.values()
        }
        assert (examples, card.matches) not in asked
        asked.append((examples, card.matches))
        reports.judge([Verdict(card=card.id, verdict="accept" if examples <= side_effects else "reject")])
        reports.learn(method="auto")
    assert pairs_of(reports).keys() == pairs_of(reports, unreviewed=False).keys() == side_effects


def test_a_fact_gives_its_reasons_and_the_confidence_that_the_learner_saw(reports, seeds):
    reports.learn(seeds(), method="auto")
    card = card_with(reports, "caused")
    hits = list(card.examples.values())
    assert card.matches == len(hits)
    assert np.mean([hit.confidence for hit in hits]) == pytest.approx(card.evidence.precision, abs=0.002)
    assert ("the pair is “malcitrin” and “nausea”", 3.0) in [hit.reasons[0] for hit in hits]


def test_learning_again_gives_the_same_base(reports, seeds):
    reports.learn(seeds(), method="auto")
    first = reports.base(unreviewed=True).rules
    reports.learn(method="auto")
    assert reports.base(unreviewed=True).rules == first


@pytest.mark.parametrize("method", ["auto", "dipre", "snowball"])
def test_it_says_when_the_seeds_do_not_fit_their_roles(method, reports, seeds, pairs_of):
    [report] = reports.learn(seeds(effect='["MONEY"]'), method=method).reports
    assert report.stopped == "no sentence has fillers of both Drug and Effect"
    assert "do not fit their roles: Zorvex / rash; malcitrin / nausea" in report.notes[0]
    assert not pairs_of(reports)


@pytest.mark.parametrize("method", ["auto", "dipre", "snowball"])
def test_a_scenario_that_the_corpus_lacks_learns_nothing(method, reports, seeds):
    absent = '[other]\npairs = [["penguins", "Mars"]]\nroles = { Drug = ["file:drugs.txt"], Effect = [] }'
    run = reports.learn(seeds(absent), method=method)
    assert [(report.proposed > 0, report.stopped) for report in run.reports][1] == (
        False,
        "no sentence has a seed pair",
    )


def test_the_threshold_is_half_of_the_best_expected_f1():
    # Two sure pairs out of 2.2 / 0.8 expected: F1 = 4 / (2 + 2.75).
    assert best_threshold(np.array([1, 0.1, 1, 0.1])) == pytest.approx(2 / 4.75)

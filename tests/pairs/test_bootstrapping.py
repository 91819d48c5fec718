"""DIPRE and Snowball."""

import numpy as np
import pytest
from scipy.sparse import csr_array

import seedbed
from seedbed import Document, SeedbedError, Verdict
from seedbed.bootstrap.learners.snowball import single_pass

both = pytest.mark.parametrize("method", ["dipre", "snowball"])
CAUSED = '<Drug> "caused" <Effect>'
RESULTING = '<Effect> "resulting" "from" <Drug>'


def cards(workspace):
    return {str(card.pattern): card for card in workspace.cards()}


@both
def test_new_pairs_lead_to_new_patterns_and_those_to_more_pairs(
    method, reports, seeds, pairs_of, side_effects
):
    reports.learn(seeds(), method=method)
    assert pairs_of(reports).keys() == side_effects
    found = cards(reports)
    assert found[CAUSED].evidence.round < found[RESULTING].evidence.round
    assert "zorvex / rash" in found[CAUSED].evidence.because


@both
def test_a_known_pair_is_found_in_any_wording_with_all_its_sentences(method, reports, seeds, tmp_path):
    reports.learn(seeds(), method=method)
    reports.export(tmp_path / "base.json", unreviewed=True)
    texts = ["Her rash was blamed on Zorvex.", "Zorvex caused rash.", "Her gout was blamed on Zorvex."]
    documents = [Document(str(number), text) for number, text in enumerate(texts)]
    [pair] = seedbed.extract(tmp_path / "base.json", *documents).distinct()
    assert [fact.document.text for fact in pair.evidence] == texts[:2]
    assert pair.confidence >= 0.99


@both
def test_a_pair_with_less_evidence_has_less_confidence(method, reports, seeds, pairs_of):
    reports.learn(seeds(), method=method)
    found = pairs_of(reports)
    assert found["zorvex", "rash"] > found["hexaprol", "jaundice"] > 0


@both
def test_negative_pairs_stop_a_wording_that_wrong_seeds_brought(method, reports, seeds, pairs_of, treatments):
    pairs = '[["zorvex", "rash"], ["malcitrin", "nausea"], ["zorvex", "asthma"], ["malcitrin", "gout"]]'
    reports.learn(seeds(pairs=pairs), method=method)
    assert ("hexaprol", "epilepsy") in pairs_of(reports)
    wrong = [list(pair) for pair in sorted(treatments) if pair[0] not in ("zorvex", "malcitrin", "hexaprol")]
    negative = f"negative_pairs = {wrong}"
    reports.learn(seeds(negative, pairs=pairs), method=method)
    assert ("hexaprol", "epilepsy") not in pairs_of(reports)
    assert ("fenodal", "liver failure") in pairs_of(reports)


@both
def test_a_rejected_pattern_gives_no_pairs(method, reports, seeds, pairs_of):
    reports.learn(seeds(), method=method)
    reports.reject(cards(reports)[RESULTING].id)
    reports.learn(method=method)
    assert ("hexaprol", "jaundice") not in pairs_of(reports)
    assert ("brenazole", "anemia") in pairs_of(reports)


def test_a_pair_marked_wrong_leaves_an_accepted_pattern(reports, seeds, pairs_of):
    reports.learn(seeds(), method="dipre")
    card = cards(reports)[CAUSED]
    marks = {name: "fenodal" not in hit.sentence.text for name, hit in card.examples.items()}
    reports.judge([Verdict(card=card.id, verdict="accept", examples=marks)])
    reports.learn(method="dipre")
    assert ("fenodal", "liver failure") not in pairs_of(reports)
    assert ("tarvocin", "insomnia") in pairs_of(reports, unreviewed=False)


@both
def test_a_role_may_be_a_wordnet_class(method, reports, seeds, pairs_of):
    reports.learn(seeds(effect='["condition"]'), method=method)
    assert ("tarvocin", "insomnia") in pairs_of(reports)


@both
def test_entity_labels_keep_their_direction(method, reports, deal_seeds, pairs_of, deals):
    reports.learn(deal_seeds, method=method)
    assert pairs_of(reports, ("Buyer", "Target")).keys() == {(a.lower(), b.lower()) for a, b in deals}


@both
def test_it_says_which_seeds_it_needs(method, reports, write):
    with pytest.raises(SeedbedError, match=rf"{method} starts from known pairs, and \[harm\] has none"):
        reports.learn(write("words.toml", '[harm]\nkeywords = ["cause"]'), method=method)


def test_dipre_needs_two_pairs_for_a_wording(reports, seeds, pairs_of):
    run = reports.learn(seeds(pairs='[["zorvex", "rash"]]'), method="dipre")
    assert pairs_of(reports).keys() == {("zorvex", "rash")}
    assert "no new wording" in run.reports[0].stopped


def test_single_pass_clusters_by_mean_similarity():
    vectors = csr_array(np.array([[1, 0, 0], [0, 1, 0], [0.8, 0.6, 0], [0, 0, 1], [0, 0.6, 0.8]]))
    assert [members.tolist() for members in single_pass(vectors, 0.7)] == [[0, 2], [1], [3, 4]]

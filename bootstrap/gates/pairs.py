"""What a gate can see of two fillers together."""

from collections.abc import Mapping

from seedbed.bootstrap.gates.gate import Factor, Gate
from seedbed.bootstrap.patterns.fillers import filler_keys
from seedbed.bootstrap.patterns.matcher import Matcher, Matches
from seedbed.bootstrap.patterns.term_lists import term_key


def pair_features(matcher: Matcher, matches: Matches, slots: tuple[str, ...]) -> list[list[str]]:
    """Each match's features. Their names are shown to users as reasons."""
    first, second = (filler_keys(matcher, matches, slot) for slot in slots)
    return [[name] for name in map(pair_feature, first, second)]


def pair_feature(first: str, second: str) -> str:
    return f"pair {term_key(first)} | {term_key(second)}"


def known_pairs_gate(confidences: Mapping[tuple[str, str], float]) -> Gate:
    """Passes these pairs alone, each with its own confidence."""
    from scipy.special import logit

    shut = -10.0
    weights = {
        pair_feature(*pair): round(float(logit(min(max(confidence, 0.01), 0.99))) - shut, 3)
        for pair, confidence in confidences.items()
    }
    return Gate((Factor(weights, shut),), threshold=0.005)

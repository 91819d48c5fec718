from hypothesis import given, settings
from hypothesis import strategies as st

from seedbed.bootstrap.learners.essence_covering import Frame, Part, cover
from seedbed.bootstrap.patterns.classes import Head, classes_of, classes_within, word_class
from seedbed.bootstrap.patterns.pattern import Kind, Mark, Term

WORDS = [
    "mayor",
    "judge",
    "soldier",
    "nurse",
    "farmer",
    "dog",
    "horse",
    "bank",
    "school",
    "bridge",
    "truck",
    "bus",
    "rifle",
    "storm",
    "flood",
]
HEADS = [*map(Head, WORDS), Head("roe", "PERSON"), Head("acme", "ORG"), Head("oslo", "GPE")]
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def part(relation, head, depth=8, mark=Mark.GENERALISABLE):
    return Part(relation, classes_within(Head(head) if isinstance(head, str) else head, depth), mark)


def frame(focus, *context, verb="hit"):
    words = frozenset({Term(Kind.VERB, verb)})
    return Frame(Part("", words, words=words), focus, tuple(context))


def names(constraint):
    return [term.text for term in constraint]


heads = st.sampled_from(HEADS)
parts = st.builds(part, st.sampled_from(["subj", "in"]), heads, mark=st.sampled_from([*Mark][:2]))
frames = st.builds(
    lambda head, context: frame(part("obj", head), *context), heads, st.lists(parts, max_size=3)
)


@SEEDED
@given(st.lists(frames, min_size=2, max_size=8))
def test_a_generalisation_covers_all_that_its_parts_did(found):
    general, taken = found[0], found[:1]
    for other in found[1:]:
        if wider := general.merged(other):
            general, taken = wider, [*taken, other]
            assert all(map(general.covers, taken))


@SEEDED
@given(st.lists(frames, max_size=10), st.lists(frames, max_size=3))
def test_covering_leaves_out_the_negatives_and_nothing_else(positives, negatives):
    generals = [cluster.general for cluster in cover(positives, negatives)]
    assert not any(general.covers(negative) for general in generals for negative in negatives)
    for positive in positives:
        if not any(map(positive.covers, negatives)):
            assert any(general.covers(positive) for general in generals)


@SEEDED
@given(heads, st.integers(0, 10))
def test_the_matcher_puts_a_word_in_every_class_that_it_may_climb_to(head, depth):
    classes = {term.text for term in classes_within(head, depth) if term.kind is Kind.CLASS}
    assert classes and classes <= classes_of(head)


def test_two_words_climb_to_their_lowest_common_hypernym():
    [cluster] = cover([frame(part("obj", "truck")), frame(part("obj", "car"))])
    assert names(cluster.general.focus.terms) == ["motor_vehicle.n.01"]


def test_the_depth_limit_keeps_distant_words_apart():
    assert len([*cover([frame(part("obj", "mayor", 1)), frame(part("obj", "nurse", 1))])]) == 2
    assert len([*cover([frame(part("obj", "mayor")), frame(part("obj", "nurse"))])]) == 1


def test_a_constituent_with_no_partner_is_dropped_unless_it_is_specific():
    plain = frame(part("obj", "mayor"))
    assert frame(part("obj", "mayor"), part("in", "storm")).merged(plain) == plain
    fixed = frame(part("obj", "mayor"), part("in", "storm", mark=Mark.SPECIFIC))
    assert fixed.merged(plain) is None and plain.merged(fixed) is None


def test_a_word_class_is_as_narrow_as_its_fillers_allow():
    assert names(word_class({Head("truck"): 1, Head("car"): 1})) == ["motor_vehicle.n.01"]
    assert word_class({Head(word): 1 for word in ("truck", "mayor", "storm")}, most_terms=2) == ()


def test_a_word_alone_is_taken_in_its_commonest_sense():
    assert names(part("obj", "bomb").terms) == ["bomb.n.01"]


def test_everyday_classes_hold_what_wordnet_files_elsewhere():
    assert "vehicle.n.01" in classes_of(Head("bus"))
    assert "building.n.01" in classes_of(Head("school"))
    assert "person.n.01" not in classes_of(Head("dog"))

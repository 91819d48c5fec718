import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedbed import SeedbedError
from seedbed.bootstrap.patterns.notation import LARGEST_PATTERN, parse, parse_term, write_term
from seedbed.bootstrap.patterns.pattern import LATER, Kind, Mark, Node, Pattern, Term, sequence
from seedbed.bootstrap.patterns.vocabulary import Vocabulary

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

awkward = st.sampled_from(
    ["not", "except", "head", "a_b", "step down", "x.n", "a.n.01", "...", '"', "“", "5"]
)
texts = awkward | st.text(st.characters(exclude_categories=["Cs"]), min_size=1, max_size=6)
synsets = st.builds(
    "{}.{}.{:02}".format,
    st.sampled_from(["person", "except", "not", "ice_cream", "st._louis", "9/11", "'hood", "t-shirt", "1"]),
    st.sampled_from("nv"),
    st.integers(1, 12),
)
terms = st.one_of(
    st.builds(Term, st.sampled_from([Kind.VERB, Kind.NOUN, Kind.WORD]), texts.map(str.lower)),
    st.builds(Term, st.just(Kind.CLASS), synsets),
    st.builds(Term, st.sampled_from([Kind.LABEL, Kind.LIST]), st.sampled_from(["ORG", "Gene"]) | texts),
)
constraints = st.lists(terms, max_size=2).map(tuple)
roles = st.sampled_from(["", "", "Victim", "CEO", "post", "Start date"]) | texts
relations = st.sampled_from(["subj", "obj", "of", "not", "except", "head", "according_to"])


def nodes(**parts):
    return st.builds(Node, terms=constraints, role=roles, exceptions=constraints, **parts)


def several(strategy):
    return st.lists(strategy, max_size=2).map(tuple)


leaves = nodes(relation=relations, mark=st.sampled_from(Mark))
branches = nodes(relation=relations, mark=st.sampled_from(Mark), children=several(leaves))
trees = nodes(children=several(branches)).map(Pattern)
sequences = st.lists(nodes(relation=st.sampled_from(["", LATER])), min_size=2, max_size=4).map(sequence)


@seeded
@given(trees | sequences)
def test_any_pattern_reads_back_as_it_was_written(pattern):
    assert parse(str(pattern)) == pattern


@seeded
@given(terms)
def test_any_term_reads_back_as_it_was_written(term):
    assert parse_term(write_term(term)) == term


PIECES = ["kill", "subj", "Victim", "ORG", "not ", " except ", '"a"', ".n", ".01", "...", *'():,=|?!*<>@#" ']


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_any_text_is_a_pattern_or_a_clear_error(text):
    try:
        pattern = parse(text)
    except SeedbedError as error:
        assert str(error).endswith(".")
    else:
        assert parse(str(pattern)) == pattern


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("kill( OBJ : Victim = person.n.01 ,subj:* )", "kill(subj: *, obj: Victim=person)"),
        ("claim(obj: “Responsibility”)", 'claim(obj: "responsibility")'),
        ("step_down.v(subj: Person=*)", "step_down(subj: Person)"),
        ("hire(obj: PERSON|#ORG|PERSON)", "hire(obj: ORG|PERSON)"),
        ('<Drug>"-""induced"...<Effect>', '<Drug> "-" "induced" ... <Effect>'),
    ],
)
def test_one_pattern_has_one_spelling(typed, written):
    assert str(parse(typed)) == written


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "at its end"),
        ("kill(subj: Victim", r'at its end: expected .*"\)"'),
        ("kill(subj Victim)", 'at character 11: expected ":"'),
        ('kill(obj: "")', "at character 11"),
        ('<Drug> "\udcff"', "at character 8"),  # a byte from a terminal that is not UTF-8
        ("kill(obj: Victim=Person)", "Person reads as a role"),
        ("a(of: " * 5000 + "b" + ")" * 5000, f"over {LARGEST_PATTERN} parts"),
        ('"a" ... ' * 5000 + '"b"', f"over {LARGEST_PATTERN} parts"),
    ],
    ids=range(8),
)
def test_an_error_says_where_and_what(text, message):
    with pytest.raises(SeedbedError, match=message):
        parse(text)


def test_every_node_has_a_name_of_its_own():
    pattern = parse("attack(of: ORG, of: PERSON, of2: *(of: *), head: *)")
    assert list(pattern.nodes) == ["head", "head2", "of", "of2", "of22", "of22.of"]


@pytest.mark.parametrize("text", ["ORG|PERSON", "*", "person(of: ORG)", "person except ORG", "terms.txt"])
def test_a_term_is_one_term(text):
    with pytest.raises(SeedbedError, match="Write an entity label"):
        parse_term(text)


VOCABULARY = Vocabulary(labels=["ORG", "PERSON"], term_lists=["drugs"], roles=["Victim"])


def test_verbs_and_classes_take_their_dictionary_form():
    pattern = VOCABULARY.pattern(parse("kidnapped(obj: Victim=individual|weapons)"))
    assert str(pattern) == "kidnap(obj: Victim=person|weapon)"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("kill(obj: Victm)", "no role named Victm. Did you mean Victim"),
        ("kill(obj: PERSN)", "not an entity label. Did you mean PERSON"),
        ("kill(obj: @drug)", "no term list named drug. Did you mean drugs"),
        ("kill(obj: persn)", "WordNet has no class persn"),
        ("kill(obj: person.n.09)", "Choose from: person.n.01"),
        ("kill(dobj: Victim)", "Write obj"),
        ("kill(not obj: Victim)", "stands under `not`"),
    ],
)
def test_what_does_not_exist_is_named(text, message):
    with pytest.raises(SeedbedError, match=message):
        VOCABULARY.pattern(parse(text))

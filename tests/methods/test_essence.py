import shutil

import pytest

from seedbed import Document, SeedbedError, Verdict, Workspace
from seedbed.bootstrap.patterns.pattern import Mark

TEXTS = [
    "In the mountains, a skier was killed in an avalanche.",
    "In a crash, three farmers were killed in the hills.",
    "A gunman assassinated the senator.",
    "The rebels assassinated a judge.",
    "The guards poisoned a prisoner.",
    "The fumes killed a cook.",
    "The committee removed a clause.",
    "The city honoured the nurse.",
    "The surgeon was honoured by the city.",
    "The city honoured the dentist for bravery.",
    "The city honoured the pharmacist.",
    "The city honoured the thief.",
    "Acme Corp. hired Jane Roe.",
    "Globex Inc. hired John Smith.",
    "The bank hired Mary Jones.",
    "The school hired Peter Brown.",
    "The doctor prescribed zorbamycin.",
    "The nurse prescribed quellazine.",
    "The union claimed responsibility.",
    "The party claimed responsibility.",
    "The party claimed victory.",
    "The club claimed victory.",
    "The flood damaged the bridge.",
    "The storm damaged the school.",
    "The engineers repaired the damage.",
    "The workers repaired the damage.",
]


@pytest.fixture(scope="module")
def parsed(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("essence") / "workspace")
    workspace.add(*(Document(f"{number:02}", text) for number, text in enumerate(TEXTS)))
    return workspace


@pytest.fixture
def workspace(parsed, tmp_path):
    return Workspace(shutil.copytree(parsed.folder, tmp_path / "workspace"), reviewer="tester")


@pytest.fixture
def learn(workspace, write):
    def run(seeds, **options):
        workspace.learn(write("seeds.toml", f"[news]\n{seeds}"), method="essence", options=options)
        return workspace.queue(50)

    return run


def fillers(cards, slot="obj"):
    return {hit.slots[slot].text for card in cards for hit in card.examples.values() if slot in hit.slots}


def with_slot(cards, slot):
    return [card for card in cards if slot in card.pattern.slots]


def mark_wrong(workspace, card, text, verdict="reject"):
    [wrong] = [name for name, hit in card.examples.items() if text in hit.sentence.text]
    workspace.judge([Verdict(card=card.id, verdict=verdict, examples={wrong: False})])


def test_the_papers_example_generalises_each_constituent(workspace_of, write):
    workspace = workspace_of(
        "At least one skier has been killed in an avalanche in the Swiss Alps.",
        "Three farmers were killed on Sunday in a helicopter crash in the mountains.",
    )
    workspace.learn(write("seeds.toml", '[news]\nkeywords = ["kill"]'), method="essence")
    [card] = workspace.queue()
    assert str(card.pattern) == "kill(obj: person, in: happening(in: geological_formation))"
    assert card.matches == 2


def test_the_order_of_prepositional_phrases_makes_no_difference(learn):
    patterns = {str(card.pattern) for card in learn('keywords = ["kill"]')}
    assert "kill(obj: person, in: happening, in: natural_elevation)" in patterns


def test_a_pinned_sense_grows_to_the_words_that_the_corpus_uses(learn, workspace):
    cards = learn('keywords = ["kill.v.01"]')
    [note] = [note for note in workspace.runs()[-1].reports[0].notes if note.startswith("Added")]
    assert "assassinate" in note and "poison" in note
    assert "remove" not in note and "strangle" not in note
    assert {"the senator", "a judge"} <= fillers(cards)


def test_active_and_passive_give_one_pattern(learn):
    [card] = with_slot(learn('keywords = ["honour"]'), "obj")
    assert card.matches == 5 and "The surgeon" in fillers([card])


def test_the_window_bounds_the_constituents(learn):
    def most_slots(window):
        return max(len(card.pattern.slots) for card in learn('keywords = ["kill"]', window=window))

    assert most_slots(1) < most_slots(2)


def test_a_keyword_as_a_verb_and_as_an_object_stay_apart(learn):
    roots = {card.pattern.root.terms[0].text: card for card in learn('keywords = ["damage"]')}
    assert roots.keys() == {"damage", "repair"}
    assert 'obj: "damage"' in str(roots["repair"].pattern)


def test_names_take_their_label_and_unknown_words_their_list(learn, write):
    write("drugs.txt", "zorbamycin\nquellazine\n")
    cards = learn(
        'keywords = ["hire", "prescribe"]\nroles = { Drug = ["file:drugs.txt"], Person = ["PERSON"] }'
    )
    slots = {str(card.pattern).partition("obj")[2] for card in cards}
    assert {": Drug=@drugs)", ": Person=PERSON)"} <= slots


def test_a_specific_slot_keeps_its_word(learn):
    cards = learn('keywords = ["claim"]\npatterns = [\'claim(subj: PERSON, obj!: "responsibility")\']')
    assert {card.pattern.nodes["obj"].terms[0].text for card in cards} == {"responsibility", "victory"}


def test_an_optional_slot_is_kept_but_not_required(learn):
    [card] = with_slot(learn('keywords = ["honour"]\npatterns = ["honour(obj: animal, for?: *)"]'), "obj")
    assert card.pattern.nodes["for"].mark is Mark.OPTIONAL and card.matches == 5


def test_a_wrong_example_of_another_class_splits_the_pattern(learn, workspace):
    [card] = with_slot(learn('keywords = ["honour"]'), "obj")
    mark_wrong(workspace, card, "thief")
    cards = learn('keywords = ["honour"]')
    assert fillers(cards) == {"the nurse", "The surgeon", "the dentist", "the pharmacist"}
    assert not any(node.exceptions for card in cards for node in card.pattern.root.walk())


@pytest.mark.parametrize("verdict", ["accept", "reject"])
def test_a_wrong_example_like_the_right_ones_narrows_the_pattern(learn, workspace, verdict):
    seeds = 'keywords = ["hire"]\nroles = { Person = ["PERSON"] }'
    [card] = learn(seeds)
    mark_wrong(workspace, card, "Smith", verdict)
    assert fillers(learn(seeds, min_precision=0.2)) == {"Jane Roe", "Mary Jones", "Peter Brown"}


def test_a_rejected_pattern_does_not_come_back_in_other_words(learn, workspace):
    for card in learn('keywords = ["honour"]'):
        workspace.reject(card.id)
    assert learn('keywords = ["honour"]') == []


def test_new_keywords_extend_the_result_and_verdicts_stay(learn, workspace):
    [card] = with_slot(learn('keywords = ["honour"]'), "obj")
    workspace.accept(card.id)
    assert "Jane Roe" in fillers(learn('keywords = ["honour", "hire"]'))
    assert [rule.id for rule in workspace.base().rules] == [card.id]


def test_patterns_validated_with_no_roles_are_typified_for_a_template(learn, workspace, write, tmp_path):
    [card] = learn('keywords = ["hire"]')
    assert not card.pattern.roles
    workspace.accept(card.id)
    workspace.export(tmp_path / "base.json")
    template = '[jobs]\nkeywords = ["hire"]\nroles = { Employee = ["PERSON"], Employer = ["organization"] }'
    workspace.save_seeds(write("jobs.toml", template))
    workspace.import_base(tmp_path / "base.json", into="jobs")
    assert workspace.queue(1, scenario="jobs")[0].pattern.roles == {"subj": "Employer", "obj": "Employee"}


def test_it_says_which_seeds_it_needs(learn):
    with pytest.raises(SeedbedError, match="essence needs keywords"):
        learn('pairs = [["Acme Corp.", "Jane Roe"]]')


@pytest.mark.parametrize("option", [{"window": 0}, {"depth": 1.5}, {"min_precision": 40}])
def test_an_impossible_option_is_refused(learn, workspace, option):
    with pytest.raises(SeedbedError, match=next(iter(option)).removeprefix("min_")):
        learn('keywords = ["kill"]', **option)
    assert workspace.runs() == []


def test_of_two_like_roles_with_no_example_the_first_is_the_subject(demo, write):
    seeds = '[deals]\nkeywords = ["acquire"]\nroles = { Buyer = ["ORG"], Bought = ["ORG"] }'
    demo.learn(write("seeds.toml", seeds), method="essence")
    named = {pair for card in demo.queue(2) for pair in card.pattern.roles.items()}
    assert named == {("subj", "Buyer"), ("obj", "Bought")}


def test_accepting_a_keywords_context_does_not_hide_the_other_uses_of_its_verb(learn, workspace):
    [card] = learn('keywords = ["avalanche"]', min_support=1)[:1]
    workspace.accept(card.id)
    cards = learn('keywords = ["avalanche", "kill"]', min_support=1)
    assert "The fumes" in fillers(cards, "subj")

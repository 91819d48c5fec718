"""The default learner on single roles: on the demo, and on a corpus too formulaic to teach a gate."""

import shutil

import numpy as np
import pytest

from seedbed import Document, Verdict, Workspace, extract
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.language.meaning import Encoder, encoder, from_wordnet

PEOPLE = ["Ana Ruiz", "Peter Holm", "Maria Costa", "David Lund", "Laura Vega", "Tomas Berg"]
BYSTANDERS = ["Helen Ward", "Oscar Diaz", "Nina Falk", "Paul Marsh", "Irene Soto", "Victor Hale"]
WORDINGS = [
    "Gunmen kidnapped {} near the river.",
    "Rebels abducted {} on Monday.",
    "Armed men seized {} at a roadblock.",
]
CRIMES = [
    f"{wording.format(person)} The kidnappers demanded a ransom. Police praised {bystander}."
    for wording in WORDINGS
    for person, bystander in zip(PEOPLE, BYSTANDERS, strict=True)
]
SPORT = [
    f"The club {verb} {player} before the final. Fans cheered the team after the match."
    for verb in ("signed", "praised", "benched")
    for player in BYSTANDERS
]
EXAMPLE = 'examples = ["Gunmen kidnapped [John Doe](Victim)."]'
ROLES = 'roles = { Victim = ["PERSON"] }'
NEWS = (
    "Ferrow Mills Inc. hired Clara Novak as chief executive, and its board welcomed the change of leadership."
    "\n\nThe weather was mild, and a gardener, Hugo Stein, watered the roses."
)


@pytest.fixture(scope="module")
def parsed(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("auto") / "workspace")
    workspace.add(*(Document(f"{number:03}", text) for number, text in enumerate(CRIMES + SPORT)))
    return workspace


@pytest.fixture
def crimes(parsed, tmp_path):
    return Workspace(shutil.copytree(parsed.folder, tmp_path / "workspace"), reviewer="tester")


@pytest.fixture
def seeds(write):
    def seed_file(*lines):
        return write(
            "seeds.toml", "\n".join(["[kidnap]", *(lines or [EXAMPLE, 'keywords = ["ransom"]', ROLES])])
        )

    return seed_file


def victims(workspace, unreviewed=True):
    """With their documents, and each with its confidence."""
    facts = workspace.facts(unreviewed=unreviewed)
    return {(f.document.id, each.text): f.confidence for f in facts for each in f.roles.get("Victim", ())}


def truth():
    return {(f"{number:03}", PEOPLE[number % len(PEOPLE)]) for number in range(len(CRIMES))}


def card_of(workspace, *parts):
    return next(card for card in workspace.queue(50) if all(part in str(card.pattern) for part in parts))


def fillers(workspace, role, text=NEWS):
    facts = extract(workspace.base(unreviewed=True), Document("new", text))
    return {filler.text for fact in facts for filler in fact.roles.get(role, ())}


def test_the_base_alone_finds_a_wording_that_the_seeds_lack_and_says_why(learned_demo, tmp_path):
    learned_demo.export(tmp_path / "base.json", unreviewed=True)
    facts = extract(tmp_path / "base.json", Document("new", NEWS))
    [hit] = [hit for fact in facts for hit in fact.hits if "hire" in hit.notation and "Person" in hit.roles]
    assert hit.roles["Person"][0].text == "Clara Novak"
    reasons = dict(hit.reasons)
    assert reasons["the filler is a name of the kind PERSON"] > 0 > min(reasons.values())
    assert fillers(learned_demo, "Person") == {"Clara Novak"}


@pytest.mark.parametrize(
    "seed", ['keywords = ["appoint", "resign"]', 'examples = ["Acme appointed [Jane Roe](Person)."]']
)
def test_one_kind_of_seed_is_enough(demo, write, seed):
    demo.learn(write("seeds.toml", f'[succession]\n{seed}\nroles = {{ Person = ["PERSON"] }}'))
    assert all(card_of(demo, verb, "obj: Person").examples for verb in ("hire", "promote"))


def test_wordnet_stands_in_for_the_encoder_and_the_run_says_so(demo, monkeypatch):
    def unreachable(*_):
        raise OSError("no route")

    monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", lambda *_: None)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", unreachable)
    for module in ("lexicon", "prior"):
        monkeypatch.setattr(f"seedbed.bootstrap.learners.auto.{module}.encoder", encoder.__wrapped__)
    shutil.rmtree(demo.folder / "shards" / "learned")
    assert "WordNet judged" in demo.learn().reports[0].notes[0]
    assert fillers(demo, "Person") == {"Clara Novak"}


@pytest.mark.parametrize("make", [encoder, lambda: Encoder(from_wordnet)], ids=["model", "wordnet"])
def test_like_words_are_near(make):
    vectors = make().encode(["kidnap", "abduct", "football", "teapot"])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    assert (vectors[1:] @ vectors[0]).argmax() == 0


def test_like_wordings_share_a_card(demo):
    assert "recruit" in str(card_of(demo, "hire", "Company").pattern)


def test_the_first_cards_spread_over_scenarios_and_roles(demo):
    cards = demo.queue(10)
    assert len({card.rule.scenario for card in cards}) == 3
    assert len({role for card in cards for role in card.pattern.roles.values()}) >= 5


def test_the_seeds_own_examples_are_extracted(demo):
    for name, scenario in demo.scenarios().items():
        for example in scenario.examples:
            facts = extract(demo.base(unreviewed=True), Document("example", example.text))
            found = {role for fact in facts if fact.scenario == name for role in fact.roles}
            assert found >= {mark.role for mark in example.marks}, example.text


def test_strictness_trades_recall_for_precision(demo):
    counts = []
    for strictness in (0.1, 0.5, 0.9):
        demo.learn(options={"strictness": strictness})
        counts.append(
            sum(len(found) for fact in demo.facts(unreviewed=True) for found in fact.roles.values())
        )
    assert counts[0] > counts[1] > counts[2] > 0


def test_strictness_past_its_range_is_refused(crimes, seeds):
    with pytest.raises(SeedbedError, match="from 0"):
        crimes.learn(seeds(), options={"strictness": 2})


def test_wrong_marks_lower_the_unmarked_facts_that_are_like_them(demo):
    def confidences():
        hits = (hit for fact in demo.facts(unreviewed=True) for hit in fact.hits)
        return {(hit.rule.id, hit.document.id, hit.sentence.start): hit.confidence for hit in hits}

    before, card, unlike = confidences(), card_of(demo, "hire", "Person"), card_of(demo, "elect", "Person")
    demo.judge([Verdict(card=card.id, verdict="note", examples=dict.fromkeys(card.examples, False))])
    demo.learn()
    after, shown = confidences(), {hit.document.id for hit in card.examples.values()}
    like, other = (
        np.mean(
            [before[key] - after.get(key, 0) for key in before if key[0] == each.id and key[1] not in shown]
        )
        for each in (card, unlike)
    )
    assert like > other + 0.02


def test_a_rejected_wording_does_not_come_back_in_another_card(demo):
    demo.reject(card_of(demo, "hire", "Company").id)
    demo.learn()
    patterns = [str(rule.pattern) for rule in demo.base(unreviewed=True).rules]
    assert [each for each in patterns if "recruit" in each and "subj: Company" in each] == []


def test_a_card_that_was_partly_right_comes_back_in_halves(demo):
    card = card_of(demo, "|", "subj: Buyer")
    marks = {name: number == 0 for number, name in enumerate(card.examples)}
    demo.judge([Verdict(card=card.id, verdict="reject", examples=marks)])
    demo.learn()
    words = set(card.pattern.root.terms)
    alike = (each.pattern for each in demo.queue(200) if str(each.pattern).endswith("(subj: Buyer)"))
    shared = [len(words.intersection(pattern.root.terms)) for pattern in alike]
    assert 0 < max(shared) <= len(words) // 2


def test_a_kept_prior_gives_the_same_base_as_a_fresh_one(demo):
    demo.accept(demo.queue(1)[0].id)
    demo.learn()
    kept = demo.base(unreviewed=True).rules
    shutil.rmtree(demo.folder / "shards" / "learned")
    demo.learn()
    assert demo.base(unreviewed=True).rules == kept


def test_relevant_documents_rank_first(crimes, seeds):
    crimes.learn(seeds(EXAMPLE, ROLES))
    relevance = [each.relevance["kidnap"] for each in crimes.documents()]
    assert min(relevance[: len(CRIMES)]) > max(relevance[len(CRIMES) :])


def test_probes_lead_to_the_other_wordings_and_then_stop(crimes, seeds):
    crimes.learn(seeds())
    assert victims(crimes).keys() < truth()
    said = []
    while cards := crimes.queue(1):
        said.append(all(hit.roles["Victim"][0].text in PEOPLE for hit in cards[0].examples.values()))
        crimes.judge([Verdict(card=cards[0].id, verdict="accept" if said[-1] else "reject")])
        crimes.learn()
    assert said == [True, True, False, False, False]
    assert victims(crimes, unreviewed=False).keys() == victims(crimes).keys() == truth()


def test_a_role_that_a_reviewer_names_starts_the_next_run(crimes, seeds):
    crimes.learn(seeds('keywords = ["kidnap", "ransom"]'))
    card = next(
        card
        for card in crimes.queue(50)
        if str(card.pattern).startswith("kidnap(") and "obj" in card.pattern.nodes
    )
    crimes.accept(card.id, roles={"obj": "Victim"})
    crimes.learn()
    assert card_of(crimes, "abduct", "Victim").examples


def test_a_handful_of_documents_gives_cards(workspace_of, seeds):
    workspace = workspace_of(*CRIMES[::4], *SPORT[::4])
    workspace.learn(seeds())
    assert card_of(workspace, "abduct").examples


def test_one_document_gives_what_the_seed_says(workspace_of, seeds):
    workspace = workspace_of(CRIMES[0])
    workspace.learn(seeds())
    assert victims(workspace).keys() == {("000", PEOPLE[0])}

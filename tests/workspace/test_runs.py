import pytest
from sqlalchemy import func, select

from seedbed import SeedbedError, Verdict
from seedbed.bootstrap.gates.gate import Check, Factor, Gate
from seedbed.db.models import CardRow, GateRow, ProposalRow, SeedsRow
from seedbed.db.pruning import RUNS_KEPT_WHOLE

HIRE, FIRE = "hire(obj: Person)", "fire(obj: Person)"
SHARED = Factor({"a feature that nothing has": 1.0})


def gate(threshold):
    """Every match has the confidence 0.5."""
    return (Check(("obj",), Gate((SHARED,), threshold)),)


def thresholds(workspace, card):
    [rule] = [rule for rule in workspace.base().rules if rule.id == card]
    return [check.gate.threshold for check in rule.checks]


def count(workspace, table):
    with workspace.database.reading() as session:
        return session.scalar(select(func.count()).select_from(table))


@pytest.mark.parametrize("method", ["auto", "exdisco"])
def test_the_same_input_gives_the_same_base_in_any_process(cli, demo, tmp_path, method):
    seen = set()
    for hash_seed in "12":
        cli("learn", "--method", method, PYTHONHASHSEED=hash_seed)
        demo.export(tmp_path / "base.json", unreviewed=True)
        seen.add(((tmp_path / "base.json").read_text(encoding="utf-8"), *(card.id for card in demo.queue())))
    [(_, *cards)] = seen
    assert cards


def test_a_run_names_the_seeds_that_matched_nothing(news, run, write):
    done = run("learn", write("s.toml", '[jobs]\nkeywords = ["appoint", "levitate"]'), "--method", "exdisco")
    assert "Stopped because" in done.stdout
    assert "matched nothing: levitate" in done.stderr and "appoint" not in done.stderr


def test_a_verdict_signs_the_gate_that_was_listed_whatever_ran_since(news, propose):
    [hire] = propose(HIRE, checks=gate(0.4))
    news.queue()
    for number in range(RUNS_KEPT_WHOLE + 2):
        propose(HIRE, checks=gate(number / 100))
    news.accept(hire)
    propose(FIRE)
    assert thresholds(news, hire) == [0.4]


def test_a_verdict_may_name_its_run_while_that_is_kept(news, propose):
    hire, fire = propose(HIRE, FIRE, checks=gate(0.4))
    propose(HIRE, FIRE, checks=gate(0.1))
    news.queue()
    news.judge([Verdict(card=hire, verdict="accept", run=1)])
    assert thresholds(news, hire) == [0.4, 0.1]
    for _ in range(RUNS_KEPT_WHOLE):
        propose(FIRE, checks=gate(0.1))
    with pytest.raises(SeedbedError, match="not kept as run 1 had it"):
        news.judge([Verdict(card=fire, verdict="accept", run=1)])


def test_many_runs_take_no_more_room_than_a_few(news, propose):
    [hire] = propose(HIRE, checks=gate(0.4))
    news.accept(hire)
    sizes = []
    for number in range(RUNS_KEPT_WHOLE + 4):
        propose(FIRE, f'fire(obj: Person, on: "day{number}")', checks=gate(number / 100))
        sizes.append([count(news, table) for table in (ProposalRow, CardRow, GateRow, SeedsRow)])
    assert sizes[-1] == sizes[-3]
    assert count(news, GateRow) == RUNS_KEPT_WHOLE + 2  # with the signed gate, and their one factor
    assert news.cards([hire])[0].evidence.run == 1
    assert thresholds(news, hire) == [0.4]


def test_a_term_list_is_stored_once_and_outlasts_its_file(news, write, stored):
    names = write("names.txt", "Zebedee Quill")
    for word in ("appoint", "hire"):
        news.save_seeds(write("s.toml", f'[jobs]\nkeywords = ["{word}"]\nroles.Person = ["file:names.txt"]'))
    names.unlink()
    assert news.seeds().term_lists == {"names": {"Zebedee Quill": ""}}
    assert "".join(stored(news)).count("Zebedee") == 1


RENAMED = '[jobs]\npatterns = ["appoint(obj: Hired)"]\nroles = { Hired = ["PERSON"], Company = ["ORG"] }'
REPLACED = '[jobs]\npatterns = ["fire(obj: Fired)"]\nroles = { Company = ["ORG"], Fired = ["PERSON"] }'


def test_verdicts_marks_and_ids_follow_a_renamed_role(news, propose, write):
    hire, fire = propose(HIRE, FIRE)
    example = next(iter(news.queue()[0].examples))
    news.judge([Verdict(card=hire, verdict="accept", examples={example: True})])
    news.reject(fire)
    assert propose("hire(obj: Hired)", "fire(obj: Hired)", seeds=write("s.toml", RENAMED)) == [hire, fire]
    patterns = {str(rule.pattern) for rule in news.base(unreviewed=True).rules}
    assert patterns == {"appoint(obj: Hired)", "hire(obj: Hired)"}
    assert news.verdicts()[0].marks[0].fillers[0][0] == "Hired"


def test_another_role_in_the_same_place_takes_over_no_verdict(news, propose, write):
    news.accept(*propose(HIRE))
    propose(seeds=write("s.toml", REPLACED))
    base = news.base()
    assert {str(rule.pattern) for rule in base.rules} == {HIRE, "fire(obj: Fired)"}
    assert [term.text for term in base.roles["jobs"]["Person"]] == ["PERSON"]

import pytest

from seedbed import SeedbedError, Workspace
from seedbed.bootstrap.extraction.payoff import wilson_interval
from seedbed.workspace import browsing


@pytest.mark.parametrize(("right", "total"), [(45, 50), (50, 50), (0, 7), (1, 1)])
def test_the_interval_is_wilsons(right, total):
    from scipy.stats import binomtest

    expected = binomtest(right, total).proportion_ci(method="wilson")
    assert wilson_interval(right, total) == pytest.approx(tuple(expected), abs=1e-4)


def test_a_wrong_fact_leaves_the_base_but_stays_in_the_sample(clinic):
    first, second, *_ = clinic.start_spot_check().facts
    clinic.answer_spot_check(first.id, True)
    clinic.answer_spot_check(second.id, False)

    check = clinic.spot_check()
    assert (len(check.facts), check.precision, check.is_outdated) == (6, 0.5, False)
    assert second.id not in [fact.id for fact in clinic.facts()]

    clinic.undo()
    assert (clinic.spot_check().precision, clinic.spot_check().next_fact.id) == (1, second.id)


def test_a_check_knows_when_the_base_has_changed(clinic, treated):
    clinic.start_spot_check(2)
    clinic.reject(treated.id)
    assert clinic.spot_check().is_outdated
    with pytest.raises(SeedbedError, match="no facts"):
        clinic.start_spot_check()


def test_coverage_counts_each_filler_once(clinic, treated):
    before = clinic.coverage()
    assert (before.documents, before.all_documents, before.found) == (6, 9, [6])

    clinic.judge_card(treated, "accept", edited=clinic.edited(treated, "cure|examine|treat(obj: Patient)"))
    after = clinic.coverage()
    assert (after.documents, after.found[-1]) == (8, 8)
    assert clinic.term_list("care", "Patient")[0].endswith("dog")
    assert len(clinic.term_list("care", "Patient")) == 7


def test_review_pays_until_the_queue_is_spent(demo):
    assert demo.coverage().does_review_pay
    demo.filter(min_support=10_000)
    assert not demo.coverage().does_review_pay


def test_the_facts_of_some_documents_are_those_of_the_whole(demo, monkeypatch):
    monkeypatch.setattr(browsing, "TOKENS_AT_A_GLANCE", 2000)
    whole, first = demo.facts(unreviewed=True), demo.first_facts(unreviewed=True)

    assert not first.is_whole and first.facts
    assert [fact.id for fact in first.facts] == [fact.id for fact in whole[: len(first.facts)]]
    name = whole[-1].document.id
    assert [f.id for f in demo.facts_of(name, unreviewed=True)] == [
        f.id for f in whole if f.document.id == name
    ]


def test_an_upload_never_replaces_another_of_its_name(clinic):
    clinic.add_files([("note.txt", b"The vet left.")])
    receipt = clinic.add_files(
        [("../note.txt", b"The vet came."), ("note.txt", b"The vet left."), ("scan.pdf", b"no")]
    )

    assert (receipt.added, receipt.known, clinic.document_count()) == (1, 1, 11)
    assert receipt.notices[0].source == "scan.pdf"


def test_the_next_step_of_an_empty_folder_is_to_add(tmp_path):
    workspace = Workspace(tmp_path / "none")
    assert (workspace.next_step(), workspace.missing_step(before="add")) == ("add", None)
    assert not workspace.folder.exists()

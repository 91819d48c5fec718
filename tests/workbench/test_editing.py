import pytest

from seedbed import SeedbedError, Verdict


def fillers(hits):
    return sorted(hit.slots["obj"].text.split()[-1] for hit in hits)


def test_narrowing_and_widening_follow_wordnet_and_count_the_difference(clinic, treated):
    narrower = {str(step.pattern): (step.gained, step.lost) for step in clinic.narrower(treated, "obj")}
    assert narrower["treat(obj: Patient=carnivore)"] == (0, 3)

    dogs = clinic.edited(treated, 'treat(obj: Patient="dog")')
    wider = {str(step.pattern): (step.gained, step.lost) for step in clinic.wider(dogs, "obj")}
    assert wider["treat(obj: Patient=canine.n.02)"] == (1, 0)
    assert wider["treat(obj: Patient)"] == (5, 0)


def test_a_preview_shows_both_sides_and_stores_nothing(clinic, treated):
    preview = clinic.preview(treated, clinic.edited(treated, "examine|treat(obj: Patient=animal)"))

    assert (preview.gained.count, fillers(preview.gained.examples)) == (2, ["dog", "horse"])
    assert (preview.lost.count, fillers(preview.lost.examples)) == (3, ["attack", "attack", "soldier"])
    assert not clinic.verdicts()


@pytest.mark.parametrize(
    ("words", "lost"), [("heart", "heart attack"), ("Heart  attack", "heart attack"), ("cats", "a cat")]
)
def test_an_exception_means_what_was_typed(clinic, treated, words, lost):
    edited = clinic.edited(treated, clinic.with_exception(treated, "obj", words))
    [hit] = clinic.preview(treated, edited).lost.examples
    assert lost in hit.sentence.text


def test_a_bad_edit_names_its_fault(clinic, treated):
    with pytest.raises(SeedbedError, match="no role named Patiant"):
        clinic.edited(treated, "treat(obj: Patiant)")
    with pytest.raises(SeedbedError, match="no part subj"):
        clinic.wider(treated, "subj")


def test_only_accepting_keeps_an_edit_and_calls_the_unmarked_examples_right(clinic, treated):
    edited = clinic.edited(treated, "treat(obj: Patient=animal)")
    clinic.judge_card(treated, "skip", edited=edited, wrong=list(treated.examples)[:1])
    assert clinic.wrong_examples(treated) == list(treated.examples)[:1]
    assert clinic.is_current(treated)

    clinic.judge_card(treated, "accept", edited=edited, wrong=list(edited.examples)[1:2])

    skip, accept = clinic.verdicts()
    assert (skip.parent, [mark.right for mark in skip.marks]) == (None, [False])
    assert (accept.parent, [mark.right for mark in accept.marks]) == (treated.id, [True, False, True])
    assert not clinic.is_current(treated)


def test_reviewers_who_differ_show_in_the_record_until_one_takes_it_back(clinic, treated):
    clinic.judge(
        Verdict(card=treated.id, verdict=v, reviewer=r) for r, v in (("a", "accept"), ("b", "reject"))
    )
    [record] = [record for record in clinic.records() if record.is_disputed]
    assert record.opinions == {"a": "accept", "b": "reject"}

    assert clinic.take_back([record.history[-1].id]) == 1
    assert not any(record.is_disputed for record in clinic.records())
    assert clinic.verdicts_since_learning() == 1


def test_the_next_card_passes_over_those_that_others_hold_and_a_stale_one(demo):
    first, second = demo.queue(2)
    assert demo.next_card(besides=[first.id]).id == second.id
    assert demo.next_card(ready=first) is first
    assert demo.next_card(ready=second).id == first.id


def test_learning_again_keeps_the_method_and_the_filters(clinic):
    clinic.filter(min_support=7)
    assert clinic.learn_again().method == "exdisco"
    assert [each.min_support for each in clinic.filter(preview=True)] == [7]


def test_a_survey_counts_fillers_and_phrasings(clinic):
    survey = clinic.survey("treat", limit=1)
    assert (survey.found.total, len(survey.found.hits), survey.documents) == (6, 1, 6)
    by_pattern = {str(each.pattern): each for each in survey.phrasings}
    assert [count for _, count in by_pattern["treat(subj: *)"].fillers] == [2, 2, 2]

    name, count = clinic.survey("examine|treat(obj: Patient)").fillers["obj"][0]
    assert name.endswith("dog") and count == 2

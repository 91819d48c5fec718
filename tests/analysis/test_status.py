import pytest

APPOINTMENTS = {
    "denied": [
        "Acme did not appoint Roe.",
        "Acme didn’t appoint Roe.",
        "Acme denied appointing Roe.",
        "Acme failed to appoint Roe.",
        "Acme decided against appointing Roe.",
        "Roe's appointment was cancelled.",
        "Acme never appointed Roe.",
        "Acme has yet to appoint Roe.",
        "Acme has no plans to appoint Roe.",
        "Acme denied reports that it appointed Roe.",
        "Acme denied the appointment of Roe.",
        "Acme appointed neither Roe nor Doe.",
        "Neither Acme nor Borealis appointed Roe.",
        "Acme did not hire Doe or appoint Roe.",
        "Acme closed the year without appointing Roe.",
        "Acme hired Doe instead of appointing Roe.",
        "It is not true that Acme appointed Roe.",
    ],
    "stated": [
        "Acme appointed Roe.",
        "Acme not only appointed Roe but also hired Doe.",
        "Acme did not say why Acme appointed Roe.",
        "Acme, which did not comment, appointed Roe.",
        "There is no doubt that Acme appointed Roe.",
        "Acme did not appoint Roe until May.",
        "Acme did not hire Doe but appointed Roe.",
        "Acme did not fail to appoint Roe.",
        "Acme did not announce the appointment of Roe.",
        "Acme appointed Roe, not Doe.",
    ],
    "planned": [
        "Acme agreed to appoint Roe.",
        "Acme will appoint Roe.",
        "Acme said it would appoint Roe.",
        "Acme To Appoint Roe As Chairman",
    ],
    "possible": [
        "Did Acme appoint Roe?",
        "Didn't Acme appoint Roe?",
        "Acme may appoint Roe.",
        "Acme did not deny appointing Roe.",
        "Acme would not say whether it had appointed Roe.",
    ],
    "conditional": [
        "If Acme appoints Roe, Doe will resign.",
        "Acme will appoint Roe unless investors object.",
        "Had Acme appointed Roe, Doe would have left.",
    ],
}


@pytest.mark.parametrize(("text", "status"), [(t, s) for s, texts in APPOINTMENTS.items() for t in texts])
def test_status_of_an_appointment(read, text, status):
    assert dict(read(text).facts("appoint(obj: Person=PERSON)"))["Roe"] == status


def test_an_absent_effect_is_denied(read):
    assert read("The drug caused no bleeding.").facts("cause(obj: Effect=*)") == {("bleeding", "denied")}


def test_no_reaches_to_the_end_of_its_list_and_no_further(read):
    text = read("The patient had no fever, rash or bleeding but developed nausea.")
    assert text.facts("have|develop(obj: Effect=*)") == {
        ("fever", "denied"),
        ("rash", "denied"),
        ("bleeding", "denied"),
        ("nausea", "stated"),
    }


def test_an_event_stands_although_it_had_no_victims(read):
    text = read("No one was killed in the attack on the embassy.")
    assert text.facts("attack(on: Target=*)") == {("the embassy", "stated")}


def test_preventing_a_thing_is_itself_a_fact(read):
    assert read("Aspirin prevents strokes.").facts("prevent(obj: Harm=*)") == {("strokes", "stated")}


def test_not_one_but_another(read):
    text = read("Acme Corp. appointed not Jane Roe but John Doe.")
    assert text.facts("appoint(obj: Person=*)") == {("Jane Roe", "denied"), ("John Doe", "stated")}

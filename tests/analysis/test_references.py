import pytest


@pytest.mark.parametrize(
    ("text", "references"),
    [
        ("Acme said it would appoint Roe.", {"it": "Acme"}),
        ("Acme Holdings Inc. hired Doe. Acme grew.", {"Acme": "Acme Holdings Inc."}),
        ("Acme Corp. hired Doe. The company is based in Oslo.", {"The company": "Acme Corp."}),
        ("Harbor Bank hired Doe. The bank grew.", {"The bank": "Harbor Bank"}),
        ("Jane Roe met John Doe. He said she had resigned.", {"He": "John Doe", "she": "Jane Roe"}),
        ("Hackers broke in. They stole passwords and sold them.", {"They": "Hackers", "them": "passwords"}),
        ("The World Health Organization met. WHO agreed.", {"WHO": "World Health Organization"}),
        (
            '"We have hired Doe," said Jane Roe, chairman of Acme Corp. "I will step down."',
            {"We": "Acme Corp.", "I": "Jane Roe"},
        ),
        (
            "Patients took valproic acid (VPA) plus folic acid (FA). The acid was stopped.",
            {"VPA": "valproic acid", "FA": "folic acid"},
        ),
    ],
)
def test_references_resolve(read, text, references):
    assert read(text).references == references


@pytest.mark.parametrize(
    "text",
    [
        "Acme Corp. grew. It is clear that prices rose.",
        "Jane Roe and John Doe resigned. They left.",
        "John Roe met Peter Roe. Roe resigned.",
        "John Roe resigned. Mrs Roe stayed.",
        "Acme Corp. bought a company in Oslo. The company makes boats.",
        "Minister Jane Roe met Minister John Doe. The minister smiled.",
        "John Doe replaced him.",
        "Oslo Holdings Inc. opened an office in Oslo.",
        "Jane Roe resigned. We were surprised.",
    ],
)
def test_a_doubtful_reference_stays_open(read, text):
    assert read(text).references == {}


def test_a_reference_satisfies_its_referents_label(read):
    assert read("Acme Corp. said it had hired Doe.").fillers("hire(subj: Company=ORG)") == {"Acme Corp."}


def test_an_unresolved_pronoun_is_no_filler(read):
    assert read("It hired Jane Roe.").fillers("hire(subj: Company=*)") == set()


def test_an_apposition_gives_the_name_or_the_post_as_the_role_wants(read):
    text = read("Its president, Jane Roe, resigned.")
    assert text.fillers("resign(subj: Person=PERSON|person)") == {"Jane Roe"}
    assert text.fillers("resign(subj: Post=executive)") == {"president"}
    assert text.fillers("Person=PERSON(is: Post=*)") == {("Jane Roe", "president")}


def test_an_acronym_is_on_a_list_if_its_long_form_is(read):
    text = read("He took valproic acid (VPA). Later, VPA caused a rash.", drugs={"valproic acid": ""})
    assert text.fillers("cause(subj: Drug=@drugs)") == {"valproic acid"}

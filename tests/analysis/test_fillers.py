import pytest

from seedbed.bootstrap.patterns.examples import ParsedExample, read_example


@pytest.mark.parametrize(
    "text",
    [
        "Acme appointed Roe.",
        "Roe was appointed by Acme.",
        "Roe, who was appointed by Acme, resigned.",
        "Acme agreed to appoint Roe.",
        "Acme's appointment of Roe surprised analysts.",
        "The appointment of Roe by Acme was a surprise.",
        "Acme completed the appointment of Roe.",
        "Acme Appoints Roe As Chairman",
    ],
)
def test_one_example_covers_many_phrasings(read, analyser, text):
    example = read_example("[Borealis](A) appointed [John Doe](B).")
    pattern = ParsedExample(example, analyser.analyse([example.text])).whole()
    assert read(text).fillers(str(pattern)) == {("Acme", "Roe")}


@pytest.mark.parametrize(
    ("text", "pattern", "fillers"),
    [
        ("Acme appointed Jane Roe and John Doe.", "appoint(obj: A=*)", {"Jane Roe", "John Doe"}),
        ("Acme appointed Jane Roe, 54, who lives in Oslo.", "appoint(obj: A=*)", {"Jane Roe"}),
        ("Acme paid Roe $40,000.", "pay(to: A=*, obj: B=*)", {("Roe", "$40,000")}),
        ("The city paid a $40,000 ransom.", "pay(obj: A=MONEY)", {"$40,000"}),
        ("They demanded a ransom of $300.", "demand(obj: A=MONEY)", {"$300"}),
        ("Acme named Jane Roe president, succeeding John Doe.", "succeed(subj: A=*)", {"Jane Roe"}),
        (
            "Roe is chairman and president of Acme.",
            'A="chairman"|"president"(of: B=*)',
            {("chairman", "Acme"), ("president", "Acme")},
        ),
        ("Acme paid £40k.", "pay(obj: A=MONEY)", {"£40k"}),
        ("Acme paid US$5m.", "pay(obj: A=MONEY)", {"US$5m"}),
        ("They demanded about 550 bitcoins.", "demand(obj: A=MONEY)", {"550 bitcoins"}),
        (
            "Profit rose by $1.2 million to $23.5 million.",
            "rise(by: A=*, to: B=*)",
            {("$1.2 million", "$23.5 million")},
        ),
        ("Sales fell from €40m to €31m.", "fall(from: A=*, to: B=*)", {("€40m", "€31m")}),
        ("Roe resigned on Tuesday, 4 May 2021.", "resign(on: A=DATE)", {"Tuesday, 4 May 2021"}),
        ("Roe resigned on 2024-03-05.", "resign(on: A=DATE)", {"2024-03-05"}),
        (
            "Acme named John Doe chief executive.",
            "name(obj: A=*, as: B=*)",
            {("John Doe", "chief executive")},
        ),
        ("Acme names Roe CEO", "name(subj: A=*, obj: B=*, as: C=*)", {("Acme", "Roe", "CEO")}),
        ("Jane Roe named chief executive of Acme", "name(obj: A=*)", {"Jane Roe"}),
        ("Acme hired Roe as head of research.", "hire(as: A=*)", {"head of research"}),
        (
            "Heparin-induced thrombocytopenia.",
            "induce(subj: A=*, obj: B=*)",
            {("Heparin", "thrombocytopenia")},
        ),
        ("The Oslo-based insurer Gjensa grew.", "base(obj: A=*, in: B=*)", {("Gjensa", "Oslo")}),
        ('Thieves stole "the red van", police said.', "steal(obj: A=*)", {"the red van"}),
    ],
)
def test_fillers_are_whole_and_clean(read, text, pattern, fillers):
    assert read(text).fillers(pattern) == fillers


def test_a_term_that_ends_in_a_letter_is_found_at_the_end_of_a_sentence(read):
    text = read("Retinol is a form of vitamin A.", drugs={"vitamin a": ""})
    assert text.fillers("A=@drugs") == {"vitamin A"}


def test_the_longer_of_two_terms_wins(read):
    text = read("Folic acid caused the rashes.", terms={"acid": "", "folic acid": "", "rash": ""})
    assert text.fillers("cause(subj: A=@terms, obj: B=@terms)") == {("Folic acid", "rashes")}


@pytest.mark.parametrize(
    "text",
    [
        "A man named John Doe was arrested.",
        "The man who was arrested is John Doe.",
        "The arrested man was identified as John Doe.",
        "Police arrested the mayor of Oslo, John Doe.",
        "John Doe was questioned and later arrested.",
    ],
)
def test_what_is_said_of_a_description_holds_for_its_name(read, text):
    assert read(text).fillers("arrest(obj: A=PERSON)") == {"John Doe"}


def test_a_denied_identity_is_none(read):
    assert read("The man who was arrested is not John Doe.").fillers("arrest(obj: A=PERSON)") == set()


@pytest.mark.parametrize("verb", ["exfiltrated", "exfiltrates", "are exfiltrating"])
def test_the_forms_of_a_verb_that_wordnet_lacks_are_one_verb(read, verb):
    assert read(f"The thieves {verb} the files.").fillers("exfiltrate(obj: A=*)") == {"the files"}


def test_a_particle_belongs_to_its_verb(read):
    assert read("Mary Jones stepped down as chairman.").fillers("step_down(subj: A=*, as: B=*)") == {
        ("Mary Jones", "chairman")
    }
    assert read("Acme took over Borealis.").fillers("take_over(obj: A=*)") == {"Borealis"}


@pytest.mark.parametrize(
    "text",
    [
        "Acme Corp. appointed Jane Roe as president and John Doe as treasurer.",
        "Acme Corp. appointed Jane Roe president and John Doe treasurer.",
        "Jane Roe was appointed president and John Doe treasurer.",
    ],
)
def test_each_person_keeps_their_own_post(read, text):
    posts = read(text).fillers("appoint(obj: A=*, as: B=*)")
    assert posts == {("Jane Roe", "president"), ("John Doe", "treasurer")}


def test_an_unsaid_verb_shares_the_subject_and_the_status(read):
    text = read("Acme will buy Borealis for $5 million and Globex for $3 million.")
    assert text.facts("buy(subj: A=*, obj: B=*, for: C=*)") == {
        ("Acme", "Borealis", "$5 million", "planned"),
        ("Acme", "Globex", "$3 million", "planned"),
    }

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

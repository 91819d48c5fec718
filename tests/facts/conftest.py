import json

import pytest
from typer.testing import CliRunner

import seedbed
from seedbed import Document
from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.extraction.base_file import load_base

SCENARIOS = {
    "succession": (
        {"Company": ["ORG"], "Person": ["PERSON"], "Post": ["person"], "Date": ["DATE"]},
        [
            "appoint(subj: Company, obj: Person, on?: Date)",
            "serve(subj: Person, as: Post)",
            "resign(subj: Person, as: Post)",
            "name(subj: Company)",
            "name(obj: Person)",
            "name(as: Post)",
        ],
    ),
    "acquisition": (
        {"Buyer": ["ORG"], "Target": ["ORG"], "Price": ["MONEY"]},
        ["acquire(subj: Buyer, obj: Target)", "acquire(obj: Target)", "pay(subj: Buyer, obj: Price)"],
    ),
    "theft": (
        {"Victim": ["ORG"], "Loot": []},
        ["hack(obj: Victim)", "steal(obj: Loot)"],
    ),
    "effect": (
        {"Drug": ["@drugs"], "Effect": ["@effects"]},
        ["cause(subj: Drug, obj: Effect)"],
    ),
}
TERM_LISTS = {
    "drugs": {"Tylenol": "paracetamol", "acetaminophen": "paracetamol", "warfarin": "", "aspirin": ""},
    "effects": {"rash": "skin eruption", "nausea": "", "headache": ""},
}


@pytest.fixture(scope="session")
def base_text():
    """A base as someone might type it."""
    versions = Analyser().versions
    return json.dumps(
        {
            "format": "seedbed-base",
            "version": 1,
            "validated_with": vars(versions),
            "scenarios": {
                name: {
                    "roles": roles,
                    "patterns": [
                        {"pattern": pattern, "standing": "accepted", "confidence": 0.9 - number / 10}
                        for number, pattern in enumerate(patterns)
                    ],
                }
                for name, (roles, patterns) in SCENARIOS.items()
            },
            "term_lists": TERM_LISTS,
        },
        indent=1,
    )


@pytest.fixture(scope="session")
def base(base_text):
    return load_base(base_text, "base.json")


@pytest.fixture
def base_file(write, base_text):
    return write("base.json", base_text)


@pytest.fixture(scope="session")
def extract(base):
    """The texts get the ids 0, 1 and so on."""

    def run(*texts, **options):
        return seedbed.extract(base, *(Document(str(n), text) for n, text in enumerate(texts)), **options)

    return run


@pytest.fixture(scope="session")
def said():
    """Facts as plain dictionaries of role and name."""
    return lambda facts: [
        {role: "+".join(f.name for f in found) for role, found in fact.roles.items()} for fact in facts
    ]


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs a command in `tmp_path` and in this process, where the model is loaded already."""
    from seedbed.cli import app

    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)

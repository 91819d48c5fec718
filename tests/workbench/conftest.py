import shutil

import pytest

from seedbed import Document, Workspace

TEXTS = [
    "The vet treated a dog.",
    "The vet treated a cat.",
    "The nurse treated a wolf.",
    "The nurse treated a soldier.",
    "The doctor treated a heart attack.",
    "The doctor treated an asthma attack.",
    "The vet examined a horse.",
    "The vet examined a dog on Monday.",
    "The shop sold a lamp.",
]
SEEDS = """# The clinic's own comment.
[care]
keywords = ["vet"]
examples = ["The vet cured [a goat](Patient)."]
patterns = ["treat(obj: Patient)"]
roles = { Patient = [], Carer = ["file:carers.txt"] }
"""


@pytest.fixture(scope="session")
def parsed_clinic(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("clinic") / "workspace")
    workspace.add(*(Document(str(number), text) for number, text in enumerate(TEXTS)))
    return workspace


@pytest.fixture
def clinic(parsed_clinic, tmp_path, write):
    """It has learned from `tmp_path / "seeds.toml"`."""
    workspace = Workspace(shutil.copytree(parsed_clinic.folder, tmp_path / "clinic"), reviewer="tester")
    workspace._analysers = parsed_clinic._analysers  # the model loads once
    write("carers.txt", "vet\tveterinarian\nnurse\n")
    workspace.learn(write("seeds.toml", SEEDS), method="exdisco")
    return workspace


@pytest.fixture
def treated(clinic):
    return next(card for card in clinic.cards() if str(card.pattern) == "treat(obj: Patient)")

import shutil

import pytest

from seedbed import Document, Workspace

DRUGS = ["zorvex", "malcitrin", "fenodal", "tarvocin", "brenazole", "quilapam", "dovaline", "hexaprol"]
EFFECTS = ["rash", "nausea", "liver failure", "insomnia", "anemia", "hair loss", "tremor", "jaundice"]
ILLNESSES = ["asthma", "gout", "malaria", "epilepsy"]
SIDE_EFFECTS = list(zip(DRUGS, EFFECTS, strict=True))
TREATMENTS = [(drug, ILLNESSES[number % 4]) for number, drug in enumerate(DRUGS)]
FIRMS = [
    "Acme",
    "Globex",
    "Initech",
    "Vandelay",
    "Soylent",
    "Wexley",
    "Norwell",
    "Tarmont",
    "Belgrove",
    "Oxhaven",
]
DEALS = [(f"{buyer} Corp.", f"{target} Inc.") for buyer, target in zip(FIRMS[::2], FIRMS[1::2], strict=True)]
TEXTS = [
    # Only the first wording holds the seeds. The second shares two pairs with it.
    *(f"The nurse saw that {drug} caused {effect}." for drug, effect in SIDE_EFFECTS[:5]),
    *(f"We report {effect} resulting from {drug} today." for drug, effect in SIDE_EFFECTS[3:]),
    *(f"The doctor prescribed {drug} for {illness} last winter." for drug, illness in TREATMENTS),
    "Sales of ZORVEX fell while complaints of rash kept rising.",
    *(f"{buyer} acquired {target} last year." for buyer, target in DEALS),
    *(
        f"Shares of {one} Corp. rose while shares of {other} Inc. fell."
        for one, other in zip(FIRMS[::2], FIRMS[:0:-2], strict=True)
        if FIRMS.index(other) != FIRMS.index(one) + 1
    ),
]


@pytest.fixture(scope="session")
def parsed_reports(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("pairs") / "workspace")
    workspace.add(*(Document(f"{number:03}", text) for number, text in enumerate(TEXTS)))
    return workspace


@pytest.fixture
def reports(parsed_reports, tmp_path):
    """Invented case reports and deals, a sentence to a document."""
    return Workspace(shutil.copytree(parsed_reports.folder, tmp_path / "workspace"), reviewer="tester")


@pytest.fixture
def side_effects():
    return set(SIDE_EFFECTS)


@pytest.fixture
def treatments():
    return set(TREATMENTS)


@pytest.fixture
def deals():
    return DEALS


@pytest.fixture
def seeds(write):
    """Writes a seed file for drugs and their effects, with any further lines."""
    write("drugs.txt", "\n".join(DRUGS))
    write("conditions.txt", "\n".join(term.title() for term in EFFECTS + ILLNESSES))

    def seed_file(
        *lines, pairs='[["Zorvex", "rash"], ["malcitrin", "nausea"]]', effect='["file:conditions.txt"]'
    ):
        roles = f'roles = {{ Drug = ["file:drugs.txt"], Effect = {effect} }}'
        return write("seeds.toml", "\n".join(["[harm]", f"pairs = {pairs}", roles, *lines]))

    return seed_file


@pytest.fixture
def deal_seeds(write):
    pairs = 'pairs = [["Acme Corp.", "Globex Inc."], ["Initech", "Vandelay"]]'
    return write("deals.toml", f'[deal]\n{pairs}\nroles = {{ Buyer = ["ORG"], Target = ["ORG"] }}')


@pytest.fixture
def pairs_of():
    """The pairs that a workspace extracts, each with its best confidence."""

    def extracted(workspace, roles=("Drug", "Effect"), unreviewed=True):
        facts = sorted(workspace.facts(unreviewed=unreviewed), key=lambda fact: fact.confidence)
        whole = (fact for fact in facts if fact.roles.keys() >= set(roles))
        return {tuple(fact.roles[role][0].text.lower() for role in roles): fact.confidence for fact in whole}

    return extracted

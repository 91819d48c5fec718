"""What can be said of a role's fillers before any learning: from how texts go, and from the examples."""

import numpy as np

from seedbed.bootstrap.arrays import Floats
from seedbed.bootstrap.corpus.amounts import AMOUNTS
from seedbed.bootstrap.corpus.columns import Corpus
from seedbed.bootstrap.corpus.names import UNKNOWN
from seedbed.bootstrap.gates.gate import Factor
from seedbed.bootstrap.gates.mentions import (
    DESCRIPTION,
    IN_PLACE,
    IS_NAME,
    IS_WORD,
    MODIFIER,
    NO_PHRASE,
    PLACES,
    is_filler,
)
from seedbed.bootstrap.gates.table import Table
from seedbed.bootstrap.learners.auto.footholds import WORDS_OF_LABEL, Foothold
from seedbed.bootstrap.learners.auto.lexicon import Lexicon

LATENESS = 0.15
"""What each e-fold of a sentence's number costs, since texts put their point first."""
SIDELINED = 0.4
"""What it costs to be the "user" of "user passwords", or the "researcher" of "researcher Jane Roe"."""
NO_AMOUNT = 2.0
NO_NAME = 1.0
"""What it costs a filler to be unlike examples that are all amounts, or all names."""
MISTAKEN_FOR_EACH_OTHER = (UNKNOWN, "ORG", "PERSON", "GPE", "PRODUCT", "FAC")
ALIKE = 0.7
"""Words this close to an example's filler count as that filler."""


def hunch(corpus: Corpus, role: Foothold) -> Factor:
    weights = {
        IN_PLACE.format(name): -round(LATENESS * float(np.log1p(1.4 * first)), 2)
        for first, name in PLACES.items()
    }
    weights |= {MODIFIER: -SIDELINED, DESCRIPTION: -SIDELINED}
    if is_filler(corpus, role.tokens).all():
        weights[NO_PHRASE] = -10.0
    if not role.labels or "" in role.labels or role.constraint:
        return Factor(weights)
    cost, near = (
        (NO_AMOUNT, ["CARDINAL"]) if AMOUNTS.issuperset(role.labels) else (NO_NAME, MISTAKEN_FOR_EACH_OTHER)
    )
    weights |= {IS_NAME.format(label): cost / 2 for label in near}
    weights |= {IS_NAME.format(label): cost for label in role.labels}
    return Factor(weights, -cost)


def likeness(fillers: Table, role: Foothold, lexicon: Lexicon) -> Floats:
    """For each of the fillers' features: how near it is to the examples' fillers."""
    words = (
        word if template == IS_WORD else WORDS_OF_LABEL.get(word, "") if template == IS_NAME else ""
        for template, found in fillers.families
        for word in found[0]
    )
    used, places = np.unique(lexicon.rows(words), return_inverse=True)
    nearest = (lexicon.vectors[used] @ lexicon[role.exemplars].T).max(axis=1)[places]
    is_label = np.array([template == IS_NAME for template in fillers.templates], bool)
    return np.clip(np.where(is_label, ALIKE * nearest, nearest), 0, ALIKE)

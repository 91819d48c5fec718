"""What reviewers last said of each fact, whichever card they met it on."""

from seedbed.bootstrap.extraction.base import Mistake
from seedbed.db import imports
from seedbed.db.ledger import Ledger
from seedbed.db.verdicts import Mark


def marks(ledger: Ledger) -> list[tuple[str, Mark]]:
    """Each with its scenario."""
    latest = {
        (ledger.cards[entry.card].scenario, mark.digest, tuple(sorted(mark.fillers))): mark.right
        for entry in ledger.log
        for mark in entry.marks
        if mark.fillers
    }
    return [(key[0], Mark(key[1], key[2], right)) for key, right in sorted(latest.items())]


def mistakes(ledger: Ledger) -> frozenset[Mistake]:
    """An imported base's mistakes hold until a reviewer here says otherwise."""
    rights = dict.fromkeys(imports.mistakes(ledger.session), False)
    rights |= {Mistake(scenario, mark.digest, mark.fillers): mark.right for scenario, mark in marks(ledger)}
    return frozenset(mistake for mistake, right in rights.items() if not right)

"""How complete a base is, and whether more review still pays."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

from seedbed.bootstrap.extraction.payoff import Harvest
from seedbed.bootstrap.extraction.rules import apply_rules
from seedbed.db.verdicts import DECISIONS
from seedbed.workspace.exporting import Exporting

A_SITTING = 20
"""Cards."""
WORTHWHILE_GROWTH = 0.02


@dataclass(frozen=True)
class Coverage:
    documents: int
    """Those that a seed or an accepted pattern matches."""
    all_documents: int
    found: list[int]
    """Distinct fillers: with the seeds alone, and then after each card that was judged."""
    expected: list[float]
    """The same after each of the next cards, by the learner's estimate of what is right."""

    @property
    def recent_gain(self) -> int:
        return self.found[-1] - self.found[-A_SITTING - 1 :][0]

    @property
    def expected_gain(self) -> float:
        return self.expected[-1] - self.found[-1] if self.expected else 0.0

    @property
    def does_review_pay(self) -> bool:
        return self.expected_gain >= max(WORTHWHILE_GROWTH * self.found[-1], 1)


class Measuring(Exporting):
    def coverage(self) -> Coverage:
        matcher = self.matcher()
        with self.ledger() as ledger:
            judged = list(dict.fromkeys(entry.card for entry in ledger.log if entry.kind in DECISIONS))
            waiting = ledger.waiting()[:A_SITTING]
            rules = {card: ledger.rule(card) for card in [*ledger.exported(False), *waiting]}
        hits = dict(zip(rules, apply_rules(list(rules.values()), matcher, self.roles()), strict=True))
        harvest = Harvest(matcher.corpus)
        seeds = sum(harvest.add(hits[c], is_trusted=True) for c in rules if rules[c].standing == "seed")
        gains = [harvest.add(hits[card], is_trusted=True) if card in hits else 0 for card in judged]
        found = [round(total) for total in accumulate(gains, initial=seeds)]
        documents = int(harvest.documents.sum())
        coming = [harvest.add(hits[card], is_trusted=False) for card in waiting]
        return Coverage(
            documents, len(harvest.documents), found, [found[-1] + gain for gain in accumulate(coming)]
        )

    def term_list(self, scenario: str, role: str, *, unreviewed: bool = False) -> list[str]:
        """What fills a role in the corpus, commonest first, and each once whatever its letter case."""
        facts = (fact for fact in self.facts(unreviewed=unreviewed) if fact.scenario == scenario)
        fillers = [filler for fact in facts for filler in fact.roles.get(role, ())]
        names = {filler.key: filler.name for filler in reversed(fillers)}
        return [names[key] for key, _ in Counter(filler.key for filler in fillers).most_common()]

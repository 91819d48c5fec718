"""One row for each fact, however many documents give it."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.extraction.facts import Fact, stable_id
from seedbed.bootstrap.extraction.hits import Filler
from seedbed.bootstrap.extraction.statuses import UNDENIED
from seedbed.bootstrap.extraction.values import NUMERIC_LABELS

LEGAL_FORM = re.compile(
    r"(?<=\w)( (inc|incorporated|corp|corporation|co|ltd|limited|llc|plc|ag|gmbh|s ?a|n ?v))+$"
)
type Claims = frozenset[tuple[str, str, str]]
"""Each a scenario, a role and what fills it."""


@dataclass(frozen=True)
class DistinctFact:
    id: str
    scenario: str
    roles: Mapping[str, list[Filler]]
    """Each as it is most often written. The offsets belong to one of the documents."""
    evidence: tuple[Fact, ...]
    denials: tuple[Fact, ...]

    @property
    def status(self) -> Status:
        """The firmest that any document gives."""
        return min((fact.status for fact in self.evidence), default=Status.DENIED)

    @property
    def confidence(self) -> float:
        return max(fact.confidence for fact in self.evidence or self.denials)

    @property
    def count(self) -> int:
        return _independent(self.evidence)

    @property
    def denial_count(self) -> int:
        return _independent(self.denials)

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "scenario": self.scenario,
            "roles": {role: list(map(_entity, found)) for role, found in self.roles.items()},
            "status": self.status.name.lower(),
            "confidence": self.confidence,
            "count": self.count,
            "denials": self.denial_count,
            "evidence": [fact.as_json() for fact in (*self.evidence, *self.denials)],
        }


def distinct(facts: Iterable[Fact], statuses: Collection[Status] = UNDENIED) -> list[DistinctFact]:
    """The best attested first. Give it the denied facts too, so that it can count them."""
    groups: dict[Claims, list[Fact]] = {}
    denied: dict[Claims, list[Fact]] = {}
    for fact in facts:
        if fact.status is Status.DENIED or fact.status in statuses:
            (denied if fact.status is Status.DENIED else groups).setdefault(_claims(fact), []).append(fact)
    holders: dict[tuple[str, str, str], set[Claims]] = {}

    def fuller(claims: Claims) -> list[Claims]:
        """One filler alone does not say which fact is meant."""
        rarest = min((holders.get(claim, set()) for claim in claims), key=len) if len(claims) > 1 else ()
        return [other for other in rarest if claims < other]

    for claims in sorted(groups, key=len, reverse=True):
        if len(hosts := fuller(claims)) == 1:
            groups[hosts[0]] += groups.pop(claims)
        else:
            for claim in claims:
                holders.setdefault(claim, set()).add(claims)
    denials: dict[Claims, list[Fact]] = {}
    for claims, found in denied.items():
        hosts = fuller(claims) + [claims] * (claims in groups)
        for host in hosts or [claims] * (Status.DENIED in statuses):
            denials.setdefault(host, []).extend(found)
    rows = [_row(claims, groups.get(claims, []), denials.get(claims, [])) for claims in groups | denials]
    return sorted(rows, key=lambda row: (-row.count, -row.confidence, row.id))


def _claims(fact: Fact) -> Claims:
    return frozenset((fact.scenario, role, _identity(f)) for role, found in fact.roles.items() for f in found)


def _identity(filler: Filler) -> str:
    """A bound, as in "over $5 million", is not the amount itself."""
    is_figure = filler.label in NUMERIC_LABELS or not filler.text[0].isalpha()
    is_bound = re.search(r"\b(than|least|most|over|under|up to)\b", filler.key)
    if is_figure and not is_bound and not filler.preferred and filler.value:
        return str(filler.value)
    return LEGAL_FORM.sub("", filler.key)


def _row(claims: Claims, evidence: list[Fact], denials: list[Fact]) -> DistinctFact:
    facts = evidence or denials
    spellings: dict[tuple[str, str], list[Filler]] = {}
    for fact in facts:
        for role, found in fact.roles.items():
            for filler in found:
                spellings.setdefault((role, _identity(filler)), []).append(filler)
    roles: dict[str, list[Filler]] = {}
    for (role, _), found in spellings.items():
        counts = Counter(filler.name for filler in found)
        best = max(found, key=lambda f: (bool(f.preferred), counts[f.name], len(f.name), f.name))
        roles.setdefault(role, []).append(best)
    return DistinctFact(stable_id(sorted(claims)), facts[0].scenario, roles, tuple(evidence), tuple(denials))


def _entity(filler: Filler) -> dict[str, Any]:
    return {"text": filler.name} | (value.as_json() if (value := filler.value) else {})


def _independent(facts: Iterable[Fact]) -> int:
    """Documents, less those that only reprint or quote another's sentences."""
    seen: set[str] = set()
    witnesses = set()
    for fact in facts:
        sentences = {" ".join(re.findall(r"\w+", span.text.casefold())) for span in fact.sentences}
        if not sentences <= seen:
            witnesses.add(fact.document.digest)
        seen |= sentences
    return len(witnesses)

"""Whether a later clause may speak of the same event as an earlier one."""

from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.extraction.clauses import Name
from seedbed.bootstrap.extraction.events import Event

NEIGHBOURING = 1
"""Sentences between events that share no name."""
FARTHEST = 8
"""Sentences between events that share one."""
FIRM = (Status.STATED, Status.PLANNED)
"""These merge, since a report of one event mixes them: "Acme named Roe. She will start in May"."""
SETTINGS = ("DATE", "TIME", "GPE", "LOC")


def may_continue(old: Event, new: Event) -> bool:
    distance = new.lead.sentence - old.last_clause.sentence
    if distance > FARTHEST or not statuses_fit(old, new) or not old.agrees_with(new):
        return False
    if new.claims <= old.claims or old.claims <= new.claims:
        return True
    has_roles = all(event.sightings[0].hit.rule.pattern.roles for event in (old, new))
    known = {part.name for event in (old, new) for part in event.parts.values()}
    if not has_roles or (distance and new.lead.opens_event):
        return False
    if _names_a_rival(old, new, known) or _names_a_rival(new, old, known):
        return False
    if any(old.parts[claim].name.label for claim in old.claims & new.claims):
        return True
    moves_on = distance and any(name.label in SETTINGS for name in new.lead.names - _names(old) - known)
    return distance <= NEIGHBOURING and not (
        moves_on or _has_its_own(old, new, known) or _has_its_own(new, old, known)
    )


def statuses_fit(old: Event, new: Event) -> bool:
    """A noun only refers back: "Acme may buy Globex. The purchase of Globex ..." states no purchase."""
    refers_back = new.lead.refers_back and new.status is Status.STATED and old.status is not Status.DENIED
    return (
        old.status == new.status
        or (old.status in FIRM and new.status in FIRM)
        or (refers_back and old.lead.anchor < new.lead.anchor and new.claims <= old.claims)
    )


def _names_a_rival(taker: Event, giver: Event, known: set[Name]) -> bool:
    """Whether the taker's own clause names someone else of a kind that it would take from the giver."""
    labels = {giver.parts[claim].name.label for claim in giver.claims - taker.claims}
    return any(name.label in labels for name in _names(taker) - known)


def _has_its_own(taker: Event, giver: Event, known: set[Name]) -> bool:
    """Whether the taker's own clause has a phrase, which no rule found, for a role that it would take."""
    roles = giver.roles - taker.roles
    return any(role in roles and name not in known for role, name in taker.lead.candidates)


def _names(event: Event) -> frozenset[Name]:
    return event.lead.names | event.last_clause.names

"""Puts one document's partial events of one scenario together. docs/facts.md gives the rules.

Merging is unification, as in Appelt and Israel's tutorial. Where a part could belong to either of
two events it joins neither, since a filler left alone is still true and a wrong pair is not.
"""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import chain

from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.extraction.continuation import FARTHEST, FIRM, may_continue, statuses_fit
from seedbed.bootstrap.extraction.events import Event, Sighting

MOST_CANDIDATES = 50
"""The events that one is compared with, so that time stays linear in a long document."""

type Link = tuple[Event, Event]


def merge(sightings: Iterable[Sighting]) -> list[Event]:
    settled: list[Event] = []
    recent: deque[Event] = deque()
    events = map(Event.of, sorted(sightings, key=lambda sighting: sighting.clause.anchor))
    for clause in _grouped(events, lambda event: (event.lead.anchor, event.status)):
        new = _within_clause(clause)
        too_early = clause[0].lead.sentence - FARTHEST
        while recent and (len(recent) > MOST_CANDIDATES or recent[0].last_clause.sentence < too_early):
            settled.append(recent.popleft())
        links = _unambiguous([(old, event) for event in new for old in _antecedents(event, recent)])
        recent = deque(_linked([*recent, *new], links))
    return _without_repeats([*settled, *recent])


def _within_clause(events: list[Event]) -> list[Event]:
    """Hits on one word. Those with the same roles are a list, such as "Roe and Doe"."""
    if len(events) == 1:
        return events
    lists = map(_respectively, _grouped(_without_repeats(events), lambda event: event.roles))
    found: list[Event] = []
    for listed in sorted(lists, key=lambda listed: (-len(listed[0].roles), -len(listed))):
        links = [
            (old, event) for old in found[:MOST_CANDIDATES] for event in listed if old.agrees_with(event)
        ]
        found = _linked([*found, *listed], _unambiguous(_in_turn(links)))
    return found


def _respectively(listed: list[Event]) -> list[Event]:
    """A pattern matches "A and B hired C and D, respectively" four ways, and two of them are meant."""
    if not listed[0].lead.pairs_in_order:
        return listed
    tokens = _grouped(
        sorted({(p.role, p.token) for e in listed for p in e.parts.values()}), lambda pair: pair[0]
    )
    lists = [found for found in tokens if len(found) > 1]
    if len(lists) < 2 or len(set(map(len, lists))) > 1 or len(listed) != len(lists[0]) ** len(lists):
        return listed
    turns = [set(turn) for turn in zip(*lists, strict=True)]
    return [e for e in listed if any(turn <= {(p.role, p.token) for p in e.parts.values()} for turn in turns)]


def _in_turn(links: list[Link]) -> list[Link]:
    """Where two lists take turns, as in "Roe as president and Doe as chairman", each item keeps its own."""
    firsts, seconds = ({link[side]: _position(link[side]) for link in links} for side in (0, 1))
    if (
        not links
        or max(firsts.values()) < min(seconds.values())
        or max(seconds.values()) < min(firsts.values())
    ):
        return links
    if len(firsts) == 1 or len(seconds) == 1:
        single, several = (firsts, seconds) if len(firsts) == 1 else (seconds, firsts)
        if min(single.values()) <= min(several.values()):
            return links
    leading, following = sorted((firsts, seconds), key=lambda side: min(side.values()))
    leaders = {
        event: max((at for at in leading.values() if at <= position), default=None)
        for event, position in following.items()
    }
    side = 0 if leading is firsts else 1
    return [link for link in links if leaders[link[1 - side]] == leading[link[side]]]


def _position(event: Event) -> int:
    return max(part.token for part in event.parts.values())


def _antecedents(event: Event, recent: Iterable[Event]) -> list[Event]:
    """The earlier events that it continues best: one, or the items of one list."""
    ranks = {
        old: (len(old.claims & event.claims), old.last_clause.sentence)
        for old in recent
        if may_continue(old, event)
    }
    top = max(ranks.values(), default=None)
    best = [old for old, rank in ranks.items() if rank == top]
    is_repeat = any(event.claims <= old.claims for old in best)  # `_without_repeats` will place it
    return [] if is_repeat or len({old.last_clause.anchor for old in best}) > 1 else best


def _unambiguous(links: list[Link]) -> list[Link]:
    """One event may join each item of a list. Two lists do not say which goes with which."""
    counts = Counter(chain.from_iterable(links))
    return [link for link in links if min(counts[event] for event in link) == 1]


def _linked(events: list[Event], links: list[Link]) -> list[Event]:
    used = set(chain.from_iterable(links))
    return [event for event in events if event not in used] + [old.joined(new) for old, new in links]


def _without_repeats(events: Sequence[Event]) -> list[Event]:
    """An event that only repeats another, or part of it, becomes evidence for the nearest such."""
    repeats: dict[Event, list[Event]] = {}
    holders: dict[tuple[str, str], list[Event]] = {}
    twins: dict[Hashable, Event] = {}
    for event in sorted(events, key=lambda event: (-len(event.claims), event.lead.anchor)):
        rarest = min((holders.get(claim, []) for claim in event.claims), key=len)
        hosts = [host for host in rarest[-MOST_CANDIDATES:] if _repeats(event, host)]
        nearest = min(hosts, key=lambda host: abs(host.lead.anchor - event.lead.anchor), default=None)
        twin = event.claims, Status.STATED if event.status in FIRM else event.status
        if host := twins.get(twin, nearest):
            repeats[host].append(event)
        else:
            repeats[event], twins[twin] = [], event
            for claim in event.claims:
                holders.setdefault(claim, []).append(event)
    return [_with_evidence(host, found) if found else host for host, found in repeats.items()]


def _repeats(event: Event, host: Event) -> bool:
    return event.claims <= host.claims and statuses_fit(host, event)


def _with_evidence(host: Event, repeats: list[Event]) -> Event:
    """A part lends no status to the whole, but "will appoint Roe" and "appointed Roe" is stated."""
    wholes = [
        event for event in (host, *repeats) if event.claims == host.claims and not event.lead.refers_back
    ]
    leader = min(wholes, key=lambda event: (not event.lead.is_verbal, event.status), default=host)
    sightings = tuple(sighting for event in (host, *repeats) for sighting in event.sightings)
    return replace(leader, sightings=sightings)


def _grouped[T](items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())

"""Applies a base to text, with no workspace."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

import numpy as np

from seedbed.bootstrap.arrays import Ints
from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.corpus.columns import Corpus, Pos, Status
from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.extraction.base import Base, Mistake
from seedbed.bootstrap.extraction.clauses import clauses_at, name_at
from seedbed.bootstrap.extraction.events import Event, Part, Sighting
from seedbed.bootstrap.extraction.facts import Fact
from seedbed.bootstrap.extraction.hits import Filler, read_hits
from seedbed.bootstrap.extraction.merging import merge
from seedbed.bootstrap.extraction.rules import apply_rules
from seedbed.bootstrap.extraction.statuses import UNDENIED
from seedbed.bootstrap.extraction.triggers import worth_parsing
from seedbed.bootstrap.patterns.matcher import Matcher
from seedbed.bootstrap.progress import Progress, silent

type Heads = frozenset[tuple[str, int | None]]
"""Roles, each with the token that heads its filler."""


def extract(
    base: Base,
    documents: Sequence[Document],
    analyser: Analyser,
    progress: Progress = silent,
    statuses: Collection[Status] = UNDENIED,
) -> Iterator[Fact]:
    for chunk, corpus in analyser.analyse_all(worth_parsing(base, documents, progress), progress):
        for fact in facts_in(base, Matcher(corpus, base.term_lists), chunk, statuses):
            for hit in fact.hits:
                hit.explainer.reasons()  # now, or a list of facts would keep every chunk in memory
            yield fact


def facts_in(
    base: Base, matcher: Matcher, documents: Sequence[Document], statuses: Collection[Status] = UNDENIED
) -> Iterator[Fact]:
    """`documents` are those of the matcher's corpus, in its order."""
    for number, by_scenario in sorted(_sightings(base, matcher, documents).items()):
        events = []
        for scenario, sightings in sorted(by_scenario.items()):
            marked = base.mistakes_by_digest.get(documents[number].digest, ())
            mistakes = [_heads(each, matcher.corpus, number) for each in marked if each.scenario == scenario]
            events += _merged_without(mistakes, _with_one_extent(sightings))
        events.sort(key=lambda event: (event.lead.sentence, sorted(p.token for p in event.parts.values())))
        yield from (_fact(event, base) for event in events if event.status in statuses)


def _sightings(
    base: Base, matcher: Matcher, documents: Sequence[Document]
) -> dict[int, dict[str, list[Sighting]]]:
    """By document, then by scenario. The order of the base's rules makes no difference."""
    corpus = matcher.corpus
    matched = [hits for hits in apply_rules(base.rules, matcher, base.roles) if len(hits.matches)]
    matched.sort(key=lambda hits: hits.rule.id)
    anchors: dict[str, list[Ints]] = {}
    for hits in matched:
        anchors.setdefault(hits.rule.scenario, []).append(hits.matches.anchors)
    clauses = {
        scenario: clauses_at(
            matcher, np.concatenate(tokens), base.roles.get(scenario, {}), base.frames[scenario]
        )
        for scenario, tokens in anchors.items()
    }
    found: dict[int, dict[str, list[Sighting]]] = {}
    for hits in matched:
        rule, matches = hits.rule, hits.matches
        rows = zip(matches.documents.tolist(), matches.tokens.tolist(), strict=True)
        for hit, (number, row) in zip(read_hits(hits, matcher, documents), rows, strict=True):
            tokens, parts = dict(zip(rule.pattern.nodes, row, strict=True)), []
            for slot, filler in hit.slots.items():
                role, token = rule.pattern.outputs[slot], tokens[slot]
                constraint = (*rule.pattern.nodes[slot].terms, *matches.roles.get(role, ()))
                if preferred := base.preferred_name(filler.text, constraint):
                    filler = replace(filler, preferred=preferred)
                parts.append(
                    Part(role, filler, token, name_at(corpus, token), corpus.pos[token] == Pos.PRONOUN)
                )
            if parts:
                sighting = Sighting(hit, clauses[rule.scenario][row[0]], tuple(parts))
                found.setdefault(number, {}).setdefault(rule.scenario, []).append(sighting)
    return found


def _with_one_extent(sightings: list[Sighting]) -> list[Sighting]:
    """Rules may cut one phrase differently. The surest rule's cut stands for all."""
    best: dict[tuple[str, int], Part] = {}
    for sighting in sorted(sightings, key=lambda sighting: -sighting.hit.confidence):
        for part in sighting.parts:
            best.setdefault((part.role, part.token), part)
    return [each._replace(parts=tuple(best[p.role, p.token] for p in each.parts)) for each in sightings]


def _heads(mistake: Mistake, corpus: Corpus, document: int) -> Heads:
    return frozenset((role, corpus.head_of(document, start, end)) for role, start, end in mistake.fillers)


def _merged_without(mistakes: list[Heads], sightings: list[Sighting]) -> list[Event]:
    """A lone filler is wrong where it was marked. Fillers that are wrong together are so throughout."""
    if not mistakes:
        return merge(sightings)
    claims: dict[tuple[str, int | None], tuple[str, str]] = {
        (part.role, part.token): part.claim for sighting in sightings for part in sighting.parts
    }
    lone = {head for heads in mistakes if len(heads) == 1 for head in heads}
    together = [{claims.get(head) for head in heads} for heads in mistakes if len(heads) > 1]

    def is_sound(parts: Collection[Part]) -> bool:
        said = {part.claim for part in parts}
        return not any((p.role, p.token) in lone for p in parts) and not any(bad <= said for bad in together)

    merged = merge(sighting for sighting in sightings if is_sound(sighting.parts))
    return [event for event in merged if is_sound(event.parts.values())]


def _fact(event: Event, base: Base) -> Fact:
    sightings = sorted(
        event.sightings,
        key=lambda each: (each.clause.anchor != event.lead.anchor, -len(each.parts), -each.hit.confidence),
    )
    first = sightings[0].hit
    order = {role: place for place, role in enumerate(base.roles.get(first.rule.scenario, ()))}
    found: dict[tuple[str, str], list[tuple[Part, float]]] = {}
    for sighting in sightings:
        for part in sighting.parts:
            found.setdefault(part.claim, []).append((part, sighting.hit.confidence))
    roles: dict[str, list[Filler]] = {}
    for claim in sorted(found, key=lambda claim: order.get(claim[0], len(order))):
        roles.setdefault(claim[0], []).append(max((part for part, _ in found[claim]), key=_telling).filler)
    confidence = min(max(each for _, each in parts) for parts in found.values())
    hits = tuple({id(sighting.hit): sighting.hit for sighting in sightings}.values())
    return Fact(first.document, first.rule.scenario, roles, event.status, confidence, hits)


def _telling(part: Part) -> tuple[bool, int]:
    """Every mention gives the same name, so keep the one that adds most to it: "the lender", not "it"."""
    mention = part.filler.mention
    return not part.is_pronoun, len(mention.text) if mention else 0

"""From a keyword's observations to general patterns that have no roles yet."""

from collections import Counter
from typing import NamedTuple

from seedbed.bootstrap.arrays import Ints
from seedbed.bootstrap.learners.essence_covering import Cluster, Frame, Part, cover
from seedbed.bootstrap.learners.essence_observations import Observation
from seedbed.bootstrap.patterns.classes import narrowest
from seedbed.bootstrap.patterns.pattern import Mark, Node, Pattern, Term

USUAL_SHARE = 0.5
MOST_PIECES = 3
SPLIT_KEEPS = 0.8
"""The share of a pattern's examples that its pieces must still cover."""


class Draft(NamedTuple):
    pattern: Pattern
    focus: str
    """The slot that it is there to extract."""
    members: list[Frame]
    because: tuple[str, ...]


class Group:
    """The observations of one keyword and the words grown from it, in one kind of constituent."""

    def __init__(self, observations: list[Observation], fewest: int) -> None:
        """A draft needs `fewest` examples."""
        self._fewest = fewest
        self._uses: dict[Frame, list[tuple[int, Observation]]] = {}
        for observation in observations:
            for token, frame in observation.frames():
                self._uses.setdefault(frame, []).append((token, observation))

    def drafts(self, *, with_usual_parts: bool) -> list[Draft]:
        by_relation: dict[str, list[Frame]] = {}
        for frame in sorted(self._uses, key=lambda frame: -len(self._uses[frame])):
            by_relation.setdefault(frame.focus.relation, []).append(frame)
        clusters = (cluster for frames in by_relation.values() for cluster in cover(frames))
        return [
            self._draft(cluster, with_usual_parts)
            for cluster in clusters
            if self._size(cluster.members) >= self._fewest
        ]

    def split(self, draft: Draft, wrong: Ints, *, with_usual_parts: bool) -> list[Draft]:
        """Covers its examples again, around these fillers. Empty if that only shatters it."""
        tokens = set(wrong.tolist())
        negatives = [frame for frame in draft.members if any(t in tokens for t, _ in self._uses[frame])]
        positives = [frame for frame in draft.members if frame not in negatives]
        pieces = sorted(cover(positives, negatives), key=lambda piece: -self._size(piece.members))[
            :MOST_PIECES
        ]
        kept = sum(self._size(piece.members) for piece in pieces)
        if not negatives or kept < SPLIT_KEEPS * (self._size(draft.members) - len(tokens)):
            return []
        return [self._draft(piece, with_usual_parts) for piece in pieces]

    def _size(self, frames: list[Frame]) -> int:
        return sum(len(self._uses[frame]) for frame in frames)

    def _draft(self, cluster: Cluster, with_usual_parts: bool) -> Draft:
        anchor, focus, context = cluster.general
        observations = [observation for frame in cluster.members for _, observation in self._uses[frame]]
        required = [_node(part, context) for part in (focus, *context) if not part.parent]
        optional = _optional(observations, {node.relation for node in required}, with_usual_parts)
        pattern = Pattern(Node("", anchor.terms, tuple(dict.fromkeys([*required, *optional]))))
        [slot] = [name for name, node in pattern.nodes.items() if node is required[0]]
        word, seed, link, _ = observations[0].keyword
        origin = f"{word}, {link} {seed}" if link else seed
        return Draft(pattern, slot, cluster.members, (f"{origin}, {observations[0].place}",))


def _node(part: Part, context: tuple[Part, ...]) -> Node:
    children = (_node(other, context) for other in context if other.parent == part.relation)
    return Node(part.relation.rpartition(".")[2], part.terms, tuple(dict.fromkeys(children)), mark=part.mark)


def _optional(observations: list[Observation], present: set[str], with_usual_parts: bool) -> list[Node]:
    """A dropped constituent comes back as optional if the user marked it so, or most examples have it."""
    counts: dict[str, Counter[Term]] = {}
    wanted = set()
    for observation in observations:
        for part in {part.relation: part for part in observation.parts.values() if not part.parent}.values():
            counts.setdefault(part.relation, Counter()).update(t for t in part.concept if not t.is_literal)
            if part.mark is Mark.OPTIONAL:
                wanted.add(part.relation)
    nodes = []
    for relation in sorted(counts.keys() - present):
        most = max(counts[relation].values(), default=0)
        is_usual = with_usual_parts and most >= max(2, USUAL_SHARE * len(observations))
        if most and (relation in wanted or is_usual):
            term = narrowest(frozenset(term for term, count in counts[relation].items() if count == most))
            nodes.append(Node(relation, (term,), mark=Mark.OPTIONAL))
    return nodes

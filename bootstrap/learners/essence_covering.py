"""Bottom-up covering: specific patterns merge into general ones, and never over a negative example."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from seedbed.bootstrap.patterns.classes import narrowest
from seedbed.bootstrap.patterns.pattern import Constraint, Mark, Term


class Part(NamedTuple):
    """A constituent."""

    relation: str
    """Such as `in`, or `in.of` for one that hangs from the part `in`."""
    concept: frozenset[Term]
    """Every term that it may still generalise to. All senses stay in it until a merge rules them out."""
    mark: Mark = Mark.GENERALISABLE
    words: frozenset[Term] = frozenset()
    """If it has any, it is written as these and not as their class."""

    @property
    def parent(self) -> str:
        return self.relation.rpartition(".")[0]

    @property
    def terms(self) -> Constraint:
        return tuple(sorted(self.words)) or (narrowest(self.concept),)

    @property
    def is_fixed(self) -> bool:
        """Whether it may never be dropped: a keyword, or a slot that is marked specific."""
        return bool(self.words) or self.mark is Mark.SPECIFIC

    def merged(self, other: Part) -> Part | None:
        is_alike = (self.relation, self.mark, self.is_fixed) == (other.relation, other.mark, other.is_fixed)
        if not is_alike or self.concept.isdisjoint(other.concept):
            return None
        return Part(self.relation, self.concept & other.concept, self.mark, self.words | other.words)

    def covers(self, other: Part) -> bool:
        if self.relation != other.relation:
            return False
        if self.words:
            return bool(other.words) and other.words <= self.words
        return narrowest(self.concept) in other.concept

    def likeness(self, other: Part) -> float:
        shared = len(self.concept & other.concept) if self.relation == other.relation else 0
        return shared and shared / len(self.concept | other.concept)


class Frame(NamedTuple):
    """A pattern while it is being generalised."""

    anchor: Part
    focus: Part
    """The constituent that it is there to extract, and so never drops."""
    context: tuple[Part, ...] = ()

    def merged(self, other: Frame) -> Frame | None:
        """The least general frame that covers both: common hypernyms, less the parts that have none."""
        anchor, focus = self.anchor.merged(other.anchor), self.focus.merged(other.focus)
        if not anchor or not focus:
            return None
        context, left = [], list(other.context)
        for part in self.context:
            partner = max(left, key=part.likeness, default=None)
            if partner and (both := part.merged(partner)):
                context.append(both)
                left.remove(partner)
            elif part.is_fixed:
                return None
        return (
            None if any(part.is_fixed for part in left) else Frame(anchor, focus, tuple(context)).attached()
        )

    def attached(self) -> Frame:
        """Less the parts that hung from one that was dropped."""
        present = {"", self.focus.relation, *(part.relation for part in self.context)}
        return self._replace(context=tuple(part for part in self.context if part.parent in present))

    def covers(self, other: Frame) -> bool:
        return (
            self.anchor.covers(other.anchor)
            and self.focus.covers(other.focus)
            and all(any(part.covers(theirs) for theirs in other.context) for part in self.context)
        )

    def likeness(self, other: Frame) -> float:
        context = sum(max(map(part.likeness, other.context), default=0) for part in self.context)
        return self.anchor.likeness(other.anchor) + self.focus.likeness(other.focus) + context


class Cluster(NamedTuple):
    general: Frame
    members: list[Frame]


def cover(positives: Iterable[Frame], negatives: Sequence[Frame] = ()) -> Iterator[Cluster]:
    """Each cluster starts from the first frame not yet covered, and takes in the nearest ones first.

    A frame that cannot be told from a negative stays uncovered.
    """

    def is_allowed(frame: Frame) -> bool:
        return not any(map(frame.covers, negatives))

    frames = list(filter(is_allowed, positives))
    by_term: dict[tuple[Term, Term], list[int]] = {}
    for number, frame in enumerate(frames):
        for key in _keys(frame):
            by_term.setdefault(key, []).append(number)
    covered: set[int] = set()
    for first, seed in enumerate(frames):
        if first in covered:
            continue
        near = sorted({first, *(number for key in _keys(seed) for number in by_term[key])} - covered)
        general = seed
        for number in sorted(near, key=lambda number: -seed.likeness(frames[number])):
            wider = general.merged(frames[number])
            if wider and wider != general and is_allowed(wider):
                general = wider
        members = [number for number in near if general.covers(frames[number])]
        covered.update(members)
        yield Cluster(general, [frames[number] for number in members])


def _keys(frame: Frame) -> list[tuple[Term, Term]]:
    """Two frames can merge only if they share one of these."""
    return [(verb, filler) for verb in frame.anchor.concept for filler in frame.focus.concept]

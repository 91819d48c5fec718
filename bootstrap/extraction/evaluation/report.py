"""What an evaluation finds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from seedbed.bootstrap.corpus.document import Notice


class Figures(NamedTuple):
    """In percent."""

    precision: float
    recall: float
    f1: float

    @classmethod
    def of(cls, precision: float, recall: float) -> Figures:
        return cls(precision, recall, 2 * precision * recall / (precision + recall or 1))

    def as_json(self) -> dict[str, float]:
        return {name: round(value, 1) for name, value in self._asdict().items()}


class Counts(NamedTuple):
    right: int = 0
    extracted: int = 0
    found: int = 0
    """Of the answers. It can differ from `right`, since two fillers may name one answer."""
    answers: int = 0

    @classmethod
    def total(cls, counts: Iterable[Counts]) -> Counts:
        return cls(*map(sum, zip(*counts, strict=True)))

    @property
    def figures(self) -> Figures:
        return Figures.of(100 * self.right / (self.extracted or 1), 100 * self.found / (self.answers or 1))

    def as_json(self) -> dict[str, float]:
        return self.figures.as_json() | self._asdict()


class Miss(NamedTuple):
    doc: str
    role: str
    names: tuple[str, ...]


class FalseHit(NamedTuple):
    doc: str
    role: str
    text: str
    sentence: str
    patterns: tuple[str, ...]


class Cost(NamedTuple):
    """A pattern's fillers, and how the precision of all fillers would change without it."""

    card: str
    pattern: str
    right: int
    wrong: int
    precision_gain: float


@dataclass(frozen=True)
class Evaluation:
    documents: int
    roles: Mapping[str, Counts]
    """By `scenario.Role`."""
    templates: Mapping[str, Counts]
    """By scenario."""
    misses: Sequence[Miss]
    false_hits: Sequence[FalseHit]
    costs: Sequence[Cost]
    """The costliest first."""
    notices: Sequence[Notice] = ()

    @property
    def mean(self) -> Figures:
        """Each figure's mean over the roles."""
        return Figures(*map(fmean, zip(*(counts.figures for counts in self.roles.values()), strict=True)))

    @property
    def f1(self) -> float:
        """The headline figure: the mean of the roles' F1, in percent."""
        return round(self.mean.f1, 1)

    def reaches(self, f1: float) -> bool:
        """A bar of 1 or less is a share, since nobody asks for an F1 of 0.8%."""
        return self.f1 >= round(100 * f1 if f1 <= 1 else f1, 6)

    @property
    def all_fillers(self) -> Counts:
        return Counts.total(self.roles.values())

    @property
    def all_templates(self) -> Counts:
        return Counts.total(self.templates.values())

    def as_json(self) -> dict[str, Any]:
        return {
            **self.mean.as_json(),
            "f1_of_means": round(Figures.of(*self.mean[:2]).f1, 1),
            "documents": self.documents,
            "roles": {name: counts.as_json() for name, counts in self.roles.items()},
            "fillers": self.all_fillers.as_json(),
            "templates": self.all_templates.as_json(),
            "templates_by_scenario": {name: counts.as_json() for name, counts in self.templates.items()},
            "misses": [miss._asdict() for miss in self.misses],
            "false_hits": [hit._asdict() for hit in self.false_hits],
            "costly_patterns": [cost._asdict() for cost in self.costs],
        }

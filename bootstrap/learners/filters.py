"""The frequency and relevance filters, which need nothing but the two figures stored with a proposal."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf, log1p
from typing import NamedTuple

from seedbed.bootstrap.errors import SeedbedError


@dataclass(frozen=True)
class Thresholds:
    min_support: float = 0.0
    min_precision: float = 0.0

    def __post_init__(self) -> None:
        if not 0 <= self.min_support < inf:
            raise SeedbedError(
                f"The least support cannot be {self.min_support:g}. Give 0 or more, such as 3."
            )
        if not 0 <= self.min_precision <= 1:
            raise SeedbedError(
                f"The least precision cannot be {self.min_precision:g}. Give 0 to 1, such as 0.4."
            )

    @classmethod
    def of(cls, options: Mapping[str, float]) -> Thresholds:
        """Those among a method's options, if it has any."""
        return cls(options.get("min_support", 0), options.get("min_precision", 0))

    def admit(self, support: float, precision: float) -> bool:
        return bool(support >= self.min_support and precision >= self.min_precision)


def merit(support: float, precision: float) -> float:
    return precision * log1p(support)


class Selection(NamedTuple):
    """A proposal's place in the queue, if it has one, and whether an unreviewed export has it."""

    priority: float | None
    kept: bool


def reselected(
    own: Selection, support: float, precision: float, first: Thresholds, new: Thresholds
) -> Selection:
    """Looser thresholds bring back only what the run's own `first` ones left out, not what it had other
    reasons to leave."""
    if new == first:
        return own
    if not new.admit(support, precision):
        return Selection(None, kept=False)
    if first.admit(support, precision):
        return own
    return Selection(merit(support, precision) if own.priority is None else own.priority, kept=True)

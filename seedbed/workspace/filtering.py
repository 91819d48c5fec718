"""Changing which of a run's patterns count, without learning again."""

from dataclasses import dataclass

from seedbed.bootstrap.errors import SeedbedError, choices
from seedbed.bootstrap.learners.filters import Selection, Thresholds, reselected
from seedbed.db import runs
from seedbed.db.filters import Filters
from seedbed.db.ledger import Ledger
from seedbed.workspace.core import Core


@dataclass(frozen=True)
class Filtered:
    """The counts are of the patterns that nobody has judged. Seeds and verdicts stand whatever the filter."""

    scenario: str
    min_support: float
    min_precision: float
    proposed: int
    kept: int


class Filtering(Core):
    def filter(
        self,
        *,
        min_support: float | None = None,
        min_precision: float | None = None,
        scenario: str | None = None,
        preview: bool = False,
        reset: bool = False,
    ) -> list[Filtered]:
        """Sets which of the latest run's patterns are queued and kept, until the next run.

        A threshold that is not given stays as it is, or with `reset` goes back to the run's own.
        `preview` only counts.
        """
        changes = not preview and (reset or (min_support, min_precision) != (None, None))
        with self.ledger(writing=changes) as ledger:
            if not ledger.run:
                raise SeedbedError("There is nothing to filter yet. Run `seedbed learn seeds.toml` first.")
            run, filters = runs.every(ledger.session)[-1], Filters(ledger.session, ledger.run)
            names, first = [report.scenario for report in run.reports], Thresholds.of(run.options)
            if scenario not in (None, *names):
                raise SeedbedError(
                    f"The latest run has no scenario {scenario}. {choices(str(scenario), names)}"
                )
            found = []
            for name in [scenario] if scenario else names:
                before = first if reset else filters.thresholds.get(name, first)
                thresholds = Thresholds(
                    before.min_support if min_support is None else min_support,
                    before.min_precision if min_precision is None else min_precision,
                )
                own, new = _selections(ledger, filters, name, first, thresholds)
                if changes:
                    filters.apply(name, thresholds, own, new)
                kept = [chosen.kept for card, chosen in new.items() if card not in ledger.decisions]
                found.append(
                    Filtered(name, thresholds.min_support, thresholds.min_precision, len(kept), sum(kept))
                )
            return found


def _selections(
    ledger: Ledger, filters: Filters, scenario: str, first: Thresholds, thresholds: Thresholds
) -> tuple[dict[str, Selection], dict[str, Selection]]:
    """By card: as the run had it, and under the new thresholds."""
    own, new = {}, {}
    for card, found in ledger.proposed.items():
        if found.round and ledger.cards[card].scenario == scenario:
            own[card] = filters.own.get(card, Selection(found.priority, found.kept))
            new[card] = reselected(own[card], found.support, found.precision, first, thresholds)
    return own, new

"""The seed files that a workspace has been given."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from operator import or_

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from seedbed.bootstrap.patterns.term_lists import TermList
from seedbed.bootstrap.scenarios.scenario import Seeds
from seedbed.bootstrap.scenarios.seed_file import list_name, parse_seeds
from seedbed.db.models import SeedsRow


def latest_id(session: Session) -> int:
    return session.scalar(select(func.max(SeedsRow.id))) or 0


def history(session: Session) -> list[Seeds]:
    """Oldest first."""
    rows = _rows(session)
    lists = accumulate((row.term_lists for row in rows), or_)
    return list(map(_value, rows, lists, strict=True))


def save(session: Session, seeds: Seeds) -> int:
    """The same seeds again are not a new version, and an unchanged term list is not stored again."""
    rows = _rows(session)
    stored = {name: terms for row in rows for name, terms in row.term_lists.items()}
    changed = {name: terms for name, terms in seeds.term_lists.items() if stored.get(name) != terms}
    if rows and not changed and (rows[-1].source, rows[-1].toml) == (seeds.source, seeds.toml):
        return rows[-1].id
    row = SeedsRow(source=seeds.source, toml=seeds.toml, term_lists=changed)
    session.add(row)
    session.flush()
    return row.id


def _rows(session: Session) -> Sequence[SeedsRow]:
    return session.scalars(select(SeedsRow).order_by(SeedsRow.id)).all()


def _value(row: SeedsRow, lists: Mapping[str, TermList]) -> Seeds:
    """A version may hold lists that its file does not name, such as those of an imported base."""
    seeds = parse_seeds(row.toml, row.source, None, lambda file, role: lists[list_name(file)])
    return replace(seeds, term_lists={**seeds.term_lists, **row.term_lists})

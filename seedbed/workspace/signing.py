"""What reviewers signed, as files for others: the base as a table, and the judged examples as answers."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from seedbed.bootstrap.corpus.columns import Corpus, Pos
from seedbed.bootstrap.corpus.document import Document
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.extraction.hits import Hit
from seedbed.bootstrap.gates.gate import Check
from seedbed.bootstrap.patterns.english import english
from seedbed.db import judged
from seedbed.db.verdicts import Entry
from seedbed.workspace.cards import Card
from seedbed.workspace.exporting import Exporting
from seedbed.workspace.reviewing import Reviewing

if TYPE_CHECKING:
    from seedbed.bootstrap.extraction.exports.tables import Row

TABLE_FORMATS = ("csv", "xlsx", "html")
STANDINGS = ("seed", "accepted", "unreviewed")


class Signing(Reviewing, Exporting):
    def sign_off_table(self, *, unreviewed: bool = False) -> list[Row]:
        """A row for each pattern of the base. `judge` reads it back once its verdicts are filled in."""
        cards = self.cards([rule.id for rule in self.base(unreviewed=unreviewed).rules])
        cards.sort(key=lambda c: (c.rule.scenario, STANDINGS.index(c.rule.standing), -c.matches, c.id))
        with self.ledger() as ledger:
            return [_row(card, ledger.decisions.get(card.id)) for card in cards]

    def export_table(self, path: str | Path, format: str | None = None, *, unreviewed: bool = False) -> int:
        """Replaces no file, since an earlier table may hold verdicts. Returns the number of patterns."""
        from seedbed.bootstrap.extraction.exports.destination import format_of, write_whole
        from seedbed.bootstrap.extraction.exports.tables import table_file

        format = format_of(path := Path(path), format, TABLE_FORMATS)
        if path.exists():
            raise SeedbedError(f"{path} exists and may hold someone's verdicts. Choose another name.")
        rows = self.sign_off_table(unreviewed=unreviewed)
        write_whole(path, table_file(rows, format, title="Patterns to sign off"))
        return len(rows)

    def gold(self) -> list[dict[str, Any]]:
        """The judged examples, as lines of a gold file. Each holds its text, so they are a corpus too."""
        with self.ledger() as ledger:
            marks = judged.marks(ledger)
        corpus = self.corpus()
        marks = [(scenario, mark) for scenario, mark in marks if mark.digest in corpus.document_numbers]
        if not marks:
            raise SeedbedError(
                "No example has been judged yet. Mark some right or wrong in `seedbed review`."
            )
        documents = {found.digest: found for found in self._fetch(sorted({mark.digest for _, mark in marks}))}
        lines: dict[str, dict[str, Any]] = {
            digest: {"id": found.id, "partial": True, "events": [], "wrong": [], "text": found.text}
            for digest, found in documents.items()
        }
        for scenario, (digest, fillers, right) in marks:
            roles: dict[str, list[list[str]]] = {}
            for role, start, end in fillers:
                roles.setdefault(role, []).append(_names(documents[digest], corpus, start, end))
            lines[digest]["events" if right else "wrong"].append({"scenario": scenario, "roles": roles})
        return sorted(lines.values(), key=lambda line: line["id"])

    def export_gold(self, path: str | Path) -> int:
        """Replaces an earlier export, and no other file. Returns the number of documents."""
        from seedbed.bootstrap.extraction.evaluation.gold import is_judged_gold
        from seedbed.bootstrap.extraction.exports import json_lines
        from seedbed.bootstrap.extraction.exports.destination import write_whole

        if (path := Path(path)).exists() and not is_judged_gold(path):
            raise SeedbedError(
                f"{path} holds more than judged examples, so it was left alone. Choose another name."
            )
        lines = self.gold()
        write_whole(path, json_lines(lines))
        return len(lines)


def _row(card: Card, decision: Entry | None) -> Row:
    return {
        "card": card.id,
        "scenario": card.rule.scenario,
        "reads": english(card.pattern, card.roles, whole=True),
        "examples": "\n".join(map(_marked, card.examples.values())),
        "verdict": "",
        "reviewer": "",
        "comment": "",
        "standing": card.rule.standing,
        "accepted by": f"{decision.reviewer}, {decision.time:%Y-%m-%d}" if decision else "",
        "their comment": decision.comment if decision else "",
        "matches": card.matches,
        "documents": card.documents,
        "confidence": round(card.rule.confidence, 2),
        "gate": _gate(card.rule.checks),
        "pattern": str(card.pattern),
        "run": card.evidence and card.evidence.run,
    }


def _marked(hit: Hit) -> str:
    return " ".join("".join(f"[{text}]({role})" if role else text for text, role in hit.marked()).split())


def _gate(checks: Sequence[Check]) -> str:
    return f"only matches scored {checks[-1].gate.threshold:.2f} or more" if checks else ""


def _names(document: Document, corpus: Corpus, start: int, end: int) -> list[str]:
    """The words that were marked, after the name that they refer to. A pronoun is no name."""
    head = corpus.head_of(corpus.document_numbers[document.digest], start, end)
    if head is None or not corpus.referent_step[head]:
        return [document.text[start:end]]
    best = head + int(corpus.referent_step[head])
    first, last = best + int(corpus.first_step[best]), best + int(corpus.last_step[best])
    name = document.text[corpus.start[first] : corpus.end[last]]
    return [name] if corpus.pos[head] == Pos.PRONOUN else [name, document.text[start:end]]

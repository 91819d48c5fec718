"""Reads and writes base files. docs/base-format.md is the reference.

A base is data: reading one runs nothing in it, and opens no file that it names.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from seedbed.bootstrap.corpus.readers import read_text
from seedbed.bootstrap.errors import SeedbedError, choices
from seedbed.bootstrap.extraction.base import Base, Mistake
from seedbed.bootstrap.extraction.base_schema import FORMAT, VERSION, BaseFile, RuleEntry
from seedbed.bootstrap.extraction.base_text import dump_base
from seedbed.bootstrap.extraction.facts import stable_id
from seedbed.bootstrap.extraction.rules import Rule
from seedbed.bootstrap.gates.gate import Check, Gate
from seedbed.bootstrap.output import replacing
from seedbed.bootstrap.patterns.notation import parse, parse_term
from seedbed.bootstrap.patterns.pattern import Term
from seedbed.bootstrap.patterns.vocabulary import Vocabulary

__all__ = ["dump_base", "is_base", "load_base", "read_base", "write_base"]

LARGEST_FILE = 200_000_000
"""Bytes."""
LONGEST_MESSAGE = 600
MEND = "Mend it, or export the base again."
OPENING = re.compile(rf'\s*\{{\s*"format"\s*:\s*"{FORMAT}"')


def write_base(base: Base, path: Path) -> None:
    """Replaces an earlier base, and no other kind of file."""
    if path.exists() and not is_base(path):
        raise SeedbedError(
            f"{path} exists and is not a pattern base, so it was left alone. Choose another name."
        )
    with replacing(path) as draft:
        draft.write_bytes(dump_base(base).encode())


def is_base(path: Path) -> bool:
    """Whether it is one that this Seedbed could have written, however it was edited since."""
    try:
        return path.is_file() and bool(_content(_text(path), str(path)))
    except SeedbedError:
        return False


def read_base(path: Path) -> Base:
    return load_base(_text(path), str(path))


def load_base(text: str, source: str) -> Base:
    file = _validated(_content(text, source), source)
    gates = _gates(file, source)
    roles, rules, mistakes = {}, list[Rule](), set[Mistake]()
    for name, scenario in file.scenarios.items():
        vocabulary = Vocabulary(None, file.term_lists, scenario.roles)
        with _at(f"{source}, the roles of {name}"):
            roles[name] = {
                role: tuple(_term(entry, vocabulary) for entry in entries)
                for role, entries in scenario.roles.items()
            }
        for number, entry in enumerate(scenario.patterns, 1):
            with _at(f"{source}, pattern {number} of {name}"):
                rules.append(_rule(entry, name, vocabulary, gates))
        mistakes |= {Mistake(name, entry.text, tuple(entry.fillers)) for entry in scenario.wrong}
    return Base(roles, tuple(rules), file.term_lists, file.validated_with, frozenset(mistakes))


def _text(path: Path) -> str:
    if path.is_file() and path.stat().st_size > LARGEST_FILE:
        raise SeedbedError(f"{path} is over the limit of {LARGEST_FILE // 10**6} MB for a base. Is it one?")
    return read_text(path)


def _content(text: str, source: str) -> dict[str, Any]:
    other_kind = SeedbedError(f"{source} is not a pattern base. Give a file that `seedbed export` wrote.")
    try:
        with _at(source):
            content = json.loads(text, object_pairs_hook=_without_doubles)
    except (ValueError, RecursionError) as error:
        if not OPENING.match(text):
            raise other_kind from None
        if re.search(r"^<{7} ", text, re.MULTILINE):
            raise SeedbedError(f"{source} holds the marks of a merge conflict. {MEND}") from None
        cause = error if isinstance(error, json.JSONDecodeError) else "too deep a list or too long a number"
        raise SeedbedError(f"{source} is not valid JSON: {cause}. {MEND}") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise other_kind
    if isinstance(version := content.get("version"), int) and version > VERSION:
        raise SeedbedError(f"{source} is from a newer Seedbed (format {version}). Upgrade Seedbed.")
    return content


def _without_doubles(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON would keep the last of two, so a reader of the file could be shown one and given the other."""
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise SeedbedError(f'"{key}" stands twice in one object. {MEND}')
    return found


def _validated(content: dict[str, Any], source: str) -> BaseFile:
    with _at(source):
        try:
            json.dumps(content, ensure_ascii=False).encode()
            return BaseFile.model_validate(content)
        except ValidationError as error:
            first = error.errors()[0]
            cause = first["msg"].removeprefix("Value error, ")
            raise SeedbedError(f"at {'.'.join(map(str, first['loc']))}: {cause}. {MEND}") from None
        except UnicodeError, RecursionError:
            raise SeedbedError(f"it holds half a character, or too deep a list. {MEND}") from None


@contextmanager
def _at(place: str) -> Iterator[None]:
    """The message quotes the file, so it is cut short and cannot drive a terminal."""
    try:
        yield
    except SeedbedError as error:
        message = f"{place}: {error}"
        if len(message) > LONGEST_MESSAGE:
            message = f"{message[: LONGEST_MESSAGE // 2]} … {message[-LONGEST_MESSAGE // 2 :]}"
        raise SeedbedError("".join(c if c.isprintable() else " " for c in message)) from None


def _gates(file: BaseFile, source: str) -> dict[str, Gate]:
    gates = {}
    for name, entry in file.gates.items():
        with _at(f"{source}, gate {name}"):
            for missing in sorted(set(entry.factors) - file.factors.keys()):
                raise SeedbedError(f"There is no factor named {missing}. {MEND}")
        gates[name] = Gate(tuple(file.factors[factor] for factor in entry.factors), entry.threshold)
    return gates


def _term(entry: str, vocabulary: Vocabulary) -> Term:
    if entry.startswith("file:"):
        raise SeedbedError("A base names no files. Put the terms under term_lists, and write @name here.")
    return vocabulary.term(parse_term(entry))


def _rule(entry: RuleEntry, scenario: str, vocabulary: Vocabulary, gates: dict[str, Gate]) -> Rule:
    pattern = vocabulary.pattern(parse(entry.pattern))
    for check in entry.checks:
        if check.gate not in gates:
            raise SeedbedError(f"There is no gate named {check.gate}. {MEND}")
        for slot in set(check.slots) - set(pattern.nodes):
            raise SeedbedError(f"`{pattern}` has no slot {slot} to check. {choices(slot, pattern.nodes)}")
    checks = tuple(Check(tuple(check.slots), gates[check.gate]) for check in entry.checks)
    card = entry.id or stable_id(scenario, str(pattern))
    return Rule(card, scenario, pattern, entry.standing, entry.confidence, checks)

"""Reads and checks a seed file. docs/seeds.md is the reference."""

import re
import tomllib
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from seedbed.bootstrap.corpus.readers import read_terms, read_text
from seedbed.bootstrap.corpus.readers.decoding import lines
from seedbed.bootstrap.errors import SeedbedError, choices
from seedbed.bootstrap.patterns.examples import Example, read_example
from seedbed.bootstrap.patterns.notation import parse, parse_term
from seedbed.bootstrap.patterns.pattern import Kind, Term
from seedbed.bootstrap.patterns.term_lists import TermList
from seedbed.bootstrap.patterns.vocabulary import Vocabulary
from seedbed.bootstrap.scenarios.keywords import is_sense
from seedbed.bootstrap.scenarios.scenario import Pair, Scenario, Seeds

KEYS = ("keywords", "examples", "patterns", "pairs", "negative_pairs", "roles")
FILE_PREFIX = "file:"
PAIR_ROLES = ("First", "Second")
TOML_FIXES = {
    r"[=\[,]\s*[“”‘’]|^\s*[“”‘’]": "Use straight quotes.",
    "^```": "Take out the lines that start with ```.",
    r"file:.*\\": "Write the path with / between its folders.",
    "\xa0": "Retype the spaces there: one is a no-break space.",
    r"^\s*\[\w+ [\w ]*\]": 'Put a name that has spaces in quotes, as in ["my scenario"].',
}
type LoadList = Callable[[str, str], TermList]
"""Takes what follows `file:`, and the role that names it."""


def read_seeds(path: Path, labels: Collection[str]) -> Seeds:
    return parse_seeds(read_text(path), str(path), labels, lists_in(path.parent))


def lists_in(folder: Path) -> LoadList:
    """Reads the term lists that a seed file in this folder names."""
    return lambda file, role: read_terms(folder / file.replace("\\", "/"), role)


def list_name(file: str) -> str:
    """What patterns call a term list: `@drugs` for `lists/drugs.txt`."""
    return PurePosixPath(file.replace("\\", "/")).stem


def parse_seeds(toml: str, source: str, labels: Collection[str] | None, load_list: LoadList) -> Seeds:
    tables = _tables(toml, source)
    if not tables:
        raise SeedbedError(f'{source} has no scenario. Start with a line [name], then keywords = ["word"].')
    reader = _Reader(toml, source, labels, load_list)
    roles = {name: reader.roles(name, table) for name, table in tables.items()}
    scenarios = {name: reader.scenario(name, table, roles[name]) for name, table in tables.items()}
    return Seeds(scenarios, reader.term_lists, toml, source)


def _tables(toml: str, source: str) -> dict[str, Any]:
    try:
        return tomllib.loads("".join(line.rstrip("\r\n") + "\n" for line in lines(toml)))
    except RecursionError:
        raise SeedbedError(f"{source} has too many brackets inside one another. Take them out.") from None
    except tomllib.TOMLDecodeError as error:
        number = re.search(r"line (\d+)", str(error))
        line = "".join(list(lines(toml))[int(number[1]) - 1 :][:1]) if number else ""
        fix = next((fix for sign, fix in TOML_FIXES.items() if re.search(sign, line)), "")
        fix = fix or "Check the quotes, commas and brackets there and on the line above."
        raise SeedbedError(f"{source} is not valid TOML: {error}. {fix}") from None


class _Reader:
    def __init__(self, toml: str, source: str, labels: Collection[str] | None, load_list: LoadList) -> None:
        self.toml = toml
        self.source = source
        self.load_list = load_list
        self.files: dict[str, str] = {}
        self.term_lists: dict[str, TermList] = {}
        self.vocabulary = Vocabulary(labels, self.term_lists)

    def roles(self, name: str, table: Any) -> dict[str, tuple[Term, ...]]:
        with self._at(name, "", name):
            if isinstance(table, list) and table and isinstance(table[0], dict):
                raise SeedbedError(f"Start the scenario with single brackets: [{name}].")
            if name == "roles":
                raise SeedbedError("Put the scenario's name in front, as in [news.roles].")
            if not isinstance(table, dict):
                raise SeedbedError(f"{name} stands outside any scenario. Put a line such as [news] above it.")
            declared = table.get("roles", {})
            if isinstance(declared, list):
                declared = dict.fromkeys(_strings(declared), ())
            if not isinstance(declared, dict):
                raise SeedbedError('Write the roles as a table: roles = { Company = ["ORG"] }.')
        roles = {}
        for role, entries in declared.items():
            with self._at(name, f"role {role}", role):
                roles[role] = tuple(self._term(entry, role) for entry in _strings(entries or []))
        return roles

    def scenario(self, name: str, table: Mapping[str, Any], roles: dict[str, tuple[Term, ...]]) -> Scenario:
        for key in sorted(table.keys() - set(KEYS)):
            with self._at(name, "", key):
                raise SeedbedError(f"Unknown key {key}. {choices(key, KEYS)}")
        vocabulary = replace(self.vocabulary, roles=roles or None)

        def each(key: str, read: Callable[[Any], Any], items: Callable[[Any], list[Any]] = _strings) -> Any:
            with self._at(name, key, key):
                listed = items(table.get(key, []))
            found = []
            for item in listed:
                with self._at(name, key, str(item[0] if isinstance(item, tuple) else item)):
                    found.append(read(item))
            return tuple(dict.fromkeys(found))

        scenario = Scenario(
            name,
            roles,
            keywords=each("keywords", self._keyword),
            examples=each("examples", lambda text: _example(text, vocabulary)),
            patterns=each("patterns", lambda text: vocabulary.pattern(parse(text))),
            pairs=each("pairs", tuple, _pairs),
            negative_pairs=each("negative_pairs", tuple, _pairs),
        )
        scenario = scenario if roles else replace(scenario, roles=_implied_roles(scenario))
        if (scenario.pairs or scenario.negative_pairs) and len(scenario.roles) < 2:
            with self._at(name, "pairs", "pairs"):
                raise SeedbedError(f"Pairs fill the first two roles. Add a second role under [{name}.roles].")
        return scenario

    def _keyword(self, keyword: str) -> str:
        return self.vocabulary.term(Term(Kind.CLASS, keyword)).text if is_sense(keyword) else keyword

    def _term(self, entry: str, role: str) -> Term:
        if not entry.lower().startswith(FILE_PREFIX):
            return self.vocabulary.term(parse_term(entry if '"' in entry else entry.replace(" ", "_")))
        file = entry[len(FILE_PREFIX) :].strip()
        name = list_name(file)
        if self.files.setdefault(name, file) != file:
            raise SeedbedError(f"{file} and {self.files[name]} would both be called {name}. Rename one.")
        if name not in self.term_lists:
            self.term_lists[name] = self.load_list(file, role)
        return Term(Kind.LIST, name)

    @contextmanager
    def _at(self, scenario: str, part: str, needle: str) -> Iterator[None]:
        """Adds the file, line and scenario to any error inside."""
        try:
            yield
        except SeedbedError as error:
            table = max(self.toml.find(f"[{scenario}"), 0)
            found = re.compile(rf"(?<!\w){re.escape(needle)}\s*=").search(self.toml, table)
            place = found.start() if found else max(self.toml.find(needle, table), table)
            line = self.toml.count("\n", 0, place) + 1
            raise SeedbedError(
                f"{self.source}, line {line}, [{scenario}] {part}".strip() + f": {error}"
            ) from None


def _strings(value: Any) -> list[str]:
    values = [value] if isinstance(value, str) else value
    if not isinstance(values, list) or not all(isinstance(item, str) and item.strip() for item in values):
        raise SeedbedError('Expected a list of texts in quotes, none of them empty, such as ["one", "two"].')
    return [item.strip() for item in values]


def _pairs(value: Any) -> list[Pair]:
    if not isinstance(value, list) or not all(isinstance(pair, list) and len(pair) == 2 for pair in value):
        raise SeedbedError('Expected a list of pairs, such as [["Acme", "Jane Roe"]].')
    return [(first, second) for first, second in map(_strings, value)]


def _example(text: str, vocabulary: Vocabulary) -> Example:
    example = read_example(text)
    for mark in example.marks:
        vocabulary.role(mark.role)
    return example


def _implied_roles(scenario: Scenario) -> dict[str, tuple[Term, ...]]:
    """With no table of roles, the seeds introduce them."""
    named = [mark.role for example in scenario.examples for mark in example.marks]
    named += [role for pattern in scenario.patterns for role in pattern.roles.values()]
    return dict.fromkeys(named or (PAIR_ROLES if scenario.pairs else ()), ())

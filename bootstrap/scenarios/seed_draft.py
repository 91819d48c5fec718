"""Changes to the text of a seed file, which keep its comments and layout."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal

import tomlkit

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.patterns.examples import MARKED, Marked
from seedbed.bootstrap.patterns.notation import parse
from seedbed.bootstrap.scenarios.seed_file import FILE_PREFIX, PAIR_ROLES

type SeedKind = Literal["keywords", "examples", "patterns", "pairs", "negative_pairs"]
type Seed = str | Sequence[str]
"""A pair is two texts."""


class SeedDraft:
    """Nothing is checked until the text is read as seeds."""

    def __init__(self, toml: str) -> None:
        self._document: Any = tomlkit.parse(toml)

    def __str__(self) -> str:
        return tomlkit.dumps(self._document)

    def add_scenarios(self, toml: str) -> None:
        """All those of another seed file."""
        for name in tomlkit.parse(toml).keys() & self._document.keys():
            raise SeedbedError(f"There is a scenario named {name} already.")
        self._document = tomlkit.parse(f"{str(self).rstrip()}\n\n{toml}".lstrip())

    def remove_scenario(self, scenario: str) -> None:
        del self._document[scenario]

    def seeds(self, scenario: str, kind: SeedKind) -> list[Any]:
        """As they are written."""
        return _listed(self._document.unwrap().get(scenario, {}).get(kind, []))

    def add(self, scenario: str, kind: SeedKind, *seeds: Seed) -> None:
        """Makes the scenario, and any role that an example names, if they are new."""
        table = self._table(scenario)
        if not isinstance(table.get(kind), list):
            table[kind] = tomlkit.item(self.seeds(scenario, kind)).multiline(kind != "keywords")
        for seed in seeds:
            written = seed if isinstance(seed, str) else list(seed)
            if written not in table[kind]:
                table[kind].append(written)
            if kind == "examples" and table.get("roles"):
                for role in _marked_roles([str(seed)]):
                    self._roles(scenario).setdefault(role, [])

    def remove(self, scenario: str, kind: SeedKind, index: int) -> None:
        self.add(scenario, kind)
        del self._document[scenario][kind][index]

    def role_entries(self, scenario: str, role: str) -> list[str]:
        """What may fill it, as written."""
        declared = self._document.unwrap()[scenario].get("roles")
        return _listed(declared.get(role, [])) if isinstance(declared, dict) else []

    def set_role(self, scenario: str, role: str, entries: Sequence[str] = ()) -> None:
        self._roles(scenario)[_name(role, "role")] = list(entries)

    def remove_role(self, scenario: str, role: str) -> None:
        if role in self._used_roles(scenario):
            raise SeedbedError(f"An example or a pattern uses {role}. Remove those first.")
        del self._roles(scenario)[role]

    def rename_role(self, scenario: str, old: str, new: str) -> None:
        """In the examples and patterns too. It keeps its place, so its verdicts follow it."""
        roles, table = self._roles(scenario), self._table(scenario)
        if (new := _name(new, "role")) in roles:
            raise SeedbedError(f"There is a role named {new} already.")
        for name, entries in roles.unwrap().items():
            del roles[name]
            roles[new if name == old else name] = entries
        for index, text in enumerate(self.seeds(scenario, "examples")):
            self.add(scenario, "examples")
            table["examples"][index] = MARKED.sub(lambda m: f"[{m[1]}]({new})" if m[2] == old else m[0], text)
        for index, text in enumerate(self.seeds(scenario, "patterns")):
            self.add(scenario, "patterns")
            table["patterns"][index] = str(parse(text).with_renamed_roles({old: new}))

    def move_lists(self, moved: Callable[[str], str]) -> None:
        """`moved` gives each term list's new file from its old one."""
        for scenario, table in self._document.unwrap().items():
            for role in table.get("roles", ()):
                entries = self.role_entries(scenario, role)
                files = {e: e.removeprefix(FILE_PREFIX).strip() for e in entries if e.startswith(FILE_PREFIX)}
                if files:
                    self.set_role(
                        scenario, role, [FILE_PREFIX + moved(files[e]) if e in files else e for e in entries]
                    )

    def _table(self, scenario: str) -> Any:
        return self._document.setdefault(_name(scenario, "scenario"), tomlkit.table())

    def _roles(self, scenario: str) -> Any:
        """As a table, though the file may only list them, or leave the seeds to introduce them."""
        table = self._table(scenario)
        declared = table.get("roles")
        if not declared or not isinstance(declared, dict):
            implied = self._used_roles(scenario) or (PAIR_ROLES if table.get("pairs") else ())
            roles = tomlkit.inline_table()
            roles.update({str(role): [] for role in declared or implied})
            table["roles"] = roles
        return table["roles"]

    def _used_roles(self, scenario: str) -> list[str]:
        typed = [role for text in self.seeds(scenario, "patterns") for role in parse(text).roles.values()]
        return _marked_roles(self.seeds(scenario, "examples")) + typed


def marked_example(sentence: str, marks: Iterable[Marked]) -> str:
    """`[Acme](Company) appointed [Jane Roe](Person).` from a sentence and where its fillers are."""
    plain, text, done = sentence.translate(str.maketrans("[]", "()")), "", 0
    for role, start, end in sorted(marks, key=lambda mark: mark.start):
        text += f"{plain[done:start]}[{plain[start:end]}]({_name(role, 'role')})"
        done = end
    return " ".join((text + plain[done:]).split())


def _marked_roles(examples: Iterable[str]) -> list[str]:
    return [found[2] for text in examples for found in MARKED.finditer(text)]


def _listed(value: Any) -> list[Any]:
    return [value] if isinstance(value, str) else list(value)


def _name(text: str, kind: str) -> str:
    if not text.strip() or (kind == "role" and re.search(r"[()\[\]]", text)):
        raise SeedbedError(f"Give the {kind} a name, in plain words with no brackets.")
    return text.strip()

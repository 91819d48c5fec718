"""Files of known answers. docs/evaluation.md is the reference."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from seedbed.bootstrap.corpus.readers import read_text
from seedbed.bootstrap.corpus.readers.decoding import lines
from seedbed.bootstrap.errors import SeedbedError, choices
from seedbed.bootstrap.patterns.matcher import Roles

EXAMPLE = '{"id": "a.txt", "roles": {"succession.Person": [["Jane Roe", "Roe"]]}}'
MOST_COMBINATIONS = 10_000


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Entity = Annotated[tuple[str, ...], Field(min_length=1), BeforeValidator(_listed)]
"""The ways in which a document names one thing."""
Entities = Annotated[list[Entity], BeforeValidator(_listed)]


class Template(NamedTuple):
    scenario: str
    fillers: tuple[tuple[str, Entity], ...]
    """Each with its role."""


@dataclass
class Answers:
    """Those of one document."""

    fillers: dict[tuple[str, str], list[Entity]] = field(default_factory=dict)
    """By scenario and role."""
    templates: list[Template] | None = None
    """None if the file does not say which fillers go together."""
    wrong: list[Template] = field(default_factory=list)
    partial: bool = False
    """Whether only some facts were judged, so that any other is neither right nor wrong."""


class _Event(BaseModel):
    scenario: str = ""
    roles: dict[str, Entities] = Field(min_length=1)


class _Line(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    roles: dict[str, Entities] | None = None
    events: list[_Event] | None = None
    pairs: list[tuple[Entity, Entity]] | None = None
    wrong: list[_Event] = []
    partial: bool = False


def read_gold(path: Path, roles: Mapping[str, Roles]) -> dict[str, Answers]:
    """By document id. `roles` are the base's, by scenario, which complete what a line leaves out."""
    gold: dict[str, Answers] = {}
    for number, text in enumerate(lines(read_text(path)), 1):
        try:
            if text.strip():
                line = _Line.model_validate_json(text)
                if line.id in gold:
                    raise SeedbedError(f"{line.id} has a line already. Put all its answers on one.")
                gold[line.id] = _answers(line, roles)
        except ValidationError as error:
            first = error.errors()[0]
            cause = ": ".join([*map(str, first["loc"]), first["msg"].replace(" at line 1", " at")])
            raise SeedbedError(f"{path}, line {number}: {cause}. A line looks like {EXAMPLE}.") from None
        except SeedbedError as error:
            raise SeedbedError(f"{path}, line {number}: {error}") from None
    if not any(answers.fillers for answers in gold.values()):
        raise SeedbedError(f"{path} holds no answers. A line looks like {EXAMPLE}.")
    return gold


def is_judged_gold(path: Path) -> bool:
    """Whether it holds only judged examples, which the workspace can write again."""
    try:
        return all(_Line.model_validate_json(text).partial for text in lines(read_text(path)) if text.strip())
    except ValidationError, SeedbedError:
        return False


def _answers(line: _Line, roles: Mapping[str, Roles]) -> Answers:
    if line.roles is None and line.events is None and line.pairs is None:
        raise SeedbedError(f'It has no "roles", "events" or "pairs". A line looks like {EXAMPLE}.')
    answers = Answers(partial=line.partial)
    for name, entities in (line.roles or {}).items():
        scenario, _, role = name.rpartition(".")
        answers.fillers.setdefault((scenario or _owner([role], roles), role), []).extend(entities)
    answers.wrong = [template for event in line.wrong for template in _templates(event, roles)]
    if line.events is not None or line.pairs is not None:
        answers.templates = [template for event in line.events or () for template in _templates(event, roles)]
        answers.templates += (_pair(pair, roles) for pair in line.pairs or ())
    for scenario, fillers in answers.templates or ():
        for role, entity in fillers:
            known = answers.fillers.setdefault((scenario, role), [])
            if not any(set(entity) & set(other) for other in known):
                known.append(entity)
    for scenario, fillers in answers.wrong:
        for role, _ in fillers:
            answers.fillers.setdefault((scenario, role), [])
    return answers


def _templates(event: _Event, roles: Mapping[str, Roles]) -> Iterator[Template]:
    """Two things in one role make two templates, as they make two facts."""
    scenario = event.scenario or _owner(list(event.roles), roles)
    options = [[(role, entity) for entity in entities] for role, entities in event.roles.items() if entities]
    for number, fillers in enumerate(product(*options) if options else ()):
        if number == MOST_COMBINATIONS:
            raise SeedbedError(f"An event has over {MOST_COMBINATIONS:,} combinations of fillers. Split it.")
        yield Template(scenario, fillers)


def _pair(pair: tuple[Entity, Entity], roles: Mapping[str, Roles]) -> Template:
    scenarios = [name for name, found in roles.items() if len(found) >= 2]
    if len(scenarios) != 1:
        raise SeedbedError('"pairs" need a base with just one scenario of two roles. Write them as "events".')
    return Template(scenarios[0], tuple(zip(roles[scenarios[0]], pair, strict=False)))


def _owner(named: list[str], roles: Mapping[str, Roles]) -> str:
    owners = [scenario for scenario, found in roles.items() if set(named) <= set(found)]
    if len(owners) != 1:
        known = [f"{scenario}.{role}" for scenario, found in roles.items() for role in found]
        raise SeedbedError(f"Name the scenario of {', '.join(named)}. {choices(named[0], known)}")
    return owners[0]

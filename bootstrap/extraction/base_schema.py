"""What a base file may hold. A base may come from anyone, so nothing else gets past this."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from seedbed.bootstrap.corpus.analyser import Versions
from seedbed.bootstrap.gates.gate import Factor

FORMAT = "seedbed-base"
VERSION = 1
LARGEST_WEIGHT = 1e6


def _printable(name: str) -> str:
    if not name.strip() or not name.isprintable():
        raise ValueError("a name must be printable text")
    return name


def _bounded(factor: Factor) -> Factor:
    if not all(abs(n) <= LARGEST_WEIGHT for n in (factor.bias, factor.veto, *factor.weights.values())):
        raise ValueError(f"a weight must lie within ±{LARGEST_WEIGHT:,.0f}")
    return factor


Name = Annotated[str, Field(max_length=500), AfterValidator(_printable)]
Offset = Annotated[int, Field(ge=0, lt=2**31)]


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class CheckEntry(Entry):
    slots: list[str] = Field(min_length=1, max_length=2)
    gate: str


class GateEntry(Entry):
    factors: list[str] = Field(min_length=1, max_length=100)
    threshold: float


class RuleEntry(Entry):
    pattern: str = Field(max_length=100_000)
    reads: str = ""
    """For people. It is written again from the pattern, so a file cannot pass one off as another."""
    id: str = Field("", pattern=r"^\w{0,64}$")
    standing: Literal["seed", "accepted", "unreviewed"]
    confidence: float = Field(ge=0, le=1)
    checks: list[CheckEntry] = Field([], max_length=20)


class MistakeEntry(Entry):
    text: str = Field(pattern=r"^[0-9a-f]{20}$")
    fillers: list[tuple[Name, Offset, Offset]] = Field(min_length=1)


class ScenarioEntry(Entry):
    roles: dict[Name, list[str]]
    patterns: list[RuleEntry]
    wrong: list[MistakeEntry] = []


class BaseFile(Entry):
    format: str
    version: int = Field(ge=1, le=VERSION, strict=True)
    validated_with: Versions
    scenarios: dict[Name, ScenarioEntry]
    term_lists: dict[Name, dict[str, str]] = {}
    gates: dict[Name, GateEntry] = {}
    factors: dict[Name, Annotated[Factor, AfterValidator(_bounded)]] = {}

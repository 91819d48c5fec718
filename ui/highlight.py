"""Sentences and patterns with their roles in colour, and always with the role's name as well."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import zip_longest

from markupsafe import Markup

from seedbed.bootstrap.corpus.columns import Status
from seedbed.bootstrap.extraction.hits import Hit
from seedbed.bootstrap.patterns.english import Part, english_parts, slot_name
from seedbed.bootstrap.patterns.examples import MARKED
from seedbed.bootstrap.patterns.matcher import Roles
from seedbed.bootstrap.patterns.pattern import Pattern
from seedbed.ui.markup import Content, joined, tag

COLOURS = 7
"""Okabe and Ito's, in style.css."""
CONTEXT = 110
"""Characters shown on either side of a match."""

type Runs = Iterable[tuple[str, str | None]]


class Highlighter:
    def __init__(self, roles: Mapping[str, Roles]) -> None:
        """`roles` is by scenario. A role has one colour everywhere, and its own within a scenario."""
        self.roles = roles
        self.colours: dict[str, int] = {}
        for names in roles.values():
            for name in names:
                near = Counter(self.colours.get(other) for other in names)
                used = Counter(self.colours.values())
                self.colours.setdefault(name, min(range(COLOURS), key=lambda c: (near[c], used[c])))

    def colour(self, role: str) -> str:
        """A CSS class."""
        return f"colour-{self.colours.get(role, 'none')}"

    def label(self, role: str) -> str:
        return role if role in self.colours else slot_name(role)

    def filler(self, text: Content, role: str) -> Markup:
        label = self.label(role)
        return tag(f"mark.{self.colour(role)}", text, label and (" ", tag("small", label)))

    def role(self, role: str) -> Markup:
        return tag(f"mark.{self.colour(role)}", self.label(role))

    def fact(self, roles: Mapping[str, Iterable[str]]) -> Markup:
        return Markup(" ").join(self.filler(name, role) for role, names in roles.items() for name in names)

    def runs(self, runs: Runs) -> Markup:
        return joined(
            text if role is None else self.filler(text, role) if role else tag("b", text)
            for text, role in runs
        )

    def sentence(self, hit: Hit) -> Markup:
        """A reference says what it stands for. The far ends of a long sentence are left to its tooltip."""
        runs = hit.marked()
        (first, first_role), (last, last_role) = runs[0], runs[-1]
        if first_role is None and len(first) > CONTEXT:
            runs[0] = "… " + first[-CONTEXT:].split(maxsplit=1)[-1], None
        if last_role is None and len(last) > CONTEXT:
            runs[-1] = last[:CONTEXT].rsplit(maxsplit=1)[0] + " …", None
        whole = None if runs == hit.marked() else " ".join(hit.sentence.text.split())
        names = {filler.mention.text: filler.name for filler in hit.slots.values() if filler.mention}
        runs = [
            (f"{text} (= {names[text]})" if role and text in names else text, role) for text, role in runs
        ]
        status = None if hit.status is Status.STATED else (" ", tag("span.badge", hit.status.name.lower()))
        return tag(
            "span.sentence.capitals" if hit.sentence.text.isupper() else "span.sentence",
            self.runs(runs),
            status,
            title=whole,
        )

    def example(self, source: str) -> Markup:
        """A seed sentence, with its marks drawn instead of written."""
        plain, fillers, roles = (MARKED.split(source)[start::3] for start in range(3))
        return joined(zip_longest(plain, map(self.filler, fillers, roles, strict=True)))

    def pattern(self, pattern: Pattern, scenario: str = "") -> Markup:
        parts = english_parts(pattern, self.roles.get(scenario))
        return tag("span.english", Markup(" ").join(self._part(part, pattern) for part in parts))

    def _part(self, part: Part, pattern: Pattern) -> Markup:
        text = tag("abbr", part.text, title=part.whole) if part.whole else part.text
        if part.slot in pattern.outputs:
            return self.filler(text, pattern.outputs[part.slot])
        return tag("b", text) if part.is_word else joined(text)

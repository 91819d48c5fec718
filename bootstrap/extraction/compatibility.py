"""Says when a base meets other language data than it was validated with."""

from seedbed.bootstrap.corpus.analyser import Analyser
from seedbed.bootstrap.corpus.document import Notice
from seedbed.bootstrap.extraction.base import Base
from seedbed.bootstrap.patterns.pattern import Kind


def mismatches(base: Base, analyser: Analyser, source: str) -> list[Notice]:
    """The base only names its model. Loading a model runs code, so that choice stays with the user."""
    theirs, ours = base.versions, analyser.versions
    messages = [
        f"was validated with {what} {then}, but is used with {now}, so its facts may differ. {fix}"
        for what, then, now, fix in (
            ("the model", theirs.model, ours.model, "Name its model with --model, or `model` in Python."),
            ("WordNet", theirs.wordnet, ours.wordnet, "Check them with `seedbed evaluate`."),
            ("Seedbed's analysis", theirs.analysis, ours.analysis, "Check them with `seedbed evaluate`."),
        )
        if then != now
    ]
    terms = {term for rule in base.rules for term in rule.pattern.terms}
    terms |= {term for roles in base.roles.values() for constraint in roles.values() for term in constraint}
    if unknown := sorted({term.text for term in terms if term.kind is Kind.LABEL} - set(analyser.labels)):
        messages.append(f"asks for entity labels that {ours.model} never gives: {', '.join(unknown)}.")
    return [Notice(source, message) for message in messages]

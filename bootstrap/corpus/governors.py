"""What a word makes of the clause or the event that it governs: *deny*, *plan*, *hope*, *no sign of*."""

from seedbed.bootstrap.corpus import cues
from seedbed.bootstrap.corpus.columns import Pos, Status
from seedbed.bootstrap.corpus.word import Word

STATED, PLANNED, POSSIBLE, CONDITIONAL, DENIED = Status


def of_clause(governor: Word, verb: Word) -> Status:
    if verb.dep == "ccomp" or verb.having("mark"):
        return _of_statement(governor, verb)
    if verb.dep == "acl" and not verb.having("aux"):
        return STATED  # "a plan drawn up in May"
    lemma, above = governor.lemma, governor.status
    if lemma in cues.DENYING:
        if above is DENIED and lemma in ("fail", "forget"):
            return STATED
        return DENIED if above is STATED else POSSIBLE
    is_going = governor.lower == "going" or (lemma == "be" and verb.dep == "xcomp")
    if lemma in cues.PLANNING or (is_going and verb.tag != "VBG"):
        return max(above, PLANNED)
    return max(above, POSSIBLE) if lemma in cues.HEDGING else above


def _of_statement(governor: Word, verb: Word) -> Status:
    """For a clause that could stand alone: "denied that it paid"."""
    if any(child.tag in ("WRB", "WP") for child in verb.children):
        return STATED
    if verb.index < governor.index:  # a quotation, or a clause run on with a comma
        return POSSIBLE if governor.lemma in cues.HEDGING else STATED
    above = governor.status
    lemma = next((word for word in governor.having("acomp") if word.lemma in cues.GOVERNORS), governor).lemma
    if lemma in cues.DENYING_CLAUSES:
        return DENIED if above is STATED else POSSIBLE
    if lemma in cues.SURE_WHEN_ABSENT:
        return STATED if above is DENIED else POSSIBLE
    if above is DENIED and (lemma in cues.BELIEVING or (lemma in cues.SIGNS and governor.pos is Pos.NOUN)):
        return DENIED
    return POSSIBLE if lemma in cues.HEDGING or (above is not STATED and lemma in cues.TELLING) else STATED


def after_preposition(governor: Word, preposition: str) -> Status:
    if (governor.lemma, preposition) in cues.LACKING:
        return STATED if governor.status is DENIED else DENIED
    if preposition == "of" and governor.lemma in cues.RISKS:
        return max(governor.status, POSSIBLE)
    return governor.status if preposition in ("of", "for") and governor.lemma in cues.SIGNS else STATED


def of_object(verb: Word, noun: Word) -> Status:
    if verb.status is DENIED and any(child.lower == "any" for child in noun.having("det")):
        return DENIED
    if verb.verb in ("deny", "rule out") and noun.name is None:
        return DENIED if verb.status is STATED else POSSIBLE
    if not noun.verb and noun.lemma not in cues.PROJECTS:
        return STATED
    # With no parties of its own, the noun is only what a pattern for *cancel* asks for.
    if verb.verb in cues.CALLING_OFF and (noun.having("poss", "acl") or noun.objects_of("of", "by")):
        return DENIED if verb.status is STATED else POSSIBLE
    if verb.lemma in cues.STATUS_OF_OBJECT:
        return max(verb.status, cues.STATUS_OF_OBJECT[verb.lemma])
    return verb.status if verb.verb in cues.LIGHT_VERBS else STATED

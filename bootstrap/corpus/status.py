"""Marks how a sentence puts each event forward: as stated, planned, possible, conditional or denied.

A status passes down only to what a word governs. So in "Acme did not say why it appointed Roe" and in
"Acme, which did not comment, appointed Roe", the appointment stays stated.
"""

from seedbed.bootstrap.corpus import cues, governors
from seedbed.bootstrap.corpus.columns import Pos, Status
from seedbed.bootstrap.corpus.negation import absent_things, is_excluded, is_negated
from seedbed.bootstrap.corpus.word import NOMINAL, SUBJECTS, Sentence, Word, beside, top_down

STATED, PLANNED, POSSIBLE, CONDITIONAL, DENIED = Status
PREDICATES = (Pos.VERB, Pos.ADJECTIVE)


def mark_status(sentence: Sentence) -> None:
    if cues.ALL.isdisjoint([word.lemma for word in sentence]) and not _has_odd_mood(sentence):
        return
    scope = _Scope(sentence)
    for word in top_down(sentence):
        if word.pos in NOMINAL or word.lower in cues.NOBODY:
            if word.dep != "compound" or word.verb:
                word.status = scope.of_noun(word)
        elif (word.pos in PREDICATES or word.tag == "MD") and word.dep not in ("aux", "auxpass", "amod"):
            word.status = scope.of_predicate(word)


def _has_odd_mood(sentence: Sentence) -> bool:
    """One that no cue word shows: "Acme to buy Beta", "Had Acme bought Beta", "is going to"."""
    return sentence[0].lower in cues.INVERTING or any(
        word.tag == "TO" and word.head and (word.head.head is None or word.head.head.lemma in ("be", "go"))
        for word in sentence
    )


class _Scope:
    """Each word is asked about after its head."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.is_question = any(word.lower == "?" for word in sentence[-3:])
        self.absent = absent_things(sentence)
        self.context: dict[Word, Status] = {}
        """What each predicate has from above, before its own negation and modal."""

    def of_predicate(self, verb: Word) -> Status:
        context = self.context[verb] = self._context(verb, verb.head) if verb.head else STATED
        is_asked = self.is_question and verb.head is None
        if is_negated(verb, self.sentence, self.absent):
            return POSSIBLE if context is DENIED or is_asked else DENIED  # "Didn't it pay?"
        return POSSIBLE if is_asked else max(context, self._mood(verb))

    def of_noun(self, noun: Word) -> Status:
        if noun in self.absent:
            return DENIED
        status = self._from_above(noun, noun.head) if noun.head else STATED
        for child in noun.children:
            if child.lower in cues.STATUS_OF_ADJECTIVE:
                own = cues.STATUS_OF_ADJECTIVE[child.lower]
                status = max(status, own) if noun.verb or own is not DENIED else status
        return status

    def _mood(self, verb: Word) -> Status:
        opener = self.sentence[0]
        if opener.lower in cues.INVERTING and opener.head in (verb, *verb.having("advcl")):
            return CONDITIONAL
        return max([self._cue(child, verb) for child in verb.children], default=STATED)

    def _cue(self, child: Word, verb: Word) -> Status:
        if child.tag == "MD":
            is_reported = child.lower in ("would", "'d") and verb.dep in ("ccomp", "conj", "relcl")
            if is_reported and not any(aux.lower == "have" for aux in verb.having("aux")):
                return PLANNED
            return cues.STATUS_OF_MODAL.get(child.lower, POSSIBLE)
        if child.lower in cues.UNSURE_ADVERBS:
            return POSSIBLE
        if child.dep == "mark" and child.lower in ("if", "unless", "whether", "provided"):
            return POSSIBLE if child.lower == "whether" or verb.dep == "ccomp" else CONDITIONAL
        if child.lower in ("subject", "pending", "contingent") and child.pos not in NOMINAL:
            return CONDITIONAL
        if child.dep == "advcl" and any(map(self._sets_condition, child.having("mark"))):
            return CONDITIONAL
        return PLANNED if child.tag == "TO" and child.dep == "aux" and verb.head is None else STATED

    def _sets_condition(self, mark: Word) -> bool:
        return mark.lower in ("if", "unless") and beside(self.sentence, mark, -1).lower not in ("even", "as")

    def _context(self, verb: Word, above: Word) -> Status:
        if verb.dep in ("pcomp", "advcl", "conj") and is_excluded(verb, self.sentence):
            return DENIED
        match verb.dep:
            case "conj":
                return above.status if _shares_auxiliary(verb, above) else self.context.get(above, STATED)
            case "pcomp" if above.head and above.lower == "from" and above.head.lemma in cues.PREVENTING:
                return DENIED if above.head.status is STATED else POSSIBLE
            case "pcomp" if above.head and above.lower == "against" and above.head.lemma in cues.PLANNING:
                return DENIED  # "decided against"
            case "pcomp" if above.head and above.lower in ("of", "on", "about", "in"):
                return governors.of_clause(above.head, verb)
            case "xcomp" | "ccomp" | "acl":
                return governors.of_clause(above, verb)
            case "advcl" if verb.tag == "VB" and above.lemma in cues.GOVERNORS:
                return governors.of_clause(above, verb)
            case "acomp":
                return above.status
        return DENIED if verb.dep == "relcl" and above in self.absent else STATED

    def _from_above(self, noun: Word, above: Word) -> Status:
        if noun.dep in ("conj", "pobj") and is_excluded(noun, self.sentence):
            return DENIED
        if noun.dep == "conj":
            return STATED if above in self.absent else above.status
        if noun.dep == "pobj" and above.head:
            return governors.after_preposition(above.head, above.lower)
        return governors.of_object(above, noun) if noun.dep in ("dobj", "nsubjpass") else STATED


def _shares_auxiliary(verb: Word, first: Word) -> bool:
    """As in "did not buy X or sell Y", but not in "did not buy X and sold Y"."""
    if verb.tag == "CC":
        return True
    if verb.having(*SUBJECTS, "aux", "auxpass") or any(link.lower == "but" for link in first.having("cc")):
        return False
    return first.status is not DENIED or (verb.tag == first.tag and verb.tag in ("VB", "VBG", "VBN"))

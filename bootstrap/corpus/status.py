"""Marks how a sentence puts each event forward: as stated, planned, possible, conditional or denied.

A status passes down only to what a word governs. So in "Acme did not say why it appointed Roe" and in
"Acme, which did not comment, appointed Roe", the appointment stays stated.
"""

from seedbed.bootstrap.corpus import cues
from seedbed.bootstrap.corpus.columns import Pos, Status
from seedbed.bootstrap.corpus.word import NOMINAL, Sentence, Word, beside, conjuncts, top_down

STATED, PLANNED, POSSIBLE, CONDITIONAL, DENIED = Status


def mark_status(sentence: Sentence) -> None:
    if not any(
        word.lemma in cues.ALL or word.tag == "MD" or word.lower == "going" for word in sentence
    ) and not _is_plan(sentence):
        return
    scope = _Scope(sentence)
    for word in top_down(sentence):
        if word.pos is Pos.VERB or word.pos is Pos.ADJECTIVE or word.tag == "MD":
            scope.mark_predicate(word)
        elif word.pos in NOMINAL or word.lower in cues.NOBODY:
            scope.mark_noun(word)


def _is_plan(sentence: Sentence) -> bool:
    """A headline's "Acme to buy Beta"."""
    return any(word.head is None and word.tag == "VB" and word.having("nsubj") for word in sentence[:8])


class _Scope:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.is_question = any(word.lower == "?" for word in sentence[-3:])
        self.context: dict[Word, Status] = {}
        """What each word has from above, before its own negation and modal."""

    def mark_predicate(self, verb: Word) -> None:
        if verb.dep in ("aux", "auxpass"):
            return
        context = self.context[verb] = self._inherited(verb)
        is_negated = self._is_negated(verb)
        if is_negated and (context is DENIED or (self.is_question and verb.head is None)):
            verb.status = POSSIBLE  # "denied that it had not paid", "Didn't it pay?"
        else:
            verb.status = DENIED if is_negated else max(context, self._mood(verb))

    def mark_noun(self, noun: Word) -> None:
        status = DENIED if self._is_absent(noun) else self._inherited_by_noun(noun)
        if status is STATED and any(child.lower in cues.UNSURE_ADJECTIVES for child in noun.children):
            status = POSSIBLE
        elif status is STATED and any(child.lower in cues.PLANNED_ADJECTIVES for child in noun.children):
            status = PLANNED
        elif noun.verb and any(child.lower in cues.FAILED_ADJECTIVES for child in noun.children):
            status = DENIED
        noun.status = self.context[noun] = status

    def _is_negated(self, verb: Word) -> bool:
        objects = []
        for child in verb.children:
            if child.lower in cues.NEGATIONS and child.dep != "cc":
                if self._negates(child, verb):
                    return True
            elif (child.lower == "longer" and beside(self.sentence, child, -1).lower == "no") or (
                child.dep in ("nsubj", "nsubjpass") and self._is_absent(child)
            ):
                return True
            elif child.dep in ("dobj", "attr") and child.lemma not in cues.SURE_WHEN_ABSENT:
                objects += conjuncts(child)
        opener = beside(self.sentence, verb, -1) if verb.dep == "conj" else self.sentence[0]
        if opener.lower == "nor" and (verb.dep == "conj" or verb.head is None):
            return True
        return bool(objects) and all(self._is_absent(noun) or self._follows_absent(noun) for noun in objects)

    def _negates(self, negation: Word, verb: Word) -> bool:
        after = beside(self.sentence, negation, 1)
        if after.lower in ("only", "just", "merely", "least", "surprisingly", "long"):
            return False
        if negation.lower in ("almost", "nearly"):
            return after is verb and verb.tag in ("VBD", "VBN")
        if negation.index > verb.index and verb.lemma not in ("be", "have", "do"):
            return False  # "appointed Roe, not Doe"
        return not any(child.lower in ("until", "till") for child in verb.having("prep")) and not any(
            mark.lower in ("until", "till")
            for clause in verb.having("advcl")
            for mark in clause.having("mark")
        )

    def _is_absent(self, noun: Word) -> bool:
        """ "No bleeding", "neither Acme", "nobody", "not Doe", "none of the patients"."""
        if noun.lower in cues.NOBODY:
            return True
        first = noun.name.words[0] if noun.name else noun
        for child in noun.children:
            if child.lower in ("no", "neither") and child.index < noun.index:
                return beside(self.sentence, child, 1).lower not in ("fewer", "less", "more", "later")
            first = (
                min(first, child, key=lambda word: word.index)
                if child.dep in ("det", "amod", "compound")
                else first
            )
        before = beside(self.sentence, first, -1)
        return before.lower in ("neither", "nor") or (
            before.lower == "not" and beside(self.sentence, before, -1).lower in (",", "and", "but")
        )

    def _follows_absent(self, noun: Word) -> bool:
        """ "No fever, rash or bleeding", but not "no fever but a rash"."""
        other = noun.head
        if (
            noun.dep != "conj"
            or other is None
            or noun.having("det")
            or any(c.lower == "but" for c in other.children)
        ):
            return False
        return self._is_absent(other) or self._follows_absent(other)

    def _mood(self, verb: Word) -> Status:
        status = POSSIBLE if self.is_question and verb.head is None else STATED
        for child in verb.children:
            if child.tag == "MD":
                is_reported = child.lower in ("would", "'d") and verb.dep in ("ccomp", "conj", "relcl")
                is_perfect = any(aux.lower == "have" for aux in verb.having("aux"))
                status = max(
                    status,
                    PLANNED if is_reported and not is_perfect else cues.MODALS.get(child.lower, POSSIBLE),
                )
            elif child.lower in cues.UNSURE_ADVERBS:
                status = max(status, POSSIBLE)
            elif child.dep == "mark" and child.lower in ("if", "unless", "whether", "provided"):
                asks = child.lower == "whether" or verb.dep == "ccomp"
                status = max(status, POSSIBLE if asks else CONDITIONAL)
            elif child.dep == "advcl" and self._is_condition(child, verb):
                status = max(status, CONDITIONAL)
            elif child.lower == "to" and child.dep == "aux" and verb.head is None:
                status = max(status, PLANNED)
            elif child.lower in ("subject", "pending", "contingent") and child.dep in (
                "advcl",
                "prep",
                "advmod",
                "oprd",
            ):
                status = max(status, CONDITIONAL)
        return status

    def _is_condition(self, clause: Word, verb: Word) -> bool:
        marks = [mark for mark in clause.having("mark") if mark.lower in ("if", "unless")]
        return any(beside(self.sentence, mark, -1).lower not in ("even", "as") for mark in marks)

    def _inherited(self, verb: Word) -> Status:
        above = verb.head
        if above is None:
            return STATED
        if verb.dep == "conj":
            before = beside(self.sentence, verb, -1).lower
            if before == "than" or any(child.lower == "than" for child in above.having("cc")):
                return DENIED
            links = {child.lower for child in above.having("cc")}
            shares = not verb.having("nsubj", "nsubjpass", "aux", "auxpass") and "but" not in links
            is_bare = verb.tag == above.tag and verb.tag in ("VB", "VBG", "VBN")
            return (
                above.status
                if shares and (is_bare or above.status is not DENIED)
                else self.context.get(above, STATED)
            )
        if verb.dep in ("pcomp", "advcl") and self._is_excluded(verb):
            return DENIED
        if verb.dep == "pcomp" and above.head:
            if above.lower == "from" and above.head.lemma in cues.PREVENTING:
                return DENIED if above.head.status is not DENIED else STATED
            return _governed(above.head, verb) if above.lower in ("of", "on", "about", "in") else STATED
        if verb.dep == "acomp":
            return above.status
        if verb.dep in ("xcomp", "ccomp", "acl") or (
            verb.dep == "advcl" and above.lemma in cues.GOVERNORS and verb.tag == "VB"
        ):
            return _governed(above, verb)
        return above.status if verb.dep == "relcl" and self._is_absent(above) else STATED

    def _is_excluded(self, word: Word) -> bool:
        """After "without", "instead of" or "rather than"."""
        above = word.head
        if above is not None and word.dep in ("pobj", "pcomp"):
            before = beside(self.sentence, above, -1).lower
            if above.lower == "without" or (before, above.lower) in cues.EXCLUDING:
                return before != "not" and before != "or"
        return (
            beside(self.sentence, word, -2).lower,
            beside(self.sentence, word, -1).lower,
        ) in cues.EXCLUDING

    def _inherited_by_noun(self, noun: Word) -> Status:
        above = noun.head
        if above is None:
            return STATED
        if noun.dep == "conj":
            if beside(self.sentence, noun, -1).lower == "than" or self._follows_absent(noun):
                return DENIED
            return STATED if self._is_absent(above) else above.status
        if noun.dep == "pobj" and above.head:
            if self._is_excluded(noun):
                return DENIED
            return self._through_preposition(above.head, above.lower, noun)
        if noun.dep in ("dobj", "nsubjpass"):
            if above.status is DENIED and any(child.lower == "any" for child in noun.having("det")):
                return DENIED
            return self._as_object(above, noun)
        return STATED

    def _through_preposition(self, above: Word, preposition: str, noun: Word) -> Status:
        if (above.lemma, preposition) in cues.LACKING:
            return DENIED if above.status is not DENIED else STATED
        if preposition == "of" and above.lemma in ("risk", "possibility", "chance", "suspicion", "threat"):
            return max(above.status, POSSIBLE)
        return above.status if preposition in ("of", "for") and above.lemma in cues.SIGNS else STATED

    def _as_object(self, verb: Word, noun: Word) -> Status:
        """Only an event takes a status as an object: "denied the sale", but "cancelled the flight to Oslo"."""
        if verb.verb == "rule out" or verb.lemma == "deny":
            return POSSIBLE if verb.status is not STATED else DENIED if noun.pos is Pos.NOUN else STATED
        if not noun.verb and noun.lemma not in ("plan", "deal", "proposal", "bid", "offer"):
            return STATED
        if verb.verb in cues.CALLING_OFF and (noun.having("poss", "acl") or noun.objects_of("of", "by")):
            return DENIED if verb.status is STATED else POSSIBLE
        if verb.lemma in ("plan", "propose", "expect", "schedule"):
            return max(verb.status, PLANNED)
        if verb.lemma in ("consider", "discuss", "explore", "seek", "weigh"):
            return POSSIBLE
        return verb.status if verb.verb in cues.LIGHT_VERBS else STATED


def _governed(governor: Word, verb: Word) -> Status:
    """What a word makes of the clause that it takes."""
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
    if (
        above is DENIED
        and (lemma in cues.BELIEVING or lemma in cues.SIGNS)
        and not (governor.pos is Pos.VERB and lemma in cues.TELLING)
    ):
        return DENIED
    if lemma in cues.HEDGING or (above is not STATED and lemma in cues.TELLING):
        return POSSIBLE
    return STATED

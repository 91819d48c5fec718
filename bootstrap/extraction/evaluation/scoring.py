"""Scores facts as MUC did: each document's distinct fillers of a role, against its answers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from seedbed.bootstrap.extraction.evaluation.gold import Answers, Template
from seedbed.bootstrap.extraction.evaluation.keys import Key
from seedbed.bootstrap.extraction.evaluation.report import Cost, Counts, Evaluation, FalseHit, Miss
from seedbed.bootstrap.extraction.facts import Fact
from seedbed.bootstrap.extraction.hits import Filler, Hit


@dataclass
class _Guess:
    """One distinct filler of a role in a document."""

    text: str
    keys: set[str] = field(default_factory=set)
    hits: list[Hit] = field(default_factory=list)
    is_right: bool = False


def score(facts: Iterable[Fact], gold: Mapping[str, Answers], key: Key) -> Evaluation:
    """Only the roles that the answers speak of are scored."""
    by_document: dict[str, list[Fact]] = {name: [] for name in gold}
    for fact in facts:
        by_document[fact.document.id].append(fact)
    scorer = _Scorer(sorted({slot for answers in gold.values() for slot in answers.fillers}), key)
    for name, answers in gold.items():
        scorer.add(name, by_document[name], answers)
    roles = {name: Counts.total(counts) for name, counts in scorer.fillers.items()}
    templates = {name: Counts.total(counts) for name, counts in scorer.templates.items()}
    return Evaluation(len(gold), roles, templates, scorer.misses, scorer.false_hits, _costs(scorer.guesses))


class _Scorer:
    def __init__(self, slots: list[tuple[str, str]], key: Key) -> None:
        self.key = key
        self.roles: dict[str, list[str]] = {}
        for scenario, role in slots:
            self.roles.setdefault(scenario, []).append(role)
        self.fillers: dict[str, list[Counts]] = {}
        self.templates: dict[str, list[Counts]] = {}
        self.guesses: list[_Guess] = []
        self.misses: list[Miss] = []
        self.false_hits: list[FalseHit] = []

    def add(self, document: str, facts: list[Fact], answers: Answers) -> None:
        for scenario, roles in self.roles.items():
            ours = [fact for fact in facts if fact.scenario == scenario and fact.roles.keys() & set(roles)]
            fillers = Counts.total([self._role(document, scenario, role, ours, answers) for role in roles])
            if answers.templates is None:
                is_whole = int(0 < fillers.right == fillers.extracted and fillers.found == fillers.answers)
                counts = Counts(is_whole, min(fillers.extracted, 1), is_whole, min(fillers.answers, 1))
            else:
                counts = self._templates(scenario, ours, answers)
            self.templates.setdefault(scenario, []).append(counts)

    def _role(self, document: str, scenario: str, role: str, facts: list[Fact], answers: Answers) -> Counts:
        name, entities = f"{scenario}.{role}", answers.fillers.get((scenario, role), [])
        wanted = [set(map(self.key, entity)) for entity in entities]
        refused = {
            self.key(text)
            for template in answers.wrong
            for its_role, entity in template.fillers
            if (template.scenario, its_role) == (scenario, role)
            for text in entity
        }
        guesses = []
        for guess in self._guesses(facts, role):
            guess.is_right = any(guess.keys & keys for keys in wanted)
            if guess.is_right or not answers.partial or guess.keys & refused:
                guesses.append(guess)
        said = {key for guess in guesses for key in guess.keys}
        missed = [entity for entity, keys in zip(entities, wanted, strict=True) if not keys & said]
        self.guesses += guesses
        self.misses += (Miss(document, name, entity) for entity in missed)
        self.false_hits += (_false_hit(document, name, guess) for guess in guesses if not guess.is_right)
        right = sum(guess.is_right for guess in guesses)
        counts = Counts(right, len(guesses), len(entities) - len(missed), len(entities))
        self.fillers.setdefault(name, []).append(counts)
        return counts

    def _guesses(self, facts: list[Fact], role: str) -> Iterable[_Guess]:
        found: dict[str, _Guess] = {}
        for fact in facts:
            for filler in fact.roles.get(role, ()):
                guess = found.setdefault(self.key(filler.text), _Guess(filler.text))
                guess.keys |= self._keys(filler)
                guess.hits += (hit for hit in fact.hits if role in hit.roles)
        return found.values()

    def _keys(self, filler: Filler) -> set[str]:
        return {self.key(filler.text), self.key(filler.matched.text)}

    def _templates(self, scenario: str, facts: list[Fact], answers: Answers) -> Counts:
        """A judged example shows just one pattern's roles, so there a fact may say more than its answer."""
        wanted = [template for template in answers.templates or () if template.scenario == scenario]
        refused = [template for template in answers.wrong if template.scenario == scenario]
        found: set[int] = set()
        right = extracted = 0
        for fact in facts:
            size = sum(len(fact.roles.get(role, ())) for role in self.roles[scenario])
            is_refused = any(self._covered(fact, refused))
            matched = [
                number
                for number in self._covered(fact, wanted)
                if answers.partial or len(wanted[number - 1].fillers) == size
            ]
            found.update(matched)
            right += bool(matched) and not is_refused
            extracted += bool(matched) or is_refused or not answers.partial
        return Counts(right, extracted, len(found), len(wanted))

    def _covered(self, fact: Fact, templates: Sequence[Template]) -> Iterator[int]:
        """The numbers, from 1, of the templates that the fact has every filler of."""
        keys = {role: set().union(*map(self._keys, found)) for role, found in fact.roles.items()}
        for number, template in enumerate(templates, 1):
            if all(keys.get(role, set()) & set(map(self.key, entity)) for role, entity in template.fillers):
                yield number


def _false_hit(document: str, role: str, guess: _Guess) -> FalseHit:
    patterns = tuple(dict.fromkeys(hit.notation for hit in guess.hits))
    return FalseHit(document, role, guess.text, guess.hits[0].sentence.text, patterns)


def _costs(guesses: list[_Guess]) -> list[Cost]:
    """Dropping a pattern removes only the fillers that no other pattern finds."""
    found, alone = Counter[tuple[str, str, bool]](), Counter[tuple[str, str, bool]]()
    for guess in guesses:
        rules = {(hit.rule.id, hit.notation, guess.is_right) for hit in guess.hits}
        found.update(rules)
        alone.update(rules if len(rules) == 1 else ())
    right, costs = sum(guess.is_right for guess in guesses), []
    for card, pattern, _ in (rule for rule in found if not rule[2]):
        good, bad = (card, pattern, True), (card, pattern, False)
        without = (right - alone[good]) / (len(guesses) - alone[good] - alone[bad] or 1)
        costs.append(
            Cost(card, pattern, found[good], found[bad], round(100 * (without - right / len(guesses)), 2))
        )
    return sorted(costs, key=lambda cost: (-cost.precision_gain, -cost.wrong, cost.pattern))

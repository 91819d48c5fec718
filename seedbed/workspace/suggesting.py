"""Words to start from."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from seedbed.bootstrap.arrays import Mask
from seedbed.bootstrap.errors import SeedbedError, choices
from seedbed.bootstrap.extraction.hits import Hit
from seedbed.bootstrap.extraction.rules import Hits, Rule
from seedbed.bootstrap.patterns.matcher import Matcher, Matches
from seedbed.bootstrap.patterns.pattern import Kind, Node, Pattern, Term
from seedbed.bootstrap.patterns.vocabulary import Vocabulary
from seedbed.bootstrap.scenarios import grouping
from seedbed.bootstrap.scenarios.keywords import is_sense
from seedbed.bootstrap.scenarios.telling_words import Lexicon, TellingWord
from seedbed.workspace.filtering import Filtering
from seedbed.workspace.marking import Marking

EXAMPLES_A_WORD = 3
MOST_GROUPS = 50


@dataclass(frozen=True)
class Suggestion:
    group: str
    """The keywords, scenario, folder or value that it goes with."""
    word: str
    kind: str
    score: float
    documents: int
    because: str
    examples: list[Hit]

    @property
    def seed(self) -> str:
        """Its best sentence, fit for a seed file's `examples`, where square brackets would mark a filler."""
        return " ".join(self.examples[0].sentence.text.split()).translate(str.maketrans("[]", "()"))

    def as_json(self) -> dict[str, Any]:
        examples = [{"doc": hit.document.id, "sentence": hit.sentence.text} for hit in self.examples]
        return vars(self) | {"seed": self.seed, "examples": examples}


class _Finding(NamedTuple):
    group: str
    documents: Mask
    words: list[TellingWord]


class Suggesting(Filtering, Marking):
    def suggest(
        self,
        keywords: str | Sequence[str] = (),
        *,
        scenario: str | None = None,
        folder: str | Path | None = None,
        column: str | None = None,
        value: str | None = None,
        limit: int = 20,
    ) -> list[Suggestion]:
        """Verbs and nouns that go with the keywords, or that set a group of documents apart.

        The group is a folder, a value of a column, or each value in turn. With none of these it is each
        scenario, by its marked documents or else its keywords; and before any seeds, each folder.
        `limit` is for each group.
        """
        keywords = [word for word in ([keywords] if isinstance(keywords, str) else keywords) if word.strip()]
        if sum(map(bool, (keywords, scenario, folder, column))) > 1:
            raise SeedbedError("Give just one of these: keywords, a scenario, a folder or a column.")
        matcher = self.matcher()
        lexicon = Lexicon(matcher)
        findings: Iterable[_Finding]
        if keywords:
            findings = [_by_keywords(lexicon, ", ".join(keywords), keywords)]
        elif folder or value is not None:
            chosen = self._chosen(folder, column, value)
            findings = self._contrasts(lexicon, {str(folder or value): chosen}, self._sources())
        elif column or not (scenario or self.seeds()):
            groups = self._by_column(column) if column else grouping.by_folder(self._sources())
            findings = self._contrasts(lexicon, groups, [id for ids in groups.values() for id in ids])
        else:
            findings = self._by_scenario(lexicon, scenario)
        return [
            self._suggestion(matcher, lexicon, finding, word)
            for finding in findings
            for word in finding.words[:limit]
        ]

    def _by_scenario(self, lexicon: Lexicon, wanted: str | None) -> Iterator[_Finding]:
        seeds, listed = self.seeds(), self.documents()
        names = list(seeds.scenarios) if seeds else []
        if not seeds or wanted not in (None, *names):
            fix = choices(str(wanted), names) if names else "Give keywords, a folder or a column instead."
            raise SeedbedError(f"The seeds have no scenario {wanted}. {fix}")
        for name in [wanted] if wanted else names:
            marks = {each.id: each.marked[name] for each in listed if name in each.marked}
            relevant, keywords = [id for id in marks if marks[id]], seeds.scenarios[name].keywords
            if len(relevant) > 1:
                among = marks if len(relevant) < len(marks) else self._sources()
                yield from self._contrasts(lexicon, {name: relevant}, among)
            elif keywords:
                yield _by_keywords(lexicon, name, keywords)
            else:
                [seeding] = [each for each in self.seedings(seeds) if each.scenario.name == name]
                inside = seeding.density > 0
                yield _Finding(name, inside, lexicon.setting_apart(inside, np.ones_like(inside)))

    def _contrasts(
        self, lexicon: Lexicon, groups: grouping.Groups, among: Iterable[str]
    ) -> Iterator[_Finding]:
        if len(groups) > MOST_GROUPS:
            raise SeedbedError(f"That makes {len(groups):,} groups. Choose one with --folder or --value.")
        numbers = {each.id: lexicon.corpus.document_numbers[each.digest] for each in self.documents()}

        def mask(ids: Iterable[str]) -> Mask:
            return np.isin(np.arange(len(lexicon.corpus.digests)), [numbers[id] for id in ids])

        compared = mask(among)
        for name, ids in groups.items():
            if not (compared & ~mask(ids)).any():
                raise SeedbedError(
                    "All the documents are in one group, so nothing can set it apart. Give keywords, "
                    "as in `seedbed suggest appoint resign`, or a --folder or --column that divides them."
                )
            yield _Finding(name, mask(ids), lexicon.setting_apart(mask(ids), compared))

    def _suggestion(
        self, matcher: Matcher, lexicon: Lexicon, finding: _Finding, word: TellingWord
    ) -> Suggestion:
        tokens = lexicon.examples(word.term, finding.documents, EXAMPLES_A_WORD)
        pattern = Pattern(Node(terms=(word.term,)))
        uses = Hits(
            Rule("", "", pattern), Matches(matcher.corpus, pattern, {}, tokens[:, None]), np.ones(len(tokens))
        )
        kind = "verb" if word.term.kind is Kind.VERB else "noun"
        examples = self.read(uses, matcher)
        return Suggestion(
            finding.group, word.term.text, kind, word.score, word.documents, word.because, examples
        )


def _by_keywords(lexicon: Lexicon, group: str, keywords: Sequence[str]) -> _Finding:
    checked = [
        Vocabulary(None).term(Term(Kind.CLASS, word)).text if is_sense(word) else word for word in keywords
    ]
    return _Finding(group, lexicon.using(checked), lexicon.going_with(checked))

"""A parsed word, as the steps of the analysis see and annotate it."""

from bisect import insort
from collections.abc import Iterator
from dataclasses import dataclass, field

from seedbed.bootstrap.corpus.columns import Pos, Status

NOMINAL = (Pos.NOUN, Pos.NAME, Pos.NUMBER)
SUBJECTS = ("nsubj", "nsubjpass")
PLACES = ("GPE", "LOC")
ADJECTIVAL = ("NORP", "LANGUAGE")
LONGEST_LIST = 30


@dataclass(slots=True, eq=False, repr=False)
class Word:
    index: int
    """Its place in the document."""
    text: str
    """Cleaned, and with its case restored."""
    lower: str
    lemma: str
    tag: str
    pos: Pos
    dep: str
    start: int
    end: int
    head: Word | None = None
    children: list[Word] = field(default_factory=list)
    name: Name | None = None
    verb: str = ""
    """For a verb or an event noun: the verb, with its particle."""
    phrase: tuple[Word, Word] | None = None
    """The first and last word of the filler that it heads, if it can be one."""
    referent: Word | None = None
    status: Status = Status.STATED

    def __repr__(self) -> str:
        return self.text

    def having(self, *deps: str) -> list[Word]:
        found = []
        for child in self.children:  # faster than a comprehension, and nothing is called more often
            if child.dep in deps:
                found.append(child)
        return found

    def objects_of(self, *prepositions: str) -> list[Word]:
        found = []
        for child in self.children:
            if child.dep == "prep" and child.lower in prepositions:
                found += child.having("pobj")
        return found

    def ancestors(self) -> Iterator[Word]:
        word = self
        while word.head:
            word = word.head
            yield word

    @property
    def bare(self) -> str:
        """In lower case and without full stops, as the lists of name words have it."""
        return self.lower.replace(".", "")

    @property
    def whole(self) -> Word:
        """The head of its name, if it is in one."""
        return self.name.head if self.name else self

    @property
    def label(self) -> str:
        """The entity label of the name that it heads."""
        return self.name.label if self.name and self.name.head is self else ""


@dataclass(slots=True, eq=False)
class Name:
    """A named entity, or an amount or date."""

    label: str
    words: list[Word]
    head: Word

    @property
    def key(self) -> Key:
        """Equal for spellings that differ in case or punctuation."""
        return tuple([word.bare for word in self.words if word.pos is not Pos.PUNCTUATION])


type Key = tuple[str, ...]
type Sentence = list[Word]
BLANK = Word(-1, "", "", "", "", Pos.OTHER, "", -1, -1)


def top_down(sentence: Sentence) -> list[Word]:
    """Each word after its head."""
    order = [word for word in sentence if word.head is None]
    for word in order:
        order.extend(word.children)
    return order


def mark_name(words: list[Word], label: str) -> Name:
    """Its head is the last of the words that hang highest in the tree."""
    tops = [word for word in words if word.head not in words]
    nominal = [word for word in tops if word.pos in NOMINAL] or tops
    name = Name(label, words, nominal[0] if len(nominal) == 1 else min(reversed(nominal), key=depth))
    for word in words:
        word.name = name
    return name


def unmark(name: Name) -> None:
    for word in name.words:
        word.name = None


def drop_full_stop(word: Word) -> None:
    """For "A." and "m.", which the tokenizer takes for abbreviations at the end of a sentence."""
    if word.text.endswith("."):
        word.text, word.lower, word.lemma, word.end = word.text[:-1], word.bare, word.bare, word.end - 1


def depth(word: Word) -> int:
    return sum(1 for _ in word.ancestors())


def beside(sentence: Sentence, word: Word, step: int) -> Word:
    """The word so many places on, or a blank one beyond the sentence's ends."""
    place = word.index - sentence[0].index + step
    return sentence[place] if 0 <= place < len(sentence) else BLANK


def stretch(sentence: Sentence, first: Word, last: Word) -> list[Word]:
    return sentence[first.index - sentence[0].index : last.index - sentence[0].index + 1]


def is_hyphen(sentence: Sentence, word: Word) -> bool:
    """Inside a word, as opposed to a dash."""
    return word.lower == "-" and beside(sentence, word, -1).end == word.start


def conjuncts(first: Word) -> list[Word]:
    found = [first]
    for word in found:
        if word.children and len(found) < LONGEST_LIST:
            found += word.having("conj")
    return found


def attach(word: Word, head: Word, dep: str) -> None:
    """If the new head hung below the word, it takes the word's place."""
    if word is head:
        return
    if word in head.ancestors():
        _move(head, word.head, word.dep)
    _move(word, head, dep)


def unite(words: list[Word], head: Word) -> None:
    """Makes one phrase of these words, in the place of the highest. Their dependents pass to `head`."""
    if head not in words:  # a name may run on past them, and its head must not end up below itself
        words = [*words, head]
    tops = [word for word in words if set(words).isdisjoint(word.ancestors())]
    top = min(tops, key=lambda word: (word.dep != "pobj", depth(word)))  # a preposition needs its object
    if top is not head:
        _move(head, top.head, top.dep)
    for word in words:
        if word is not head:
            _move(word, head, "punct" if word.pos is Pos.PUNCTUATION else "compound")
            for child in [child for child in word.children if child not in words]:
                _move(child, head, child.dep)


def _move(word: Word, head: Word | None, dep: str) -> None:
    if word.head:
        word.head.children.remove(word)
    word.head, word.dep = head, dep
    if head:
        insort(head.children, word, key=lambda child: child.index)

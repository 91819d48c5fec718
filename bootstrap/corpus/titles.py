"""Parts "Acme Vice President Jane Roe" into an employer, a post and a person."""

from seedbed.bootstrap.corpus.columns import Pos
from seedbed.bootstrap.corpus.word import Name, Word, attach, unite
from seedbed.bootstrap.language.given_names import is_given_name
from seedbed.bootstrap.language.morphology import parts_of_speech
from seedbed.bootstrap.language.name_words import (
    HONORIFICS,
    LABEL_OF_ENDING,
    POST_MODIFIERS,
    POSTS,
    is_common_word,
    is_person_or_firm,
    is_title,
    label_of_noun,
)


def is_post(words: list[Word]) -> bool:
    """Whether these words are a post and nothing else, as "Chief Financial Officer" is."""
    return is_title(words[-1].bare) and all(map(_belongs_to_title, words))


def title_in(piece: list[Word], tagged: dict[Word, Name]) -> tuple[int, int]:
    """Where the title starts and stops. A person's name follows it, or nothing does."""
    for last in reversed(range(len(piece))):
        word, person = piece[last], piece[last + 1 :]
        if not is_title(word.bare):
            continue
        is_alone = word.bare in POSTS or (is_post(piece) and word not in tagged)  # but not the Challenger
        if _is_person(person, word, tagged) if person else is_alone:
            first = last
            while first and _belongs_to_title(piece[first - 1]):
                first -= 1
            is_surname = not person and first and is_given_name(piece[first - 1].lower)  # "John Major"
            return (0, 0) if is_surname else (first, last + 1)
    return 0, 0


def _belongs_to_title(word: Word) -> bool:
    return word.bare in POST_MODIFIERS or word.lower == "-" or is_title(word.bare)


def _is_person(words: list[Word], title: Word, tagged: dict[Word, Name]) -> bool:
    """Roe is in "General Roe", but Motors is not in "General Motors"."""
    if not words[0].text[0].isupper() or any(word.bare in LABEL_OF_ENDING for word in words):
        return False
    if title.bare in HONORIFICS or is_given_name(words[0].lower) or len(words[0].bare) == 1:
        return True
    name = tagged.get(words[-1])
    if (name and name.label == "PERSON") or not is_common_word(words[0].lower):
        return True
    return len(words) == 1 and title.bare in POSTS and "a" not in parts_of_speech(title.bare)


def hang_title(words: list[Word], owner: Name | None, title: list[Word], person: list[Word]) -> None:
    """The person heads all the words, the post hangs under the person, and the employer under the post."""
    post = title[-1]
    for word in title:
        word.pos = Pos.NOUN if word.pos is Pos.NAME else word.pos
    unite(words, person[0].whole if person else post)
    for word in title[:-1]:
        attach(word, post, word.dep)
    if owner:
        attach(owner.head, post, "compound")
    if person:  # in "Acme's new President Jane Roe", the words before belong to the post
        for word in [child for child in person[0].whole.children if child.index < words[0].index]:
            if word.dep in ("poss", "compound", "amod", "nmod"):
                attach(word, post, word.dep)
    if post.bare in HONORIFICS and person:
        post.pos = Pos.OTHER


def describers(name: Name) -> list[Word]:
    """The nouns that say what a name is: "Roe, a lawyer", "its lawyer, Roe", "lawyer Roe"."""
    head, before = name.head, name.words[0].index - 1
    found = [
        child
        for child in head.children
        if child.dep == "appos" or (child.index == before and child.dep in ("compound", "nmod"))
    ]
    if head.dep == "appos" and head.head:
        found.append(head.head)
    return [noun for noun in found if noun.name is None and noun.pos is Pos.NOUN]


def is_title_of_name(word: Word) -> bool:
    if word.dep not in ("compound", "nmod") or word.name or word.pos is not Pos.NOUN or not word.head:
        return False
    label = word.head.label
    return label in ("PERSON", "ORG") and (
        label_of_noun(word.lemma) == label or is_person_or_firm(word.lemma)
    )

"""Normalises a parse into predicate-argument edges, so that one pattern covers many phrasings.

"Roe was appointed by Acme", "Acme, which agreed to appoint Roe" and "Acme's appointment of Roe" all give
*appoint* the subject Acme and the object Roe.
"""

from collections.abc import Iterator

from seedbed.bootstrap.corpus.clauses import Clauses, Link, antecedent, prepositional_links
from seedbed.bootstrap.corpus.columns import Pos, Status
from seedbed.bootstrap.corpus.repairs import RELATION_OF_PARTICIPLE
from seedbed.bootstrap.corpus.titles import is_title_of_name
from seedbed.bootstrap.corpus.word import LONGEST_LIST, Sentence, Word, conjuncts, top_down
from seedbed.bootstrap.language.morphology import verb_of
from seedbed.bootstrap.language.name_words import POSTS
from seedbed.bootstrap.language.wordnet import wordnet

type Edge = tuple[Word, str, Word]

RELATION_OF_DEP = {
    "dobj": "obj",
    "attr": "obj",
    "acomp": "obj",
    "oprd": "as",
    "dative": "to",
    "xcomp": "comp",
    "ccomp": "comp",
    "advcl": "comp",
    "poss": "poss",
    "compound": "mod",
    "amod": "mod",
    "nmod": "mod",
    "npadvmod": "mod",
}
QUANTIFIERS = {
    *("one", "some", "any", "all", "most", "many", "several", "each", "both", "part", "rest", "majority"),
    *("number", "lot", "couple", "pair", "dozen", "hundred", "thousand", "million", "billion", "total"),
    *("group", "series", "set", "range", "variety", "amount", "kind", "type", "sort", "form", "case"),
    *("none", "neither", "episode", "sign", "evidence", "percent", "%"),
}
SILENT = {"prep", "agent", "det", "punct", "aux", "auxpass", "cc"}
CONTAINERS = {"batch", "cache", "collection", "list", "trove", "gang", "team", "band"}
"""Each is a filler, and so is what it holds."""
IDENTIFYING = {"identify", "name", "call", "know"}
COPULAS = {"be", "become", "remain"}


def mark_verbs(sentence: Sentence) -> None:
    for word in sentence:
        if word.tag == "CC" and word.dep == "conj" and word.head:  # it stands for an unsaid verb
            word.verb = word.head.verb if word.pos is Pos.VERB else ""
        elif word.pos is Pos.VERB and word.dep not in ("aux", "auxpass", "prep") and word.name is None:
            word.verb = " ".join([word.lemma, *(particle.lower for particle in word.having("prt")[:1])])
        elif word.pos is Pos.NOUN and word.name is None and word.lower != "sales":  # those are takings
            word.verb = verb_of(word.lemma) or ""


def edges_of(sentence: Sentence) -> list[Edge]:
    clauses = Clauses()
    found: dict[Edge, None] = {}
    identities: dict[Word, list[Word]] = {}
    for word in top_down(sentence):
        if word.dep in SILENT or not (word.children or word.verb or word.dep == "conj"):
            continue
        links, source = _own_links(word), word.whole
        links += clauses.links(word)
        if word.verb and word.pos is Pos.NOUN:
            links += _event_links(word)
        if word.lower in POSTS:
            links += _shared_employers(word)
        for relation, argument in links:
            if not argument.children:
                found[source, relation, argument.whole] = None
                continue
            for target in conjuncts(argument) if relation == "comp" else _alike(argument, word):
                found[source, relation, target.whole] = None
        for one, other in _equals(word, links):
            found[one.whole, "is", other.whole] = found[other.whole, "is", one.whole] = None
            if word.verb and other.name and not one.name:
                identities.setdefault(one, []).append(other.whole)
    if identities:  # in "the man who died was Roe", Roe died
        for source, relation, target in list(found):
            if relation in ("subj", "obj") and source.lemma not in COPULAS | IDENTIFYING:
                found.update({(source, relation, name): None for name in identities.get(target, ())})
    return [edge for edge in found if edge[0] is not edge[2]]


def _own_links(word: Word) -> list[Link]:
    links: list[Link] = []
    for child in word.children:
        dep = child.dep
        if dep == "prep" or dep == "agent" or (dep == "dative" and child.tag == "IN"):
            links += prepositional_links(child)
        elif dep in ("ccomp", "xcomp") and child.pos is not Pos.VERB and child.having("nsubj"):
            links += [("obj", child.having("nsubj")[0]), ("as", child)]  # "named Roe president"
        elif word.tag == "VBN" and dep in ("npadvmod", "nmod", "amod") and _is_hyphenated_agent(child, word):
            links.append((RELATION_OF_PARTICIPLE.get(word.lower, "subj"), child))
        elif dep in RELATION_OF_DEP:
            links.append((RELATION_OF_DEP[dep], antecedent(child)))
        elif dep == "conj" and child.index == word.index + 2 and word.verb and not word.having("dobj"):
            links += [("obj", shared) for shared in child.having("dobj")]  # "kidnapped and killed the mayor"
    return links


def _is_hyphenated_agent(child: Word, word: Word) -> bool:
    """As in "heparin-induced"."""
    last = child.name.words[-1] if child.name else child
    return last.index == word.index - 2 and child.pos in (Pos.NOUN, Pos.NAME)


def _event_links(noun: Word) -> Iterator[Link]:
    """The subject and object of "the murder of X", "X's resignation" and "the attack by X"."""
    agents, themes, owners = noun.objects_of("by"), noun.objects_of("of"), noun.having("poss")
    yield from (("subj", agent) for agent in agents)
    yield from (("obj" if agents or owners or _can_undergo(noun.verb, t) else "subj", t) for t in themes)
    for owner in owners:
        undergoes = agents or (not themes and _is_person(owner) and _can_undergo(noun.verb, owner))
        yield "obj" if undergoes else "subj", owner


def _shared_employers(post: Word) -> Iterator[Link]:
    """In "chairman and president of Acme", both posts are at Acme."""
    first = post.head if post.dep == "conj" and post.head else post
    posts = [other for other in conjuncts(first) if other.lower in POSTS]
    found = [(p, name) for other in posts for p in ("of", "at") for name in other.objects_of(p) if name.name]
    if len(posts) > 1 and len(found) == 1 and found[0][1].index > post.index:
        yield found[0]


def _is_person(word: Word) -> bool:
    if word.label or word.pos is Pos.PRONOUN:
        return word.label == "PERSON" or word.lower in ("his", "her")
    return "person.n.01" in wordnet().classes(word.lemma, "n")


def _can_undergo(verb: str, argument: Word) -> bool:
    """One appoints a person, but does not resign one."""
    senses = wordnet().senses(verb, "v")
    return bool(senses) and wordnet().takes_object(senses[0].synset, person=_is_person(argument))


def _equals(word: Word, links: list[Link]) -> list[tuple[Word, Word]]:
    """Two ways to name one thing: "Roe, the president", "president Roe", "Roe is the president"."""
    found = []
    for child in word.children:
        if child.dep == "appos" and not _is_age(child):
            found += [(word, other) for other in conjuncts(child)]
        elif child.dep == "attr" and word.lemma in COPULAS:
            found += _pairs(links, "subj", [child], word)
        elif word.name and is_title_of_name(child):
            found.append((word, child))
    if word.lemma in IDENTIFYING and word.verb:  # "a man named Roe", "identified the man as Roe"
        names = [other for relation, other in links if relation == "as" and other.pos is Pos.NAME]
        found += _pairs(links, "obj", names, word)
    return found


def _pairs(links: list[Link], relation: str, others: list[Word], verb: Word) -> list[tuple[Word, Word]]:
    """There are none if the verb is denied: "Roe is not the president"."""
    if verb.status is Status.DENIED:
        return []
    ones = [one for link, word in links if link == relation for one in _alike(word, verb)]
    return [(one, each) for one in ones for other in others for each in _alike(other, verb)]


def _is_age(word: Word) -> bool:
    return word.dep == "appos" and word.lower.isdigit() and len(word.lower) < 3


def _alike(first: Word, governor: Word) -> list[Word]:
    """The word and all that share its place: "A and B", "A, the B", "A, including B", "a group of B"."""
    if first.pos is Pos.VERB:
        return [first]
    found, kept = [first], []
    for word in found:
        has_members = word.lemma in QUANTIFIERS or word.lemma in CONTAINERS or word.pos is Pos.NUMBER
        members = word.objects_of("of") if has_members else []
        if (not members or word.lemma in CONTAINERS) and not _is_age(word):
            kept.append(word)
        if len(found) >= LONGEST_LIST or word.pos is Pos.VERB:
            continue
        found += members
        for child in word.children:
            if child.dep == "appos" or (child.dep == "conj" and not _has_own_modifier(child, governor)):
                found.append(child)
            elif (sums := _sums(child)) and "possession.n.02" in wordnet().classes(word.lemma, "n"):
                found += sums  # "a $300 ransom", "a ransom of $300"
            elif child.dep == "prep" and (child.lower in ("including", "like") or child.having("amod")):
                found += child.having("pobj")  # the adjective is the *such* of "such as"
    return kept


def _sums(modifier: Word) -> list[Word]:
    if modifier.lower == "of":
        return [word for word in modifier.children if word.label == "MONEY"]
    return [modifier] if modifier.name and modifier.label == "MONEY" and modifier.dep != "conj" else []


def _has_own_modifier(noun: Word, participle: Word) -> bool:
    """In "drug-induced rash and heat-related cramp", the cramp is not induced."""
    return participle.dep == "amod" and any(child.verb for child in noun.having("amod"))

"""Pattern text to a pattern and back. docs/notation.md is the reference."""

import json
import re
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.patterns.pattern import LATER, Constraint, Kind, Mark, Node, Pattern, Term, sequence

GRAMMAR = r"""
    start: node -> tree | item (GAP? item)+ -> chain
    ?item: STRING -> literal | "<" filler ">"
    node: filler ["(" slot ("," slot)* ")"]
    slot: [NOT] NAME [MARK] ":" node
    filler: [(NAME | STRING) "="] (ANY | terms) ["except" terms]
    terms: term ("|" term)*
    term: NAME -> bare | SYNSET -> synset | STRING -> word | (NAME | STRING) POS -> tagged
        | "@" (NAME | STRING) -> listed | "#" (NAME | STRING) -> label

    ANY: "*"
    GAP: "..."
    MARK: "?" | "!"
    NOT.2: /not(?=\s+\w)/
    POS: /\.[nv]\b/
    SYNSET.2: /[\w'][\w'.\/-]*\.[nv]\.\d\d/
    NAME: /[^\W\d]\w*/
    STRING: /"([^"\\\x00-\x1f\ud800-\udfff]|\\["\\\/bfnrt]|\\u00[0-9a-fA-F]{2})+"/
    %ignore /\s+/
"""
MARKS = {"?": Mark.OPTIONAL, "!": Mark.SPECIFIC}
EXPECTED = {
    "NAME": "a name",
    "STRING": "a word in quotes",
    "RPAR": '")"',
    "COMMA": '","',
    "COLON": '":"',
    "MORETHAN": '">"',
    "ANY": '"*"',
}
LARGEST_PATTERN = 60
"""Nodes."""
NAME = re.compile(r"(?!except$)[^\W\d]\w*")
_UNDECIDED = "\0"
"""Starts a bare word until it is known to be a verb, at the root, or a class."""


@lru_cache(20_000)
def parse(text: str) -> Pattern:
    """Checks the form alone. A `Vocabulary` knows which classes, labels and roles exist."""
    try:
        pattern: Any = _parser().parse(text if '"' in text else text.replace("“", '"').replace("”", '"'))
    except UnexpectedInput as error:
        raise SeedbedError(_explain(text, error)) from None
    return pattern


def parse_term(text: str) -> Term:
    """One entry of a role's constraint. Lower case names a class, as it does in a slot."""
    try:
        root = parse(f"Role={text}").root
        [term] = () if root.children or root.exceptions else root.terms
    except SeedbedError, ValueError:
        raise SeedbedError(
            f"Cannot read {text!r}. Write an entity label (ORG), a WordNet class (person) or file:terms.txt."
        ) from None
    return term


def write(pattern: Pattern) -> str:
    if pattern.is_sequence:
        return " ".join(map(_write_item, pattern.root.walk()))
    return _write_node(pattern.root, bare=Kind.CLASS if pattern.root.role else Kind.VERB)


def write_term(term: Term, bare: Kind = Kind.CLASS) -> str:
    """`bare` is what a lower-case word with no ending means in this place."""
    name = term.text.replace(" ", "_")
    match term.kind:
        case Kind.WORD:
            return _quoted(term.text)
        case Kind.LABEL:
            return term.text if NAME.fullmatch(term.text) and term.text.isupper() else f"#{_name(term.text)}"
        case Kind.LIST:
            return f"@{_name(term.text)}"
        case Kind.CLASS:
            short = name.removesuffix(".n.01")
            return short if bare is Kind.CLASS and _is_plain(short) else name
    if not _is_plain(name) or "_" in term.text:
        name = _quoted(term.text)
    elif bare is term.kind:
        return name
    return f"{name}.{'v' if term.kind is Kind.VERB else 'n'}"


def _write_node(node: Node, bare: Kind = Kind.CLASS) -> str:
    slots = ", ".join(map(_write_slot, node.children))
    return _write_filler(node, bare) + (f"({slots})" if slots else "")


def _write_slot(node: Node) -> str:
    sign = next((sign for sign, mark in MARKS.items() if mark is node.mark), "")
    return f"{'not ' * (node.mark is Mark.FORBIDDEN)}{node.relation}{sign}: {_write_node(node)}"


def _write_item(node: Node) -> str:
    text = _write_filler(node, Kind.CLASS)
    is_literal = [term.kind for term in node.terms] == [Kind.WORD] and not node.role and not node.exceptions
    return "... " * (node.relation == LATER) + (text if is_literal else f"<{text}>")


def _write_filler(node: Node, bare: Kind) -> str:
    text = "|".join(write_term(term, bare) for term in node.terms) or "*"
    if node.role:
        text = node.role if _reads_as_role(node.role) and not node.terms else f"{_name(node.role)}={text}"
    return f"{text} except {'|'.join(map(write_term, node.exceptions))}" if node.exceptions else text


def _is_plain(name: str) -> bool:
    return bool(NAME.fullmatch(name)) and name.islower()


def _reads_as_role(name: str) -> bool:
    return bool(NAME.fullmatch(name)) and name != name.lower() and not name.isupper()


def _name(text: str) -> str:
    return text if NAME.fullmatch(text) else _quoted(text)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _text(token: Token) -> str:
    return json.loads(token) if token.type == "STRING" else str(token)


def _decided(terms: Constraint, bare: Kind) -> Constraint:
    def decide(word: str) -> Term:
        if _reads_as_role(word):
            raise SeedbedError(f"{word} reads as a role. Write Role=..., or a class in lower case.")
        return Term(bare, word.replace("_", " ") if bare is Kind.VERB else f"{word}.n.01")

    return tuple(decide(t.text[1:]) if t.kind is Kind.CLASS and t.text[0] == _UNDECIDED else t for t in terms)


def _check_size(nodes: int) -> None:
    if nodes > LARGEST_PATTERN:
        raise SeedbedError(f"The pattern has over {LARGEST_PATTERN} parts. Split it into several.")


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    def tree(self, root: Node) -> Pattern:
        return Pattern(replace(root, terms=_decided(root.terms, Kind.CLASS if root.role else Kind.VERB)))

    def chain(self, *items: Node | Token) -> Pattern:
        nodes = [
            replace(item, terms=_decided(item.terms, Kind.CLASS), relation=LATER if before == "..." else "")
            for before, item in zip((None, *items), items, strict=False)
            if isinstance(item, Node)
        ]
        _check_size(len(nodes))
        return sequence(nodes)

    def literal(self, word: Token) -> Node:
        return Node(terms=(self.word(word),))

    def node(self, filler: Node, *slots: Node | None) -> Node:
        children = tuple(slot for slot in slots if slot)
        _check_size(1 + sum(1 for child in children for _ in child.walk()))
        return replace(filler, children=children)

    def slot(self, negation: Token | None, relation: Token, sign: Token | None, node: Node) -> Node:
        mark = Mark.FORBIDDEN if negation else MARKS.get(sign or "", Mark.GENERALISABLE)
        return replace(node, relation=relation.lower(), mark=mark, terms=_decided(node.terms, Kind.CLASS))

    def filler(self, role: Token | None, terms: Constraint | Token, exceptions: Constraint | None) -> Node:
        node = Node(role=_text(role) if role else "", exceptions=_decided(exceptions or (), Kind.CLASS))
        match terms:
            case (Term(Kind.CLASS, text),) if not role and text[0] == _UNDECIDED and _reads_as_role(text[1:]):
                return replace(node, role=text[1:])
        return node if isinstance(terms, Token) else replace(node, terms=terms)

    def terms(self, *terms: Term) -> Constraint:
        return terms

    def bare(self, name: Token) -> Term:
        return Term(Kind.LABEL, str(name)) if name.isupper() else Term(Kind.CLASS, _UNDECIDED + name)

    def synset(self, name: Token) -> Term:
        return Term(Kind.CLASS, name.lower())

    def word(self, text: Token) -> Term:
        return Term(Kind.WORD, _text(text).lower())

    def tagged(self, word: Token, pos: Token) -> Term:
        text = _text(word) if word.type == "STRING" else word.replace("_", " ")
        return Term(Kind.VERB if pos == ".v" else Kind.NOUN, text.lower())

    def label(self, name: Token) -> Term:
        return Term(Kind.LABEL, _text(name))

    def listed(self, name: Token) -> Term:
        return Term(Kind.LIST, _text(name))


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr", transformer=_Builder())


def _explain(text: str, error: UnexpectedInput) -> str:
    token = getattr(error, "token", None)
    at_end = token is not None and token.type == "$END"
    place = "at its end" if at_end else f"at character {(error.pos_in_stream or 0) + 1}"
    allowed = getattr(error, "accepts", None) or getattr(error, "allowed", None) or ()
    expected = " or ".join(words for name, words in EXPECTED.items() if name in allowed) or "nothing more"
    return (
        f"Cannot read the pattern `{text[:300]}` {place}: expected {expected}. "
        "A pattern looks like appoint(subj: Company=ORG, obj: Person=PERSON)."
    )

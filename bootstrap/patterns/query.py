"""What a user types into a search: words, a pattern or an example sentence."""

import re
from collections.abc import Callable, Sequence

from seedbed.bootstrap.corpus.columns import Corpus
from seedbed.bootstrap.corpus.readers.file import storable
from seedbed.bootstrap.errors import SeedbedError
from seedbed.bootstrap.patterns.examples import MARKED, ParsedExample, read_example
from seedbed.bootstrap.patterns.matcher import Matcher
from seedbed.bootstrap.patterns.notation import parse
from seedbed.bootstrap.patterns.pattern import Node, Pattern
from seedbed.bootstrap.patterns.vocabulary import Vocabulary
from seedbed.bootstrap.scenarios.keywords import keyword_terms

NOTATION = re.compile(
    r"""^[\w.|=@#*"]*[\w*"]\((?!s\))     # kill(subj: ...), but not patient(s)
    | \(\s*(not\s+)?[a-z_]+[?!]?:.*\)$   # the same with spaces, but not "valproic acid (VPA)"
    | ^\w+=\S | ^@\w+$ | ^\w+\|\w | ^\S+\.[nv](\.\d\d)?$
    | ^<.*> | ^"[^"]+"\s*($|[<"|(]|\.\.\.|\.[nv]\b)   # a sequence or a quoted word, but not quoted speech
    """,
    re.VERBOSE,
)
SHORTEST_SENTENCE = 3


def read_query(
    query: str, matcher: Matcher, vocabulary: Vocabulary, analyse: Callable[[Sequence[str]], Corpus]
) -> Pattern:
    """Words that the corpus has just so are a phrase to find. Otherwise, enough of them are a sentence."""
    query = storable(query).strip()
    if not query:
        raise SeedbedError("The query is empty. Give a word, a pattern or a sentence.")
    is_marked = MARKED.search(query)
    if NOTATION.search(query) and not is_marked:
        return vocabulary.pattern(parse(query))
    words = Pattern(Node(terms=keyword_terms(query)))
    if not is_marked and (len(query.split()) < SHORTEST_SENTENCE or len(matcher.match(words))):
        return words
    example = read_example(query)
    pattern = ParsedExample(example, analyse([example.text])).whole()
    if is_marked and not pattern:
        raise SeedbedError(
            f"Nothing in `{query}` leads to the marked words. Write a whole sentence, with a verb."
        )
    return pattern or words

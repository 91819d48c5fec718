"""From files as people have them to documents. One module a format; each loads on first use."""

from seedbed.bootstrap.corpus.readers.decoding import read_text
from seedbed.bootstrap.corpus.readers.folders import read
from seedbed.bootstrap.corpus.readers.formats import SUFFIXES
from seedbed.bootstrap.corpus.readers.term_lists import read_terms

__all__ = ["SUFFIXES", "read", "read_terms", "read_text"]

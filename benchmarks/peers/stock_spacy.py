"""Parses a JSON Lines file as spaCy's own manual would, and keeps nothing: stock_spacy.py MODEL FILE"""

import json
import sys
from pathlib import Path

import spacy

if __name__ == "__main__":
    model, path = sys.argv[1:]
    texts = [json.loads(line)["text"] for line in Path(path).read_bytes().splitlines()]
    print(sum(len(doc) for doc in spacy.load(model).pipe(texts, n_process=2, batch_size=16)))

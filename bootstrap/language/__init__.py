"""What Seedbed knows of English before it sees a corpus: the spaCy model and WordNet."""

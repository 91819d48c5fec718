"""What a workspace cannot rebuild: documents, seeds, runs, cards and verdicts."""

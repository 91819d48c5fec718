"""Small learned scorers that decide which matches of a pattern count."""

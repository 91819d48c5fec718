"""From a pattern base and text to facts."""

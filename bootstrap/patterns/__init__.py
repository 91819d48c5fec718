"""The pattern value, its notation, its candidates and its matcher."""

"""One module a learning method."""

"""One module a workspace format."""

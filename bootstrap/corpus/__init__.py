"""From files to token columns and the edges between words."""

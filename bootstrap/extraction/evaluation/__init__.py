"""Measures a base against known answers."""

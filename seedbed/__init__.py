"""Grow information-extraction patterns from a few seeds and unlabelled text."""

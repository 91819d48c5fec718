"""Ready-made scenarios and the demo corpus."""

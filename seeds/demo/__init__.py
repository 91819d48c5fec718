"""The invented corpus that the demo runs on."""

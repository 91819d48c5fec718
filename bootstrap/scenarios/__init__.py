"""What a user starts from: scenarios, with their seeds and roles."""

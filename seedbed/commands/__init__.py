"""The commands, grouped by the step of the flow that they serve."""

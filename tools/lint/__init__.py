"""Type checks the source, and the templates against their views."""

"""A view for each step that the rules can lead the GM to."""

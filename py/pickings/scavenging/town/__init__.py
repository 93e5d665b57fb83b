"""A whole town: a settlement, the locations around it, and travel between them (S42)."""

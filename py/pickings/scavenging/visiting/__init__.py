"""A visit: getting in, searching, and what comes of it."""

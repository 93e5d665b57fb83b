"""A Game, from its first Round to its last."""

"""Roll tables: reading them in the forms that GMs have, rolling on them, and writing them out."""

__all__: list[str] = []

"""Our own writing, as data: `items/` for the starter tables, and `sites/` for the kinds of site.

The page starts without this package, so it is read only inside functions, on first use.
Saved games refer to it: see docs/content.md before renaming or reordering anything.
"""

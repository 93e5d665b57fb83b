"""The importers come in an archive of their own, fetched on first use."""

import sys

IMPORTERS = "/lib/importers.zip"
# Packages of the other archives that have modules in this one.
SPLIT_PACKAGES = ("encodings", "html", "pickings.tables")


def add() -> None:
    sys.path.append(IMPORTERS)
    for name in SPLIT_PACKAGES:
        __import__(name)
        sys.modules[name].__path__.append(f"{IMPORTERS}/{name.replace('.', '/')}")
    # A codec that was looked for too early is remembered as missing.
    sys.modules["encodings"]._cache.clear()

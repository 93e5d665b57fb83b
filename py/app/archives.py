"""The parts of the page's Python that it starts without, and fetches when they are first imported.

The build packs each with the library modules that importing it loads, and the service worker
stores it with the rest of the page.
"""

import sys
from dataclasses import dataclass
from importlib.machinery import ModuleSpec
from zipimport import zipimporter


@dataclass(frozen=True)
class Archive:
    label: str  # for "Fetching…"
    packages: tuple[str, ...]  # ours, or single modules, with their data files
    late: str = ""  # a pattern for the library modules that are imported only while it runs
    prefetched: bool = False  # fetched as soon as the page is ready


# All but the first screen. It alone is in the memory snapshot, so a return fetches nothing.
GAMES = "games"
ARCHIVES = {
    GAMES: Archive(
        "the games",
        (
            *(f"app.{area}" for area in ("skirmish", "scavenging", "tables", "rules", "data")),
            *(f"pickings.{rules}" for rules in ("factions", "scavenging", "tables")),
        ),
        prefetched=True,
    ),
    "importers": Archive(
        "the importers",
        ("pickings.tables.importers",),
        late=r"encodings\.\w+|(charset_normalizer|markdown_it|mdurl)(\..*)?",
    ),
    "workbooks": Archive(
        "the workbook reader",
        ("pickings.tables.importers.formats.workbook",),
        late=r"openpyxl\..*",
    ),
    "rosters": Archive(
        "the roster readers",
        ("pickings.factions.rosters",),
        late=r"encodings\.\w+|charset_normalizer(\..*)?",
    ),
    "content": Archive(
        "the starter content",
        ("pickings.content",),
        prefetched=True,
    ),
}


class ArchiveNeeded(BaseException):
    """Not an `Exception`, so that nothing on the way takes it for a failure."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.label = ARCHIVES[name].label


def archive_of(module: str) -> str | None:
    """The archive that holds one of our modules. That of the nearest package wins."""
    while module:
        for name, archive in ARCHIVES.items():
            if module in archive.packages:
                return name
        module = module.rpartition(".")[0]
    return None


class _Finder:
    """Asked last, about the modules that the page started without."""

    def __init__(self) -> None:
        self.fetched: list[str] = []

    def find_spec(self, module: str, path: object, target: object = None) -> ModuleSpec | None:
        if (needed := archive_of(module)) and needed not in self.fetched:
            raise ArchiveNeeded(needed)
        folder = module.rpartition(".")[0].replace(".", "/")
        specs = (zipimporter(f"/lib/{n}.zip/{folder}").find_spec(module) for n in self.fetched)
        return next(filter(None, specs), None)


_FINDER = _Finder()


def install() -> None:
    """A snapshot has the finder already, but not the files that it knew of."""
    _FINDER.fetched.clear()
    if _FINDER not in sys.meta_path:
        sys.meta_path.append(_FINDER)


def add(name: str) -> None:
    """The shell has put this archive in /lib."""
    _FINDER.fetched.append(name)
    # A codec that was looked for too early is remembered as missing.
    sys.modules["encodings"]._cache.clear()

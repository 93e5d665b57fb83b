"""Which parts of the code may know of which."""

import ast

import pytest

from tools.places import ROOT

BROWSER = ("js", "pyscript", "pyodide")
FORBIDDEN = {
    "pickings": ("app", "time", "jinja2", "cattrs", *BROWSER),
    "pickings/dice": ("pickings.tables", "pickings.factions", "pickings.scavenging"),
    "pickings/tables": ("pickings.factions", "pickings.scavenging"),
    "pickings/factions": ("pickings.scavenging",),
    "pickings/scavenging": ("pickings.factions",),
    "app": BROWSER,
    "app/skirmish": ("pickings.scavenging", "app.scavenging"),
    "app/scavenging": ("pickings.factions", "app.skirmish"),
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import, which this check cannot follow"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", FORBIDDEN)
def test_imports_stay_on_their_side(folder):
    paths = set((ROOT / "py" / folder).rglob("*.py")) - {ROOT / "py/app/browser.py"}
    assert paths
    banned = tuple(f"{name}." for name in FORBIDDEN[folder])
    crossing = [(p.name, n) for p in paths for n in imports(p) if f"{n}.".startswith(banned)]
    assert not crossing

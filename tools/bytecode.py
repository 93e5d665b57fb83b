"""The part of the build that runs inside Pyodide, with the work folder at /work."""

import importlib.util
import json
import marshal
import pkgutil
import sys
import zipfile
from pathlib import Path

WORK = Path("/work")


def compile_archive(source: str, target: str) -> None:
    with zipfile.ZipFile(WORK / source) as old, zipfile.ZipFile(WORK / target, "w") as new:
        for name in old.namelist():
            data = old.read(name)
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                # An unchecked hash header, so that no clock gets into the build.
                header = importlib.util.MAGIC_NUMBER + b"\x01\0\0\0" + bytes(8)
                new.writestr(name + "c", header + marshal.dumps(code))
            else:
                new.writestr(name, data)


def library() -> None:
    compile_archive("library-source.zip", "library.zip")


def app() -> None:
    """Compile the app, and note which library modules it and the importers need."""
    compile_archive("app-source.zip", "app.zip")
    sys.path.insert(0, str(WORK / "app.zip"))
    importlib.import_module("app.warm").up()
    at_start = set(sys.modules)
    tables = importlib.import_module("pickings.tables")
    for module in pkgutil.walk_packages(tables.__path__, "pickings.tables."):
        importlib.import_module(module.name)
    needs = {"start": sorted(at_start), "importers": sorted(set(sys.modules) - at_start)}
    (WORK / "modules.json").write_text(json.dumps(needs))

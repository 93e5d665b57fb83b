"""The part of the build that runs inside Pyodide, with the work folder at /work."""

import importlib.util
import json
import marshal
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
    """Compile the app, and note which library modules it and each later archive need."""
    compile_archive("app-source.zip", "app.zip")
    sys.path.insert(0, str(WORK / "app.zip"))
    for name in ("app.warm", "app.home"):
        importlib.import_module(name)
    first = sorted(sys.modules)
    importlib.import_module("app.warm").up()
    archives = importlib.import_module("app.archives")
    at_start = set(sys.modules)
    with zipfile.ZipFile(WORK / "app.zip") as packed:
        files = [name.removesuffix(".pyc") for name in packed.namelist() if name.endswith(".pyc")]
    ours = sorted(file.removesuffix("/__init__").replace("/", ".") for file in files)
    needs = {"first screen": first, "start": sorted(at_start)}
    for name in archives.ARCHIVES:
        own = [module for module in ours if archives.archive_of(module) == name]
        # The package around it is always loaded first, and brings its own.
        for module in own[:1]:
            importlib.import_module(module.rpartition(".")[0])
        before = set(sys.modules)
        for module in own:
            importlib.import_module(module)
        needs[name] = sorted(set(sys.modules) - before)
        for module in set(sys.modules) - at_start:
            del sys.modules[module]
    (WORK / "modules.json").write_text(json.dumps(needs))

"""The page's archives of bytecode: the trimmed library, the app, and those fetched later."""

import hashlib
import io
import json
import re
import subprocess
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from app.archives import ARCHIVES, GAMES, archive_of
from app.ui import templates
from tools.places import CACHE, NODE_MODULES, ROOT
from tools.screens import every_template

Files = dict[str, bytes]

# Imported only when something goes wrong or is first used, so the build never sees them asked for.
LATE = re.compile(
    r"(traceback|linecache|_?colorize|tokenize|token|_py_warnings|_strptime|annotationlib"
    r"|encodings\.(ascii|latin_1|utf_8_sig|utf_16\w*|cp437|unicode_escape|raw_unicode_escape)"
    r"|_?pyodide(\.(?!console|http)\w+)*|pyscript(\.\w+)?|importlib\.\w+)"
)
SHIPPED = (".py", ".csv", ".json", ".toml", ".txt")


@dataclass(frozen=True)
class Archives:
    library: bytes
    app: bytes
    later: Files  # by file name


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes, and so the same hashed name."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def shipped_packages() -> list[metadata.Distribution]:
    names = re.findall(r"^([\w-]+)==", (ROOT / "requirements.txt").read_text(), re.MULTILINE)
    return [metadata.distribution(name) for name in names]


def _in_pyodide(work: Path, step: str, *library: Path) -> None:
    subprocess.run(["node", ROOT / "tools/bytecode.mjs", work, step, *library], check=True)


def _pyscript_package() -> Files:
    """The Python that PyScript carries as text, and would compile at every start."""
    module = (NODE_MODULES / "@pyscript/core/src/stdlib/pyscript.js").read_text()
    sources = json.loads(module[module.index("{") : module.rindex("}") + 1])["pyscript"]
    return {f"pyscript/{name}": text.encode() for name, text in sources.items()}


def _whole_library() -> Path:
    """The standard library and our dependencies, compiled once for each set of versions."""
    compiler = ("tools/bytecode.py", "tools/bytecode.mjs", __file__)
    inputs = ("requirements.txt", "package-lock.json", *compiler)
    digest = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in inputs)).hexdigest()
    compiled = CACHE / f"library-{digest[:12]}.zip"
    if not compiled.exists():
        files = unzipped(NODE_MODULES / "pyodide/python_stdlib.zip")
        for package in shipped_packages():
            sources = (file for file in package.files or () if file.suffix == ".py")
            files |= {file.as_posix(): file.read_binary() for file in sources}
        files |= _pyscript_package()
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as folder:
            work = Path(folder)
            (work / "library-source.zip").write_bytes(zipped(files))
            _in_pyodide(work, "library")
            (work / "library.zip").replace(compiled)
    return compiled


def _app_source() -> Files:
    source = templates.APP.parent
    files = {
        path.relative_to(source).as_posix(): path.read_bytes()
        for package in ("app", "pickings")
        for path in sorted((source / package).rglob("*"))
        if path.suffix in SHIPPED
    }
    for name in every_template():
        path = templates.module_of(name).replace(".", "/")
        files[f"{path}.py"] = templates.as_python(name).encode()
    return files


def _module(file: str) -> str:
    """A data file's is a name within its package."""
    return file.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def make() -> Archives:
    whole = _whole_library()
    with TemporaryDirectory() as folder:
        work = Path(folder)
        (work / "app-source.zip").write_bytes(zipped(_app_source()))
        _in_pyodide(work, "app", whole)
        app = unzipped(work / "app.zip")
        needs = json.loads((work / "modules.json").read_text())
    if early := [
        *(module for module in needs["first screen"] if archive_of(module)),
        *(module for module in needs["start"] if archive_of(module) not in (None, GAMES)),
    ]:
        raise SystemExit(f"The app imports {early[0]} at start-up. Import it inside a function.")
    rest = unzipped(whole)
    library = {
        file: rest.pop(file)
        for file in list(rest)
        if _module(file) in needs["start"] or LATE.fullmatch(_module(file))
    }
    homes = {file: archive_of(_module(file)) for file in app}
    later: Files = {}
    for name, archive in ARCHIVES.items():
        files = {file: app.pop(file) for file in list(app) if homes[file] == name}
        for file, data in rest.items():
            if _module(file) in needs[name] or re.fullmatch(archive.late, _module(file)):
                files[file] = data
        later[f"{name}.zip"] = zipped(files)
    return Archives(zipped(library), zipped(app), later)

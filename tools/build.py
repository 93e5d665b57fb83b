"""Writes the whole site: a few files at the top, and three folders named by their contents."""

import hashlib
import json
import re
import shutil
import subprocess
import tomllib
from pathlib import Path
from typing import Any

from app.archives import ARCHIVES
from app.ui.templates import APP
from tools import archives
from tools.archives import Files
from tools.places import DIST, NODE_MODULES, ROOT, STATIC

PYSCRIPT = NODE_MODULES / "@pyscript/core/dist"
PYODIDE = NODE_MODULES / "pyodide"
FONT = NODE_MODULES / "@fontsource/barlow-condensed/files"
SHIPPED_FROM_NPM = ("@pyscript/core", "idiomorph", "lucide-static", "uqr", FONT.parent)


def _named(prefix: str, files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + files[name])
    return f"{prefix}-{digest.hexdigest()[:10]}"


def _read(*paths: Path) -> Files:
    return {path.name: path.read_bytes() for path in paths}


def _bundled(entries: list[str], facts: dict[str, Any]) -> Files:
    options = {
        "entryPoints": [str(STATIC / entry) for entry in entries],
        "define": {"BUILD": json.dumps(facts)},
    }
    command = ["node", str(ROOT / "tools/bundle.mjs")]
    output = subprocess.check_output(command, input=json.dumps(options).encode())
    return {name: text.encode() for name, text in json.loads(output).items()}


def _pyscript() -> Files:
    """Its core, the parser for our config, and the one plugin that it loads even to switch off."""
    core = [PYSCRIPT / "core.js", *PYSCRIPT.glob("core-*.js"), *PYSCRIPT.glob("error-*.js")]
    text = b"".join(path.read_bytes() for path in core).decode()
    return _read(*core, *(path for path in PYSCRIPT.glob("toml-*.js") if path.name in text))


def _icons() -> str:
    paths = [path for path in APP.rglob("*") if path.suffix in (".py", ".html")]
    words = {word for path in paths for word in re.findall(r'"([a-z0-9-]+)"', path.read_text())}
    symbols = []
    for word in sorted(words):
        if (path := NODE_MODULES / f"lucide-static/icons/{word}.svg").exists():
            drawing = re.split(r"<svg[^>]*>|</svg>", path.read_text())[1]
            symbols.append(f'<symbol id="i-{word}" viewBox="0 0 24 24">{drawing}</symbol>')
    return re.sub(r">\s+<", "><", "".join(symbols))


def _licences() -> bytes:
    parts = {
        "Pickings": (ROOT / "LICENSE").read_text(),
        "Pyodide and Python": (STATIC / "runtime-licences.txt").read_text(),
    }
    for name in SHIPPED_FROM_NPM:
        folder = NODE_MODULES / name
        parts[folder.relative_to(NODE_MODULES).as_posix()] = (folder / "LICENSE").read_text()
    for package in archives.shipped_packages():
        texts = [f.read_text() for f in package.files or () if f.name.startswith("LICEN")]
        parts[package.name] = "\n".join(texts)
    return "\n\n".join(f"==== {name} ====\n\n{text}" for name, text in parts.items()).encode(
        "utf-8-sig"
    )


def _filled(path: Path, **values: str) -> bytes:
    return re.sub(r"\{\{ (\w+) \}\}", lambda found: values[found[1]], path.read_text()).encode()


def build(target: Path = DIST) -> None:
    packed = archives.make()
    pyscript = _pyscript()
    runtime = pyscript | _read(*PYODIDE.glob("pyodide.asm.*"), PYODIDE / "pyodide.mjs")
    library = {"python_stdlib.zip": packed.library}
    facts = {
        "runtime": _named("runtime", runtime),
        "library": _named("library", library),
        "pyodide": json.loads((PYODIDE / "package.json").read_text())["version"],
        "lock": {
            "info": json.loads((PYODIDE / "pyodide-lock.json").read_text())["info"],
            "packages": {},
        },
        "pyscript": sorted(pyscript),
        "prefetched": [name for name, archive in ARCHIVES.items() if archive.prefetched],
        "bytes": len(runtime["pyodide.asm.wasm"]) + len(packed.library) + len(packed.app),
    }
    entries = ["js/boot.js", "js/snapshot-worker.js", "js/qr.js", "styles/styles.css"]
    app = _bundled(entries, facts) | {"app.zip": packed.app} | packed.later
    app |= _read(APP / "main.py", *(STATIC / "icons").iterdir())
    app |= _read(*FONT.glob("*-latin*-600-normal.woff2"))
    icons = _icons()
    filled_in = [ROOT / "index.html", ROOT / "pyscript.toml", STATIC / "manifest.webmanifest"]
    name = _named("app", app | _read(*filled_in) | {"icons": icons.encode()})
    plugins = json.dumps({"plugins": tomllib.loads(filled_in[1].read_text())["plugins"]})
    top = {path.name: _filled(path, app=name, icons=icons, plugins=plugins) for path in filled_in}
    app["pyscript.toml"] = top.pop("pyscript.toml")
    top["licences.txt"] = _licences()

    folders = {facts["runtime"]: runtime, facts["library"]: library, name: app}
    listed = {folder: [f"{folder}/{file}" for file in files] for folder, files in folders.items()}
    worker = {"app": name, "top": _named("top", top), "folders": listed}
    listed[worker["top"]] = list(top)
    site = top | _bundled(["js/sw.js"], worker)
    for folder, files in folders.items():
        site |= {f"{folder}/{file}": data for file, data in files.items()}
    shutil.rmtree(target, ignore_errors=True)
    for file, data in site.items():
        (target / file).parent.mkdir(parents=True, exist_ok=True)
        (target / file).write_bytes(data)


if __name__ == "__main__":
    build()
    print(f"Built {DIST.relative_to(ROOT)}/")

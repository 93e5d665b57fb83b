"""The baselines: PyScript pages on unmodified Pyodide, served from this machine as ours is."""

import shutil
from pathlib import Path

from tools.build import PYODIDE, PYSCRIPT

PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>Stock</title><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script></head>
<body><button id="count">0</button>
<script type="py" config='{{"interpreter": "./pyodide/pyodide.mjs"}}'>
{code}
import js; js.performance.mark("ready"); js.document.documentElement.dataset.ready = ""
</script></body></html>
"""

COUNTER = """
from pyscript import when

@when("click", "#count")
def count(event):
    event.target.textContent = str(int(event.target.textContent) + 1)
"""


def write(folder: Path) -> Path:
    shutil.copytree(PYSCRIPT, folder / "pyscript")
    shutil.copytree(PYODIDE, folder / "pyodide")
    (folder / "index.html").write_text(PAGE.format(code=""))
    (folder / "counter.html").write_text(PAGE.format(code=COUNTER))
    return folder

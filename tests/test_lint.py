"""The slips that `make lint` exists to catch, planted in a copy of the source."""

import os
import shutil
import subprocess
import sys

from tools.places import ROOT

SCREEN = """
from dataclasses import replace
from app.settings import Settings
from app.ui.view import View

class Lost(View, template="home/hmoe.html"):
    pass

class Slips(View, template="home/slips.html"):
    settings: Settings

def change() -> Settings:
    return replace(Settings(), tehme="dark")
"""
TEMPLATE = """\
{{ settings.theme }}{{ ui.button("Right", "home.real_dice") }}
{{ settings.nmae }}
{{ ui.button("Wrong", "home.rael_dice") }}
<a {{ do("hmoe.real_dice") }}></a>
{% if settings.theme == "drak" %}{% endif %}
{{ ui.text("name", "Name", hnit="") }}
{{ id }}
"""


def test_each_slip_is_reported_at_its_own_line(tmp_path):
    for name in ("py", "tools", ".mypy_cache"):
        if (ROOT / name).exists():
            shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "py/app/home/slips.py").write_text(SCREEN)
    (tmp_path / "py/app/home/slips.html").write_text(TEMPLATE)
    done = subprocess.run(
        [sys.executable, "-m", "tools.lint"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": "py"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert "No template home/hmoe.html" in done.stdout
    assert 'Unexpected keyword argument "tehme"' in done.stdout
    assert [n for n in range(1, 8) if f"slips.html:{n}: error" in done.stdout] == [2, 3, 4, 5, 6, 7]

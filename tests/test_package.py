"""`pickings` as somebody else would install it, and the README's example of it."""

import os
import shutil
import subprocess
import sys

import pytest

from tools.places import ROOT


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    shutil.copytree(ROOT / "py", folder / "py", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    return folder


def wheel(source):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", source.parent, source)
    return next(source.parent.glob("pickings-*.whl"))


def git_url(source):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.test")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Source"]):
        run(*git, *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("origin", [wheel, git_url])
def test_it_installs_alone_and_runs_the_readme(source, tmp_path, origin):
    target = tmp_path / "installed"
    run(sys.executable, "-m", "pip", "install", "--target", target, origin(source))
    assert not (target / "app").exists()
    assert (target / "pickings/content/items/armor.csv").exists()
    # -S hides this environment's packages, so only the declared dependencies are there.
    doctest = (sys.executable, "-S", "-m", "doctest", "-v", ROOT / "README.md")
    report = run(*doctest, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(target)})
    assert "10 passed" in report

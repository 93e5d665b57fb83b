"""Writes every template out as a module for mypy, bound to the view that draws it."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from jinja2 import TemplateSyntaxError

from app import routing
from app.ui import templates
from app.ui.compiler import MACROS, Uncompiled
from tools.screens import every_template

PACKAGE = "typed_templates"
_OPTIONS = '# mypy: allow-redefinition, implicit-reexport, disable-error-code="no-redef"\n'
_SHARED = """\
from typing import Literal
from markupsafe import Markup
from app.action_request import Action
ActionName = Literal[{names}] | Action
def do(action: ActionName, /, **arguments: object) -> Markup:
    return Markup()
"""


@dataclass
class Written:
    faults: list[str] = field(default_factory=list)
    # For each module's file name, where each of its lines came from.
    origins: dict[str, list[str]] = field(default_factory=dict)


def _stem(template: str) -> str:
    return re.sub(r"\W", "_", template.removesuffix(".html"))


def _save(path: Path, text: str) -> None:
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


def write(folder: Path) -> Written:
    names, written = every_template(), Written()
    for template, view in templates.VIEWS.items():
        if template not in names:
            written.faults.append(f"{view.__module__}: error: No template {template}")
    sources = "".join((templates.APP / name).read_text() for name in names)
    unused = {*names} - {MACROS, *re.findall(r'(?:import|from) "(.*?)"', sources), *templates.VIEWS}
    written.faults += [f"py/app/{name}: error: No view draws this." for name in unused]
    actions = sorted({*routing.ACTIONS, *routing.LOOP_ACTIONS})
    folder.mkdir(parents=True, exist_ok=True)
    _save(folder / "__init__.py", _SHARED.format(names=repr(actions)[1:-1]))
    for name in names:
        path, file = f"py/app/{name}", f"{_stem(name)}.py"
        try:
            lines = templates.compiled(name, lambda other: f"{PACKAGE}.{_stem(other)}")
        except Uncompiled as fault:
            written.faults.append(f"{path}:{fault}")
        except TemplateSyntaxError as fault:
            written.faults.append(f"{path}:{fault.lineno}: error: {fault.message}")
        else:
            _save(folder / file, _OPTIONS + "".join(f"{text}\n" for _, text in lines))
            written.origins[file] = [f"{path}:{number}" for number, _ in [(1, ""), *lines]]
    for old in folder.glob("*.py"):
        if old.name not in (*written.origins, "__init__.py"):
            old.unlink()
    return written

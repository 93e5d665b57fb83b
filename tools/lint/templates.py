"""Writes every template out as a module for mypy, bound to the view that draws it."""

import pkgutil
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

from jinja2 import FileSystemLoader, TemplateSyntaxError, meta, nodes

import app
from app import routing
from app.ui import templates, widgets
from app.ui.view import View
from tools.lint.translate import PACKAGE, Lines, Translator, Unchecked, indented, module_name

NEED_A_BROWSER = ("app.browser", "app.main")
_IMPORT = re.compile(r"\{# (from [\w.]+ import [^#]+?) #\}")
_PRELUDE = f"""\
# mypy: allow-redefinition, implicit-reexport, disable-error-code="no-redef"
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any
from markupsafe import Markup
from app.ui import widgets as _widgets
from app.ui.widgets import {", ".join(widgets.GLOBALS.keys() - {"do"})}
from tools.lint.jinja import _filters, _loop as loop, _show, caller
from {PACKAGE} import ActionName, do, ui_macros as ui"""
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


def _views(base: type[View] = View) -> Iterator[type[View]]:
    for view in base.__subclasses__():
        yield view
        yield from _views(view)


def _fields(view: type[View]) -> list[str]:
    return [name for base in view.__mro__[:-2] for name in vars(base).get("__annotations__", ())]


def _module(source: str, tree: nodes.Template, views: list[type[View]], shared: bool) -> Lines:
    """The macros of a `shared` template stand alone, and see nothing of a view."""
    yield from ((1, line) for line in _PRELUDE.splitlines())
    for found in _IMPORT.finditer(source):
        yield source.count("\n", 0, found.start()) + 1, " ".join(found[1].split())
    translator = Translator(source)
    alone = (nodes.Macro, nodes.Import, nodes.FromImport) if shared else ()
    yield from translator.block(n for n in tree.body if isinstance(n, alone) or not views)
    for number, view in enumerate(views):
        yield 1, f"from {view.__module__} import {view.__name__} as _View{number}"
        body = [(1, f"{name} = view.{name}") for name in _fields(view)]
        body += translator.block(node for node in tree.body if not isinstance(node, alone))
        yield from indented(1, f"def _draw{number}(view: _View{number}) -> None", body)


def _save(path: Path, text: str) -> None:
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


def _load_app() -> None:
    for module in pkgutil.walk_packages(app.__path__, "app."):
        if module.name not in NEED_A_BROWSER:
            import_module(module.name)


def write(folder: Path) -> Written:
    _load_app()
    environment = templates.environment(FileSystemLoader(templates.APP))
    sources = {n: (templates.APP / n).read_text() for n in environment.list_templates(["html"])}
    written, views = Written(), [view for view in _views() if view.template]
    for view in views:
        if view.template not in sources:
            written.faults.append(f"{view.__module__}: error: No template {view.template}")
    imported = {"ui/macros.html"}
    imported |= {
        n for text in sources.values() for n in re.findall(r'(?:import|from) "(.*?)"', text)
    }
    unused = sources.keys() - imported - {view.template for view in views}
    written.faults += [f"py/app/{name}: error: No view draws this." for name in unused]
    actions = sorted({*routing.ACTIONS, *routing.LOOP_ACTIONS})
    folder.mkdir(parents=True, exist_ok=True)
    _save(folder / "__init__.py", _SHARED.format(names=repr(actions)[1:-1]))
    for name, source in sources.items():
        path, drawn_by = f"py/app/{name}", [view for view in views if view.template == name]
        try:
            tree = environment.parse(source)
            lines = list(_module(source, tree, drawn_by, name in imported))
            # mypy would take a name such as `id` or `list` for Python's own.
            known = {"view", "ui", *(field for view in drawn_by for field in _fields(view))}
            known |= {macro.name for macro in tree.find_all(nodes.Macro)}
            known |= {n.name for n in tree.find_all(nodes.Name) if n.ctx != "load"}
            unknown = meta.find_undeclared_variables(tree) - known
            written.faults += [f"{path}: error: Nothing is called {word}" for word in unknown]
        except Unchecked as fault:
            written.faults.append(f"{path}:{fault}")
        except TemplateSyntaxError as fault:
            written.faults.append(f"{path}:{fault.lineno}: error: {fault.message}")
        else:
            file = f"{module_name(name)}.py"
            _save(folder / file, "".join(f"{text}\n" for _, text in lines))
            written.origins[file] = [f"{path}:{number}" for number, _ in lines]
    for old in folder.glob("*.py"):
        if old.name not in (*written.origins, "__init__.py"):
            old.unlink()
    return written

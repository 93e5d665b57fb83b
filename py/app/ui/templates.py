"""Templates sit beside their screens, and `crew.html` is imported as the module `crew_html`.

The build compiles them and ships only the result. Elsewhere one is compiled as it is imported.
"""

import sys
from collections.abc import Callable
from dataclasses import fields
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from markupsafe import Markup

APP = Path(__file__).parents[1]
VIEWS: dict[str, type] = {}  # by template


def module_of(template: str) -> str:
    return f"app.{template.replace('.', '_').replace('/', '.')}"


@cache
def drawing(template: str) -> Callable[[Any], Markup]:
    draw: Callable[[Any], Markup] = import_module(module_of(template)).draw
    return draw


def compiled(template: str, named: Callable[[str], str] = module_of) -> list[tuple[int, str]]:
    """Each line of Python, after the number of the template's line that it came from."""
    from app.ui.compiler import Compiler  # the page has no Jinja

    view = VIEWS.get(template)
    names = [field.name for field in fields(view)] if view else []
    return list(Compiler((APP / template).read_text(), named).module(template, view, names))


def as_python(template: str) -> str:
    return "\n".join(text for _, text in compiled(template))


class _Importer:
    def find_spec(self, module: str, path: object, target: object = None) -> ModuleSpec | None:
        template = f"{module.removeprefix('app.').removesuffix('_html').replace('.', '/')}.html"
        found = module == module_of(template) and (APP / template).exists()
        return ModuleSpec(module, self, origin=template) if found else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None: ...

    def exec_module(self, module: ModuleType) -> None:
        template = str(module.__spec__ and module.__spec__.origin)
        exec(compile(as_python(template), f"<{template}>", "exec"), vars(module))


sys.meta_path.append(_Importer())

"""Templates sit beside their screens. The build compiles them, and ships only the result."""

from functools import cache
from pathlib import Path
from pkgutil import get_data

from jinja2 import BaseLoader, Environment, FileSystemLoader, ModuleLoader, StrictUndefined

from app.archives import GAMES
from app.ui import widgets
from app.ui.compiler import Compiler

APP = Path(__file__).parents[1]
COMPILED = "compiled_templates"  # a folder beside `app` in the page's archives


def environment(loader: BaseLoader) -> Environment:
    made = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )
    made.code_generator_class = Compiler
    made.globals |= widgets.GLOBALS
    made.filters |= widgets.FILTERS
    return made


@cache
def loaded() -> Environment:
    shipped = APP.parent.suffix == ".zip"
    compiled = [APP.parent / COMPILED, APP.parents[1] / f"{GAMES}.zip" / COMPILED]
    made = environment(ModuleLoader(compiled) if shipped else FileSystemLoader(APP))
    made.globals["ui"] = made.get_template("ui/macros.html").module
    return made


def names() -> list[str]:
    """Every template in the page's archive."""
    return (get_data("app", "templates.txt") or b"").decode().split()

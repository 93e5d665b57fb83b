"""The whole app at once, for the tools that work on every template."""

import pkgutil
from importlib import import_module

import app
from app.ui.templates import APP

NEED_A_BROWSER = ("app.browser", "app.main")


def every_template() -> list[str]:
    """Loads the views too, since a template is compiled for its view."""
    for module in pkgutil.walk_packages(app.__path__, "app."):
        if module.name not in NEED_A_BROWSER:
            import_module(module.name)
    return sorted(path.relative_to(APP).as_posix() for path in APP.rglob("*.html"))

"""What a screen, or a part of one, shows: typed facts, and the template that lays them out."""

from dataclasses import dataclass
from typing import Any, ClassVar, dataclass_transform

from markupsafe import Markup

from app.ui.templates import render


@dataclass_transform(frozen_default=True)
class View:
    """A frozen dataclass. Its template sees each field by name, and the whole as `view`.

    `make lint` checks the template against these types. `{{ part }}` draws a view inside another.
    """

    template: ClassVar[str]

    def __init_subclass__(cls, template: str) -> None:
        cls.template = template
        dataclass(frozen=True, repr=False)(cls)

    def __html__(self) -> Markup:
        return render(self.template, view=self, **vars(self))


class Untyped(View, template=""):
    """A screen that has no view of its own yet."""

    name: str
    context: dict[str, Any]

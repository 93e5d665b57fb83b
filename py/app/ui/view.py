"""What a screen, or a part of one, shows: typed facts, and the template that lays them out."""

from dataclasses import dataclass
from typing import ClassVar, dataclass_transform

from markupsafe import Markup

from app.ui import templates


@dataclass_transform(frozen_default=True)
class View:
    """A frozen dataclass. Its template sees each field by name, and the whole as `view`.

    `make lint` checks the template against these types. `{{ part }}` draws a view inside another.
    """

    template: ClassVar[str]

    def __init_subclass__(cls, template: str = "") -> None:
        """One with no template only holds what several views share."""
        cls.template = template
        dataclass(frozen=True, repr=False)(cls)
        if template:
            templates.VIEWS[template] = cls

    def __html__(self) -> Markup:
        return templates.drawing(self.template)(self)

"""Parts of the screen that seldom change between taps, and so are drawn once."""

from functools import lru_cache

from markupsafe import Markup

from app.ui.view import View


class SteadyView(View):
    """Its fields must be hashable, and be all that it shows."""

    def __html__(self) -> Markup:
        return _drawn(self)


@lru_cache(maxsize=256)
def _drawn(view: SteadyView) -> Markup:
    return View.__html__(view)

"""The way that the player has come, with one address for each kind of screen."""

from itertools import takewhile

from app import routing
from app.pages import Missing


def _screen_at(address: str) -> routing.Screen | None:
    try:
        return routing.find_screen(address)[0]
    except Missing:
        return None


class Trail:
    def __init__(self) -> None:
        self._steps: list[tuple[routing.Screen | None, str]] = []

    def before(self, address: str) -> tuple[str, ...]:
        """Coming back to a kind of screen cuts out the detour, so Done never leads in a circle."""
        screen = _screen_at(address)
        return tuple(step[1] for step in takewhile(lambda s: s[0] is not screen, self._steps))

    def arrive(self, address: str) -> None:
        self._steps[len(self.before(address)) :] = [(_screen_at(address), address)]

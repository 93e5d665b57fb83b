"""What a screen gives back."""

from dataclasses import dataclass

from app.ui.view import View


@dataclass(frozen=True)
class Tab:
    label: str
    icon: str
    address: str


@dataclass(frozen=True)
class OwnHistory:
    """For a screen whose changes are not saved as play, and which takes them back itself."""

    action: str  # is sent `back`, true for Undo
    to_undo: str
    to_redo: str


@dataclass(frozen=True)
class Page:
    view: View
    title: str
    # The undo history that this screen shows, and that an action ending here is added to.
    history: str = "home"
    up: str = "/"  # where the arrow in the top bar leads
    tabs: tuple[Tab, ...] = ()
    tab: str = ""  # the label of the current one
    own_history: OwnHistory | None = None
    playing: bool = False  # keeps the screen awake
    bare: bool = False  # for other eyes: no undo, notices or keypad


class Missing(Exception):
    """The address names something that is not on this device. `key` is its record's, if any."""

    def __init__(self, what: str, key: str = "") -> None:
        super().__init__(what)
        self.key = key


class Redirect(Exception):
    def __init__(self, address: str) -> None:
        super().__init__(address)
        self.address = address

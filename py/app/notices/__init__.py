"""What every screen says about the safety of the data."""

from dataclasses import dataclass

from app.pages import Page
from app.request import Request
from app.store import stored
from app.store.aside import Aside
from app.store.disk import Trouble
from app.store.kinds import Kind
from app.store.naming import listed, title_of
from app.store.storage import ASIDE, CAPACITY
from app.ui.view import View

REMIND_AFTER = 150  # saves since the last backup
NEARLY_FULL = 0.8
MOST_NAMED = 3


@dataclass(frozen=True)
class Notices:
    id: str = "device"
    # By the upgrade from an older format.
    undo_ended: bool = False
    roll_ended: bool = False
    seen: tuple[str, ...] = ()  # of what is set aside


NOTICES = Kind("notices", Notices, local=True)


class NoticesView(View, template="notices/notices.html"):
    trouble: Trouble
    bare: bool
    damaged: int = 0
    damaged_names: str = ""
    stood_in: bool = False
    clashed_names: str = ""
    undo_ended: bool = False
    roll_ended: bool = False
    nearly_full: bool = False
    remind: bool = False
    backed_up: bool = False


def notices_for(request: Request, page: Page) -> NoticesView:
    disk, settings = request.disk, request.settings
    if page.bare:
        return NoticesView(disk.trouble, bare=True)
    notices = request.records.get(NOTICES, Notices.id) or Notices()
    unseen = [Aside.read(t) for name, t in disk.shelves[ASIDE].items() if name not in notices.seen]
    damaged = [aside for aside in unseen if not aside.clash]

    def names(asides: list[Aside]) -> str:
        titles = dict.fromkeys(title_of(disk, aside.key, aside.text) for aside in asides)
        return listed(list(titles), MOST_NAMED)

    quiet = not page.playing and not disk.trouble
    return NoticesView(
        disk.trouble,
        bare=False,
        damaged=len(damaged),
        damaged_names=names(damaged),
        stood_in=any(stored.is_untouched(disk.get(aside.key) or "") for aside in damaged),
        clashed_names=names([aside for aside in unseen if aside.clash]),
        undo_ended=notices.undo_ended,
        roll_ended=notices.roll_ended,
        nearly_full=quiet and request.address == "/" and disk.lasting >= NEARLY_FULL * CAPACITY,
        remind=quiet and disk.saves - settings.saves_at_backup >= REMIND_AFTER,
        backed_up=bool(settings.backed_up_at),
    )

"""Two versions of one thing side by side: which is newer, and what each would cost."""

import time
from collections import Counter
from dataclasses import dataclass

from app.data.losses import DETAILS_OF
from app.data.merging import Difference
from app.request import Request
from app.store.naming import listed, title
from app.ui.view import View

MOST_LOSSES = 5
MOST_DETAILS = 3


@dataclass(frozen=True)
class Version:
    changed: str  # when, if that is known
    newer: bool
    costs: str  # what would go from the other, if this one is kept


class VersionsView(View, template="data/versions.html"):
    field: str
    title: str
    joined: bool
    added: str  # by joining
    here: Version
    theirs: Version


def _counted(names: list[str]) -> str:
    counted = [f"{name} ×{n}" if n > 1 else name for name, n in Counter(names).items()]
    whole = [name for name in counted if not name.startswith(DETAILS_OF)]
    partly = [name.removeprefix(DETAILS_OF) for name in counted if name.startswith(DETAILS_OF)]
    details = DETAILS_OF + listed(partly, MOST_DETAILS) if partly else ""
    return "; ".join(filter(None, (listed(whole, MOST_LOSSES), details)))


def _version(request: Request, changed: int, other: int, losses: list[str]) -> Version:
    clock = time.strftime("%H:%M", time.gmtime(changed + request.device.get("utc_offset", 0)))
    when = f"{request.date_of(changed)} {clock}" if changed > 1 else ""
    return Version(when, changed > other, _counted(losses))


def versions_of(request: Request, difference: Difference) -> VersionsView:
    first, here, theirs = difference.first, difference.changed_here, difference.changed_in_file
    whole = title(request.disk, first.kind.name, first.name, first.owner)
    return VersionsView(
        field=first.key,
        title=f"part of {whole}" if difference.partial else whole,
        joined=first.kind.join is not None,
        added=_counted(difference.additions()),
        here=_version(request, here, theirs, difference.losses(take_file=False)),
        theirs=_version(request, theirs, here, difference.losses(take_file=True)),
    )

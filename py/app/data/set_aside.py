"""Records that were damaged, or lost a clash of two tabs: putting back, downloading, discarding."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

from app import log
from app.action_request import ActionRequest
from app.data import bundle, exports
from app.data.bundle import Bundle, Entry
from app.notices import NOTICES, Notices
from app.pages import Missing
from app.request import Request
from app.routing import action
from app.store import stored
from app.store.aside import Aside
from app.store.naming import listed, title_of
from app.store.storage import ASIDE
from app.ui.view import View
from pickings.errors import Invalid

MOST_LISTED = 20


@dataclass(frozen=True)
class Group:
    id: str
    title: str
    clashed: bool
    readable: bool


class SetAsideView(View, template="data/set_aside.html"):
    groups: list[Group]
    more: int


def _groups(request: Request) -> dict[str, dict[str, Aside]]:
    """What one clash set aside goes back together."""
    groups: dict[str, dict[str, Aside]] = defaultdict(dict)
    for name, text in request.disk.shelves[ASIDE].items():
        if request.records.draft.get(f"{ASIDE}:{name}", text):
            aside = Aside.read(text)
            groups[aside.clash or name][name] = aside
    return groups


def _salvaged(aside: Aside) -> Entry | None:
    """What it holds, even if its version is wrong."""
    for version in range(stored.VERSION, 0, -1):
        with suppress(Invalid):
            return bundle.from_storage(aside.key, f"{version}|{aside.text.partition('|')[2]}")
    return None


def _title(request: Request, asides: dict[str, Aside]) -> str:
    titles = dict.fromkeys(title_of(request.disk, one.key, one.text) for one in asides.values())
    return listed(list(titles), 4)


def set_aside_of(request: Request) -> SetAsideView | None:
    groups = list(_groups(request).items())
    shown = [
        Group(
            group,
            _title(request, asides),
            clashed=any(aside.clash for aside in asides.values()),
            readable=all(map(_salvaged, asides.values())),
        )
        for group, asides in groups[:MOST_LISTED]
    ]
    return SetAsideView(shown, len(groups) - len(shown)) if groups else None


@action("data.put_back", "Put back what was set aside")
def put_back(request: ActionRequest) -> None:
    """It takes the place of the version that stands, but a log's lines join the others."""
    records, asides = request.records, _groups(request).get(request.form.get("group"))
    if not asides:
        raise Missing("record")
    for name, aside in asides.items():
        if entry := _salvaged(aside):
            own = records.get(entry.kind, entry.record.id)
            if entry.kind is log.LOG:
                lacking = log.missing(records, entry.owner, entry.record.lines)
                log.weave_in(records, entry.owner, lacking)
            else:
                join = entry.kind.join
                records.put(entry.kind, join(entry.record, own) if join and own else entry.record)
            records.draft[f"{ASIDE}:{name}"] = None
    request.say(f"Put back {_title(request, asides)}.")


@action("data.download_damaged")
def download(request: ActionRequest) -> None:
    exports.download(request, "set-aside", Bundle((), tuple(exports.set_aside(request))))


@action("data.discard_damaged", "Discard what was set aside")
def discard(request: ActionRequest) -> None:
    request.records.draft |= {f"{ASIDE}:{name}": None for name in request.disk.shelves[ASIDE]}
    request.say("Discarded what was set aside.")


@action("data.seen")
def seen(request: ActionRequest) -> None:
    request.records.put(NOTICES, Notices(seen=tuple(request.disk.shelves[ASIDE])))

"""What takes the room in storage, and moving some of it out to a file."""

from collections import Counter
from dataclasses import dataclass

from app.action_request import ActionRequest
from app.data import exports
from app.log import LOG
from app.notices import NEARLY_FULL
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.store.kinds import KINDS
from app.store.naming import listed, noun, title
from app.store.storage import ASIDE, CAPACITY, UNDO, size
from app.ui.view import View
from app.ui.widgets import plural
from pickings.errors import Refused

AGES = {"year": (365, "A year"), "months": (91, "3 months"), "any": (0, "Any age")}
LEAVING = "leaving"  # in the scratch: what is on its way to a file, as it was then
MOST_LARGEST = 6
MOST_SHARES = 7
MOST_USERS = 3
_SHELVES = {UNDO: "Undo, which gives way", ASIDE: "Set aside", "stash": "Stashes"}


@dataclass(frozen=True)
class Share:
    name: str
    part: float  # of all the room there is
    kind: str = ""
    id: str = ""


class RoomView(View, template="data/room.html"):
    fullness: float
    full: bool
    shares: list[Share]
    largest: list[Share]
    ages: list[tuple[str, str]]  # those that anything has reached

    @property
    def nearly_full(self) -> bool:
        return self.fullness >= NEARLY_FULL


def _old(request: Request, days: int) -> dict[str, list[str]]:
    before = request.now - days * 86_400
    found = {
        name: [
            head.id
            for head in request.records.heads(kind)
            if kind.finished(head) and (head.changed <= before or not days)
        ]
        for name, kind in KINDS.items()
        if kind.finished
    }
    return {name: ids for name, ids in found.items() if ids}


def _counted(chosen: dict[str, list[str]]) -> str:
    return listed([plural(len(ids), noun(name)) for name, ids in chosen.items()], len(chosen))


def room_of(request: Request) -> RoomView:
    disk = request.disk
    heads = [pair for pair in request.records.everything() if pair[0] in KINDS]
    heads = [(name, head) for name, head in heads if not KINDS[name].local]
    owners = {head.id: (name, head) for name, head in heads if not head.owner}
    by_shelf: Counter[str] = Counter()
    by_owner: Counter[str] = Counter()
    for name, head in heads:
        key = f"{name}:{head.id}"
        label = _SHELVES.get(name, f"{noun(name).capitalize()}s")
        if name == LOG.name and head.owner in owners:
            label = f"{noun(owners[head.owner][0]).capitalize()} logs"
        by_shelf[label] += size(key, disk.get(key))
        by_owner[head.owner or head.id] += size(key, disk.get(key))
    for name in (UNDO, ASIDE):
        by_shelf[_SHELVES[name]] = sum(
            size(f"{name}:{k}", t) for k, t in disk.shelves[name].items()
        )
    largest = [(*owners[one], used) for one, used in by_owner.most_common() if one in owners]
    olds = {age: _old(request, days) for age, (days, _) in AGES.items()}
    return RoomView(
        fullness=min(1, disk.lasting / CAPACITY),
        full=disk.trouble == "full",
        shares=[
            Share(label, used / CAPACITY)
            for label, used in by_shelf.most_common(MOST_SHARES)
            if used
        ],
        largest=[
            Share(head.name or noun(name).capitalize(), used / CAPACITY, name, head.id)
            for name, head, used in largest[:MOST_LARGEST]
        ],
        ages=[(age, f"{AGES[age][1]}: {_counted(old)}") for age, old in olds.items() if old],
    )


@screen("/data/room")
def make_room(request: Request) -> Page:
    return Page(room_of(request), "Make room", exports.HISTORY, up="/data")


@action("data.move_out")
def move_out(request: ActionRequest) -> None:
    """What is finished and of some `age`, or the `one` record of a `kind`."""
    if "one" in request.form:
        chosen = exports.one(request)
        name = what = chosen.entries[0].name or noun(chosen.entries[0].kind.name)
    elif old := _old(request, AGES[request.form.choice("age", AGES)][0]):
        chosen, name, what = exports.some(request.records, old), "old-play", _counted(old)
    else:
        raise Refused("Nothing finished is as old as that.")
    keys = [entry.key for entry in chosen.entries if not entry.supporting]
    request.scratch[LEAVING] = what, {key: request.disk.get(key) for key in keys}
    exports.download(request, name, chosen, after="data.moved_out")


def _users(request: Request, ids: set[str]) -> list[str]:
    """What is still in play and needs one of these."""
    return [
        title(request.disk, kind.name, head.name, head.owner)
        for kind in KINDS.values()
        if kind.needs
        for head in request.records.heads(kind)
        if not (kind.finished and kind.finished(head))
        and (record := request.records.get(kind, head.id))
        and ids.intersection(kind.needs(record))
    ]


@action("data.moved_out", "Move to a file")
def moved_out(request: ActionRequest) -> None:
    """Runs only once the file has left the page."""
    what, texts = request.scratch.get(LEAVING, ("", {}))
    if not texts or any(request.disk.get(key) != text for key, text in texts.items()):
        raise Refused("Some of it has changed since the file was made, so nothing was removed.")
    request.records.draft |= dict.fromkeys(texts)
    users = listed(_users(request, {key.partition(":")[2] for key in texts}), MOST_USERS)
    without = f" Until then it is missing from {users}." if users else ""
    request.say(f"Moved to the file: {what}. Import it to bring everything back.{without}")

"""From a tap's draft to the disk, with its step of undo, and what may then be said of it."""

from dataclasses import dataclass

from app.store.disk import Disk, is_play
from app.store.history import History
from app.store.kinds import ANY_OWNER, KINDS
from app.store.naming import title
from app.store.records import Records
from app.store.storage import Change
from pickings.errors import Refused


class Overtaken(Exception):
    """Another tab saved while this tap was being worked out, so it must be worked out again."""


@dataclass(frozen=True)
class Outcome:
    undoable: bool = False
    unsaved: bool = False  # some of this tap is only in memory
    behind: bool = False  # some of an earlier one is

    def message(self, said: str, step: str) -> str:
        """What the action wanted to say, if that is true."""
        if said and self.unsaved:
            return f"Not saved: “{step}” lasts only until this page closes."
        if said and self.undoable and self.behind:
            return f"{said} That is not yet room enough: earlier changes are still not saved."
        return said


def save(disk: Disk, records: Records, history: str, label: str) -> Outcome:
    change = {key: text for key, text in records.draft.items() if disk.get(key) != text}
    records.draft = {}
    if change and disk.is_overtaken():
        raise Overtaken
    mending = records.mending()
    after = {key: text for key, text in change.items() if is_play(key)}
    before = {key: mending.get(key, disk.get(key)) for key in after}
    step = History(disk, history).note(label, before, after) if after else {}
    return _commit(disk, mending | change | step, after)


def travel(disk: Disk, records: Records, change: Change, refusal: str) -> Outcome:
    """Save an undo or a redo, unless it takes away a record that others now belong to."""
    for key, text in change.items():
        shelf, _, record_id = key.partition(":")
        if text is None and any(kind.owner == shelf for kind in KINDS.values()):
            for kind, head in records.belongings(KINDS[shelf], record_id):
                if kind.owner != ANY_OWNER and f"{kind.name}:{head.id}" not in change:
                    added = title(disk, kind.name, head.name, head.owner)
                    raise Refused(f"{refusal}: that would strand {added}, which was made since.")
    if disk.is_overtaken():
        raise Overtaken
    return _commit(disk, change, change)


def _commit(disk: Disk, change: Change, step: Change) -> Outcome:
    if change:
        disk.commit(change)
    return Outcome(bool(step), disk.waits(step), bool(disk.trouble))

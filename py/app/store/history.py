"""Undo and redo: named steps in separate histories, each kept as a difference.

A step's key is `undo:history:number`. Its text is `+` (done) or `-` (undone), its label, a line
break, and for each record a checksum of the text that it expects and the way to the other text.
"""

import json
import zlib
from typing import Any

from app.store import codec, packing, stored
from app.store.disk import Disk
from app.store.storage import UNDO, Change
from pickings.errors import Refused

MOST_STEPS = 100
BUDGET = 150_000  # characters, for all histories together
DONE, UNDONE = "+", "-"


def _plain(text: str | None) -> bytes:
    return stored.unpacked(text).encode(errors="surrogatepass") if text else b""


def _shared_start(one: bytes, other: bytes) -> int:
    """How many whole kilobytes two texts begin with in common, less one to refer back to."""
    end = 0
    while end < len(one) and one[end : end + 1024] == other[end : end + 1024]:
        end += 1024
    return max(0, end - 1024)


def _difference(source: bytes, target: bytes) -> list[Any]:
    # Deflating with the source as dictionary leaves little but what changed. Deflate looks back
    # only 32 KB, so the ends that long records have in common are cut off first.
    start = _shared_start(source, target)
    end = _shared_start(source[start:][::-1], target[start:][::-1])
    middle = packing.deflated(target[start : len(target) - end], _known(source, start, end))
    return [zlib.crc32(source), start, end, middle]


def _patched(source: bytes, start: int, end: int, deflated: str) -> bytes:
    middle = packing.inflated(deflated, stored.LARGEST_RECORD, _known(source, start, end))
    return source[:start] + middle + source[len(source) - end :]


def _known(source: bytes, start: int, end: int) -> bytes:
    return source[start : len(source) - end] or packing.DICTIONARY


def _step(mark: str, label: str, texts: dict[str, tuple[bytes, bytes]]) -> str:
    differences = {key: _difference(now, other) for key, (now, other) in texts.items()}
    return f"{mark}{' '.join(label.split())}\n{codec.compact(differences)}"


def _number(name: str) -> str:
    return name.rpartition(":")[2]


class History:
    def __init__(self, disk: Disk, name: str) -> None:
        self._disk = disk
        self.name = name
        self._shelf = disk.shelves[UNDO]
        prefix = f"{name}:"
        steps = sorted(step for step in self._shelf if step.startswith(prefix))
        self._done = [step for step in steps if self._shelf[step].startswith(DONE)]
        self._undone = [step for step in steps if self._shelf[step].startswith(UNDONE)]

    @classmethod
    def restoring(cls, disk: Disk, key: str) -> "History":
        """The history whose next undo or redo brings a record back, or else an empty one."""
        steps = [step for step, text in disk.shelves[UNDO].items() if f'"{key}":[' in text]
        for step in sorted(steps, key=_number, reverse=True):
            history = cls(disk, step.rpartition(":")[0])
            if step in (*history._done[-1:], *history._undone[:1]):
                return history
        return cls(disk, "")

    @property
    def to_undo(self) -> str:
        return self._label(self._done[-1]) if self._done else ""

    @property
    def to_redo(self) -> str:
        return self._label(self._undone[0]) if self._undone else ""

    def note(self, label: str, before: Change, after: Change) -> Change:
        """The change to the history that makes going from `before` to `after` a step in it."""
        text = _step(DONE, label, {key: (_plain(after[key]), _plain(before[key])) for key in after})
        dropped = {*self._undone, *self._done[: -(MOST_STEPS - 1)]}
        excess = sum(map(len, self._shelf.values())) + len(text) - BUDGET
        excess -= sum(len(self._shelf[step]) for step in dropped)
        if excess > 0:
            # A tenth more than needed, so that the next taps need not sort again.
            excess += BUDGET // 10
            for step in sorted(self._shelf.keys() - dropped, key=_number):
                if excess > 0:
                    dropped.add(step)
                    excess -= len(self._shelf[step])
        change: Change = {f"{UNDO}:{step}": None for step in dropped}
        return change | {f"{UNDO}:{self.name}:{self._next_number():09}": text}

    def undo(self, name: str) -> Change:
        if not self._done:
            raise Refused("There is nothing to undo here.")
        return self._reverse(self._done[-1], name, "undone", UNDONE)

    def redo(self, name: str) -> Change:
        if not self._undone:
            raise Refused("There is nothing to redo here.")
        return self._reverse(self._undone[0], name, "redone", DONE)

    def _next_number(self) -> int:
        # The count of saves orders steps across histories, but stands still while nothing saves.
        last = _number(self._done[-1]) if self._done else ""
        return max(self._disk.saves, int(last) if last.isdecimal() else 0) + 1

    def _label(self, step: str) -> str:
        return self._shelf[step][1:].partition("\n")[0]

    def _reverse(self, step: str, name: str, verb: str, mark: str) -> Change:
        label = self._label(step)
        texts = {}
        try:
            differences = json.loads(self._shelf[step].partition("\n")[2])
            for key, (checksum, start, end, deflated) in differences.items():
                now = _plain(self._disk.get(key))
                if zlib.crc32(now) != checksum:
                    raise Refused(
                        f"“{name}” cannot be {verb}: what it touched has changed since, "
                        "on another screen. Undo that first."
                    )
                texts[key] = (_patched(now, start, end, deflated), now)
            change: Change = {
                key: stored.packed(new.decode(errors="surrogatepass")) or None
                for key, (new, _) in texts.items()
            }
        except Refused:
            raise
        except (ValueError, TypeError, AttributeError) as error:
            raise Refused(f"“{name}” cannot be {verb}: the record of it is damaged.") from error
        return change | {f"{UNDO}:{step}": _step(mark, label, texts)}

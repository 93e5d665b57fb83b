"""A crew from whatever a player has: a builder's roster, a spreadsheet's rows or a typed list."""

from collections.abc import Mapping, Sequence

from pickings.errors import Invalid
from pickings.factions.crews.listing import Entry, Listing
from pickings.factions.crews.weapons import Weapon
from pickings.factions.rosters import lists, selections
from pickings.factions.rosters.files import text_of, tree_of
from pickings.factions.rosters.sketch import Known


def read(
    data: bytes | str,
    answers: Mapping[int, int] | None = None,
    entries: Sequence[Entry] = (),
    weapons: Sequence[Weapon] = (),
) -> Listing:
    """A list may give a model or a weapon by name alone, if it is among `entries` or `weapons`."""
    text = text_of(data)
    root = tree_of(text)
    if root is None:
        return lists.read(text, answers or {}, Known.of(entries, weapons))
    if root.tag in ("catalogue", "gameSystem"):
        raise Invalid("This is a catalogue or a game system, not a roster. Load it as a catalogue.")
    if root.tag != "roster":
        raise Invalid("This XML is not a New Recruit or BattleScribe roster.")
    return selections.read(root)

"""A crew from whatever a player has: a builder's roster, a spreadsheet's rows or a typed list."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pickings.factions.crews.listing import Entry, Listing
from pickings.factions.crews.weapons import Weapon
from pickings.factions.rosters import lists, selections
from pickings.factions.rosters.files import decoded, tree_of
from pickings.factions.rosters.sketch import Known


def read(
    data: bytes | str,
    answers: Mapping[int, int] | None = None,
    entries: Sequence[Entry] = (),
    weapons: Sequence[Weapon] = (),
) -> Listing:
    """A list may give a model or a weapon by name alone, if it is among `entries` or `weapons`."""
    text, doubt = decoded(data)
    if root := tree_of(text):
        listing = selections.read(root)
    else:
        listing = lists.read(text, answers or {}, Known.of(entries, weapons))
        listing = replace(listing, typed=text)
    return replace(listing, remarks=(doubt, *listing.remarks)) if doubt else listing

"""Checks what an import's records refer to, against the file and the device together."""

from dataclasses import replace

from app.data.bundle import Bundle, Entry
from app.store.kinds import ANY_OWNER, KINDS, UNTOUCHED
from app.store.naming import listed, noun
from app.store.records import Records
from app.store.stored import ID
from pickings.errors import Invalid
from pickings.tables.starter import STARTER_TABLES


def kinds_by_id(records: Records) -> dict[str, str]:
    """A record that has its owner's id, as a stash has, goes by its owner."""
    heads = ((name, head) for name, head in records.everything() if head.id != head.owner)
    return {head.id: name for name, head in heads if name in KINDS and not KINDS[name].local}


def repaired(bundle: Bundle, here: dict[str, str]) -> tuple[Bundle, list[str]]:
    """The bundle with no record out of reach, and what was done about it. `here` is by id."""
    kinds = dict(here)
    for entry in bundle.entries:
        other = entry.record.id != entry.owner and kinds.setdefault(
            entry.record.id, entry.kind.name
        )
        if other and other != entry.kind.name:
            raise Invalid(
                f"{_title(entry)} has the same id as a {noun(other)}, “{entry.record.id}”."
            )
    aside = {aside.key.partition(":")[2] for aside in bundle.damaged}
    stand_ins = []
    for entry in bundle.entries:
        if stand_in := _stand_in(entry, kinds):
            kinds[entry.owner] = stand_in.kind.name
            stand_ins.append(stand_in)
    known = {"", *kinds, *aside, *STARTER_TABLES}
    kept = [entry for entry in bundle.entries if entry.owner in known]
    notes = [
        f"The {noun(one.kind.name)} that some of it belongs to is missing, "
        f"so a blank one, “{one.name}”, stands in."
        for one in stand_ins
    ]
    if len(kept) < len(bundle.entries):
        notes.append("A log whose crew, Game or campaign is missing is left out.")
    needy = [
        f"“{entry.name}”"
        for entry in kept
        if entry.kind.needs and not known.issuperset(entry.kind.needs(entry.record))
    ]
    if needy:
        notes.append(
            f"A crew or table that is used by {listed(needy, 3)} is missing. It opens without."
        )
    return replace(bundle, entries=(*kept, *stand_ins)), notes


def _stand_in(entry: Entry, kinds: dict[str, str]) -> Entry | None:
    if entry.kind.owner in ("", ANY_OWNER):
        return None
    wanted = KINDS[entry.kind.owner]
    if kinds.get(entry.owner) == wanted.name:
        return None
    if entry.owner in kinds or not wanted.stand_in or not ID.fullmatch(entry.owner):
        raise Invalid(
            f"{_title(entry)} belongs to “{entry.owner[:80]}”, which is no {wanted.name}."
        )
    return Entry(wanted, wanted.stand_in(entry.owner, f"Recovered {wanted.name}"), UNTOUCHED, True)


def _title(entry: Entry) -> str:
    return f"The {noun(entry.kind.name)} “{entry.name}”" if entry.name else f"A {entry.kind.name}"

"""Bringing a crew up to date with its roster, and keeping all that its builder cannot know."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pickings.factions.crews import roster
from pickings.factions.crews.abilities import key_of
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.listing import Listing
from pickings.factions.crews.model import Model


@dataclass(frozen=True)
class Update:
    crew: Crew
    added: tuple[Model, ...]
    changed: tuple[Model, ...]
    removed: tuple[Model, ...]
    dead: tuple[Model, ...]  # still on the roster, but they stay among the fallen


def updated(
    crew: Crew, listing: Listing, new_id: Callable[[], str], keep_others: bool = False
) -> Update:
    """The Stash, doses, Quest and history stay, and so do each model's injuries and career."""
    pairs = _paired(listing.models, [*crew.models, *(one.model for one in crew.fallen)])
    models, added, changed, dead = [], [], [], []
    for new in listing.models:
        old = pairs.get(new.id)
        if old is None:
            added.append(model := replace(new, id=new_id()))
        elif old not in crew.models:
            dead.append(old)
            continue
        elif replace(model := _merged(old, new), source=old.source, profile=old.profile) != old:
            changed.append(model)
        models.append(model)
    others = tuple(model for model in crew.models if model not in pairs.values())
    crew = replace(
        crew,
        models=(*models, *(others if keep_others else ())),
        faction=crew.faction or listing.faction,
        source=listing.source or crew.source,
    )
    return Update(crew, tuple(added), tuple(changed), () if keep_others else others, tuple(dead))


def _named(model: Model) -> bool:
    """Whether it has a name of its own, rather than its profile's."""
    return roster.stem_of(model.name) != roster.stem_of(model.profile)


def _same_selection(new: Model, old: Model) -> bool:
    return bool(new.source) and (new.source, new.profile) == (old.source, old.profile)


def _same_name(new: Model, old: Model) -> bool:
    return key_of(new.name) == key_of(old.name)


def _paired(listed: Sequence[Model], own: list[Model]) -> dict[str, Model]:
    """By a listed model's id, the crew's model that it is. The surest signs go first."""
    signs: tuple[Callable[[Model, Model], bool], ...] = (
        lambda new, old: _same_name(new, old) and (_named(new) or _same_selection(new, old)),
        _same_selection,
        _same_name,
    )
    pairs: dict[str, Model] = {}
    for same in signs:
        for new in listed:
            if new.id not in pairs and (old := next((o for o in own if same(new, o)), None)):
                pairs[new.id] = old
                own.remove(old)
    return pairs


def _merged(old: Model, new: Model) -> Model:
    """The roster's profile, with what has happened to the model here laid on top."""
    listed = [(upgrade.figure, upgrade.perk) for upgrade in new.upgrades]
    for upgrade in old.upgrades:
        if (upgrade.figure, upgrade.perk) in listed:
            listed.remove((upgrade.figure, upgrade.perk))
        elif upgrade.perk and new.has_perk(upgrade.perk):
            new = replace(new, upgrades=(*new.upgrades, upgrade))
        else:
            new = roster.upgraded(new, upgrade)
    for injury in old.injuries:
        new = roster.injured(new, injury)
    modified = {key_of(weapon.name): weapon for weapon in old.weapons if weapon.modifications}
    for place, weapon in enumerate(new.weapons):
        if own := modified.pop(key_of(weapon.name), None):
            added = sum(modification.rating for modification in own.modifications)
            new = roster.rated(roster.with_weapon(new, place, own), added)
    notes = [line for line in new.notes.splitlines() if line not in old.notes]
    return replace(
        new,
        id=old.id,
        name=new.name if _named(new) else old.name,
        harm_limit=old.harm_limit,
        notes="\n".join([old.notes, *notes]).strip(),
        state=old.state,
        cause=old.cause,
        career=old.career,
    )

"""Bringing a crew up to date with its roster, and keeping all that its builder cannot know."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pickings.factions.crews import roster
from pickings.factions.crews.abilities import MOST_ABILITIES, Ability, key_of
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.listing import Listing
from pickings.factions.crews.model import FIGURES, Model
from pickings.factions.crews.weapons import MOST_WEAPONS, Weapon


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


def _filled_in(old: Model, typed: Model) -> Model:
    """A typed list may give no more than a name. What it leaves unsaid stays as it is."""
    blank = Model(typed.id, typed.name)
    if all(typed.figure(name) == blank.figure(name) for name in FIGURES):
        for name in FIGURES:
            typed = typed.with_figure(name, old.figure(name))
        perks = {perk.key: perk for perk in (*old.perks, *typed.perks)}
        typed = replace(typed, perks=tuple(perks.values())[:MOST_ABILITIES])
    own = {weapon.key: weapon for weapon in old.weapons}
    weapons = tuple(one if one.dice else own.get(one.key, one) for one in typed.weapons)
    return replace(
        typed,
        rank_id=old.rank_id if typed.rank_id == blank.rank_id else typed.rank_id,
        perks=typed.perks or old.perks,
        weapons=weapons or old.weapons,
        rating=typed.rating or old.rating,
        profile=typed.profile or old.profile,
        source=old.source,
    )


def _with_texts(old: Model, new: Model) -> Model:
    """The player's own words for a perk or trait, where the roster has none."""
    had = (*old.perks, *(one for w in old.weapons for one in (*w.traits, *w.criticals)))
    texts = {one.key: one.text for one in had if one.text}

    def told(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
        return tuple(replace(one, text=one.text or texts.get(one.key, "")) for one in abilities)

    def armed(weapon: Weapon) -> Weapon:
        return replace(weapon, traits=told(weapon.traits), criticals=told(weapon.criticals))

    return replace(new, perks=told(new.perks), weapons=tuple(map(armed, new.weapons)))


def _merged(old: Model, new: Model) -> Model:
    """The roster's profile, with what has happened to the model here laid on top."""
    typed = not new.source
    new = given = _with_texts(old, _filled_in(old, new) if typed else new)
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
    for own in old.weapons:
        place = [*(weapon.key for weapon in new.weapons), own.key].index(own.key)
        if own.modifications and place < MOST_WEAPONS:
            added = sum(modification.rating for modification in own.modifications)
            new = roster.rated(roster.with_weapon(new, place, own), added)
    # A figure that is listed as it stands here has those changes in it already.
    for name in FIGURES:
        if given.figure(name) == old.figure(name):
            new = new.with_figure(name, old.figure(name))
    if typed and given.rating == old.rating:
        new = replace(new, rating=old.rating)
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

"""The steps of a Rummage, the same in a Game and outside one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from pickings.dice import Ask, Dice
from pickings.errors import Refused
from pickings.events import Event
from pickings.factions.chems import CHEMS, RARE, Chem, chem_called
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import Model
from pickings.factions.crews.rummage_state import Rummage
from pickings.factions.crews.stash import Haul
from pickings.factions.d10 import SIDES
from pickings.factions.perks import chem_use_restriction, perks_called, toggled
from pickings.factions.rummage.events import (
    CapsFound,
    ChemFound,
    DieSet,
    DoseDeclined,
    PerkPaid,
    RareRolled,
    Rerolled,
    Rummaged,
    TokenSearched,
)
from pickings.factions.rummage.finds import (
    RARE_FROM,
    Find,
    caps_found,
    find_with,
    parts_found,
)
from pickings.factions.rummage.prices import crew_perks
from pickings.limits import within
from pickings.moves import Restriction, enforce


@dataclass(frozen=True)
class Rummaging:
    """A crew in the middle of a Rummage, and what has happened since it was loaded."""

    crew: Crew
    rummage: Rummage
    events: tuple[Event, ...] = ()

    @property
    def who(self) -> str:
        return self.rummage.model or self.crew.name

    @property
    def find(self) -> Find:
        return find_with(self.rummage.faces, self.perks)

    @property
    def perks(self) -> tuple[str, ...]:
        return tuple(perk for perk in self.rummage.perks if perk not in self.rummage.waived)

    def with_rummage(self, rummage: Rummage, crew: Crew | None = None) -> "Rummaging":
        return replace(self, crew=crew or self.crew, rummage=rummage)

    def noting(self, event: Event) -> "Rummaging":
        return replace(self, events=(*self.events, event))

    def expect(self, *stages: str) -> None:
        if self.rummage.stage not in stages:
            raise Refused("The Rummage is not at that step.", "F2")


def resume(crew: Crew, saved: Rummage, friends: Iterable[Model]) -> Rummaging:
    """A Rummage with the perks that the crew has now, whatever it had when it was saved."""
    if saved.stage == "done":
        return Rummaging(crew, saved)
    model = next((model for model in crew.models if model.id == saved.model_id), None)
    own = (perk.id for perk in perks_called(model.perk_ids if model else ()) if not perk.for_crew)
    now = replace(saved, model=model.name if model else "", perks=(*own, *crew_perks(crew)))
    if saved.stage == "ready":
        spotters = tuple(
            friend.name
            for friend in friends
            if friend.id != saved.model_id
            and any(perk.spots for perk in perks_called(friend.perk_ids))
        )
        now = replace(now, spotters=spotters)
    return Rummaging(crew, now)


def quick(crew: Crew, saved: Rummage | None = None) -> Rummaging:
    """The crew's Rummage outside a Game."""
    return resume(crew, saved or crew.rummage, (model for model in crew.models if not model.state))


def afresh(now: Rummaging, model_id: str | None = None) -> Rummaging:
    """Ready a quick Rummage: for that model, for none (""), or for the one already chosen."""
    now.expect("ready", "done")
    fresh = now.rummage if now.rummage.stage == "ready" else Rummage()
    if model_id is not None:
        fresh = replace(fresh, model_id=model_id and now.crew.model(model_id).id)
    return quick(now.crew, fresh)


def overrule(now: Rummaging, perk_id: str) -> Rummaging:
    """Switch a perk off for this Rummage, or on again."""
    now.expect("ready", "choosing")
    return now.with_rummage(replace(now.rummage, waived=toggled(now.rummage.waived, perk_id)))


def die_setters(now: Rummaging) -> tuple[Chem, ...]:
    """The doses that can be spent before the roll."""
    ready = now.rummage.stage == "ready"
    return tuple(chem for chem in now.crew.held if ready and chem.moment == "rummage")


def set_die_restriction(now: Rummaging) -> Restriction | None:
    return chem_use_restriction(now.who, now.perks)


def set_die(now: Rummaging, chem_id: str, face: int, anyway: bool = False) -> Rummaging:
    chem, old = chem_called(chem_id), now.rummage
    within("The die’s face", face, 1, SIDES)
    if chem not in die_setters(now):
        raise Refused(f"{now.crew.name} cannot set a die with {chem.name} now.", chem.id)
    enforce(set_die_restriction(now), anyway)
    faces = (*old.faces, face)
    return now.with_rummage(
        replace(
            now.rummage,
            stage="choosing" if len(faces) == 2 else "ready",
            faces=faces,
            set_by=(*old.set_by, chem.id),
        ),
        now.crew.spending(chem),
    ).noting(DieSet(chem.id, now.who, face))


def roll(now: Rummaging, dice: Dice) -> Rummaging:
    now.expect("ready")
    [rolled] = dice.roll(Ask("the Rummage", 2 - len(now.rummage.faces), SIDES, "faces"))
    faces = now.rummage.faces + rolled.faces
    now = now.with_rummage(
        replace(now.rummage, stage="choosing", faces=faces, real_dice=rolled.typed)
    )
    return now.noting(Rummaged(now.who, sum(faces), rolls=(rolled,)))


def rerollable(rummage: Rummage) -> tuple[int, ...]:
    """The places of the dice that were neither set nor re-rolled already (F10)."""
    if rummage.stage != "choosing":
        return ()
    return tuple(die for die in range(len(rummage.set_by), 2) if die not in rummage.rerolled)


def reroll_restriction(
    now: Rummaging, places: tuple[int, ...], spotter: bool = False
) -> Restriction | None:
    if not places or len(set(places) & set(rerollable(now.rummage))) != len(places):
        return Restriction("A die that was set or re-rolled cannot be re-rolled.", "F10")
    if spotter and (len(places) > 1 or not now.rummage.spotters):
        return Restriction("A Spotter gives one re-roll of one die.", "spotter")
    if not spotter and now.crew.stash.scouting < len(places):
        held = now.crew.stash.scouting
        return Restriction(
            f"Each die costs 1 Scouting Point, and the Stash has {held}.", "F10", firm=False
        )
    return None


def reroll(
    now: Rummaging, places: tuple[int, ...], dice: Dice, spotter: bool = False, anyway: bool = False
) -> Rummaging:
    """Re-roll with a Spotter's help, or for whatever Scouting Points there are."""
    enforce(reroll_restriction(now, places, spotter), anyway)
    old = now.rummage
    [rolled] = dice.roll(Ask("the re-roll", len(places), SIDES, "faces"))
    new = dict(zip(places, rolled.faces, strict=True))
    faces = tuple(new.get(place, face) for place, face in enumerate(old.faces))
    now = now.with_rummage(replace(now.rummage, faces=faces, rerolled=old.rerolled + places))
    if spotter:
        now = now.with_rummage(replace(now.rummage, spotters=old.spotters[1:]))
        return now.noting(Rerolled(now.who, sum(faces), spotter=old.spotters[0], rolls=(rolled,)))
    points = min(len(places), now.crew.stash.scouting)
    now = replace(now, crew=now.crew.banking(scouting=-points))
    return now.noting(Rerolled(now.who, sum(faces), points, rolls=(rolled,)))


def take_caps(now: Rummaging, dice: Dice) -> Rummaging:
    now.expect("choosing")
    find, perks = now.find, now.perks
    caps, parts = caps_found(find, perks).value, parts_found(find, perks).value
    return _finish(_bank(now, caps, parts).noting(CapsFound(now.who, caps, parts)), dice)


def take_chem(now: Rummaging, chem_id: str, dice: Dice, anyway: bool = False) -> Rummaging:
    """Choose a Common Chem, as the find or as Sticky Fingers' second."""
    now.expect("choosing", "second")
    chem, find = chem_called(chem_id), now.find
    if chem not in find.chems:
        raise Refused(f"A total of {find.total} cannot find {chem.name}.", "F4")
    enforce(now.crew.limit_restriction(chem), anyway)
    return _after_chem(_pocket(now, chem), dice)


def rare_restriction(now: Rummaging) -> Restriction | None:
    if now.find.rare:
        return None
    return Restriction(f"A Rare Chem needs a total of {RARE_FROM} or more.", "F5")


def take_rare(now: Rummaging, dice: Dice) -> Rummaging:
    now.expect("choosing")
    enforce(rare_restriction(now))
    [rolled] = dice.roll(Ask("the Rare Chem", 1, len(RARE)))
    chem = next(chem for chem in RARE if chem.roll == rolled.value)
    now = now.with_rummage(replace(now.rummage, rare=chem.id)).noting(
        RareRolled(chem.id, now.who, rolls=(rolled,))
    )
    if now.crew.limit_restriction(chem):
        return now.with_rummage(replace(now.rummage, stage="limit"))
    return _after_chem(_pocket(now, chem), dice)


def keep_rare(now: Rummaging, dice: Dice) -> Rummaging:
    now.expect("limit")
    return _after_chem(_pocket(now, CHEMS[now.rummage.rare]), dice)


def decline(now: Rummaging, dice: Dice) -> Rummaging:
    """Give up a Rare Chem over the limit, or go without a second chem."""
    now.expect("limit", "second")
    return _after_chem(now.noting(DoseDeclined(now.who)), dice)


def _bank(now: Rummaging, caps: int, parts: int = 0) -> Rummaging:
    haul = now.rummage.haul.plus(Haul(caps, parts))
    return now.with_rummage(
        replace(now.rummage, haul=haul), now.crew.banking(caps=caps, parts=parts)
    )


def _pocket(now: Rummaging, chem: Chem) -> Rummaging:
    haul = now.rummage.haul.plus(Haul(doses={chem.id: 1}))
    return now.with_rummage(replace(now.rummage, haul=haul), now.crew.gaining(chem)).noting(
        ChemFound(chem.id, now.who)
    )


def _after_chem(now: Rummaging, dice: Dice) -> Rummaging:
    sticky = any(perk.second_chem for perk in perks_called(now.perks))
    if sticky and now.rummage.stage != "second":
        return now.with_rummage(replace(now.rummage, stage="second"))
    return _finish(now, dice)


def _finish(now: Rummaging, dice: Dice) -> Rummaging:
    for perk in perks_called(now.perks):
        if perk.caps_die:
            [rolled] = dice.roll(Ask(f"{perk.name}’s Caps", 1, SIDES))
            now = _bank(now, rolled.value)
            now = now.with_rummage(replace(now.rummage, caps_die=rolled.value))
            now = now.noting(PerkPaid(perk.id, now.who, rolled.value, rolls=(rolled,)))
    return now.with_rummage(
        replace(now.rummage, stage="done"), now.crew.having_rummaged(now.rummage.haul)
    ).noting(TokenSearched(now.find.radiation))

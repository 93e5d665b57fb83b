"""Damage just dealt, and what each character takes of it (S33)."""

from dataclasses import replace

from pickings.dice import Roll
from pickings.errors import Refused
from pickings.limits import within
from pickings.scavenging.campaign.party import Character
from pickings.scavenging.location.dangers import Danger, is_ongoing
from pickings.scavenging.location.state import LARGEST_DAMAGE
from pickings.scavenging.location.visit import Blow, Protection
from pickings.scavenging.visiting.events import Protected, Struck
from pickings.scavenging.visiting.scene import Scene


def strike(
    scene: Scene,
    danger: Danger,
    amount: int,
    rolled: str,
    victims: tuple[str, ...],
    rolls: tuple[Roll, ...],
) -> Scene:
    shares, ongoing = dict.fromkeys(victims, amount), danger.id if is_ongoing(danger) else 0
    blow = Blow(danger.name, danger.damage_type, amount, shares, rolled, ongoing)
    damage = scene.visit.damage
    totals = damage | {victim: damage.get(victim, 0) + amount for victim in victims}
    action = replace(scene.action, blows=(*scene.action.blows, blow))
    scene = scene.with_visit(replace(scene.visit, damage=totals, action=action))
    names = tuple(scene.campaign.character(victim).name for victim in victims)
    scene = scene.report(
        Struck(danger.name, amount, danger.damage_type, names, rolls=rolls), danger
    )
    for victim, protection in scene.visit.protection.get(str(ongoing), {}).items():
        if victim in victims and protection != "all":
            scene = shelter(scene, len(scene.action.blows) - 1, victim, protection)
    return scene


def within_reach(scene: Scene, blow: Blow) -> tuple[Character, ...]:
    """Those who took it, and anyone else inside whom the GM may give a share."""
    return tuple(
        one for one in scene.campaign.party if one.id in blow.shares or one in scene.present
    )


def protections(blow: Blow) -> dict[Protection, int]:
    return {"all": blow.amount, "half": blow.amount // 2, "none": 0}


def _blow(scene: Scene, index: int) -> Blow:
    if index not in range(len(scene.action.blows)):
        raise Refused("That damage has already been settled.", "S33")
    return scene.action.blows[index]


def shelter(scene: Scene, blow_index: int, character_id: str, protection: Protection) -> Scene:
    """Against an ongoing hazard, the choice holds for the rest of the visit (S33)."""
    blow = _blow(scene, blow_index)
    scene = protect(scene, blow_index, character_id, protections(blow)[protection])
    if not blow.ongoing:
        return scene
    known, hazard = scene.visit.protection, str(blow.ongoing)
    chosen = known.get(hazard, {}) | {character_id: protection}
    return scene.with_visit(replace(scene.visit, protection=known | {hazard: chosen}))


def protect(scene: Scene, blow_index: int, character_id: str, takes: int) -> Scene:
    """Say what one character really takes of a blow just dealt (S33)."""
    within("The damage taken", takes, 0, LARGEST_DAMAGE, "takes")
    blow, blows = _blow(scene, blow_index), list(scene.action.blows)
    victim = scene.campaign.character(character_id)
    damage = scene.visit.damage
    total = max(damage.get(victim.id, 0) - blow.shares.get(victim.id, 0), 0) + takes
    blows[blow_index] = replace(blow, shares=blow.shares | {victim.id: takes})
    action = replace(scene.action, blows=tuple(blows))
    scene = scene.with_visit(
        replace(scene.visit, damage=damage | {victim.id: total}, action=action)
    )
    return scene.with_events(Protected(victim.name, blow.source, takes))

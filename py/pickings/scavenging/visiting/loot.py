"""Turning item rolls into finds (S36 to S40)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from pickings.dice import Ask, Dice, Roll
from pickings.errors import Refused
from pickings.moves import Restriction, enforce
from pickings.scavenging.campaign.categories import JUNK
from pickings.scavenging.campaign.party import Character
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.catalogue import Draw, draw_cards, tables_for
from pickings.scavenging.goods.events import Found, Rerolled, count_of
from pickings.scavenging.goods.item import heap_of
from pickings.scavenging.goods.keeping import take_in
from pickings.scavenging.goods.stash import Lot, Stash
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.state import MOST_FINDS, Find
from pickings.scavenging.visiting.scene import Scene
from pickings.tables.starter import fitted
from pickings.tables.table import Table

SCRAP_DIE = 100
JUNK_DIE = 10


@dataclass(frozen=True)
class LootSources:
    """What rolling for loot needs from outside the rules."""

    dice: Dice
    find_table: Callable[[str], Table | None]
    new_id: Callable[[], str]
    finder: str = ""  # of any junk, where the GM names someone other than the searcher (S38)


def usual_finder(scene: Scene, place: Place) -> Character:
    """Whoever searched the place last, though another may since have picked a lock there (S38)."""
    searcher = scene.campaign.find(scene.location.place(place.id).state.searcher)
    return searcher or (*scene.team, *scene.present)[0]


def finder_matters(scene: Scene, place: Place) -> bool:
    """Whether a roll here can still give junk or scrap, and who finds it decides which."""
    junk = [one for one in place.ranges if one.category == JUNK]
    return (
        any(place.taken(one) < one.maximum for one in junk)
        and not scene.campaign.table_for(JUNK)
        and len({one.proficiencies for one in scene.present}) > 1
    )


def roll_items(
    scene: Scene, place: Place, categories: Sequence[str], sources: LootSources
) -> Scene:
    """Roll once for each category named, into the stash. The caller counts the rolls."""
    finder = scene.campaign.find(sources.finder) or usual_finder(scene, place)
    scene, finds = _roll(scene, place, categories, sources, finder)
    if scene.location.action and finds:
        scene = scene.with_action(replace(scene.action, found=(*scene.action.found, len(finds))))
    return _with_finds(scene, place, (*scene.location.place(place.id).state.finds, *finds))


def _roll(
    scene: Scene, place: Place, categories: Sequence[str], sources: LootSources, finder: Character
) -> tuple[Scene, list[Find]]:
    level, wanted = scene.level(place), _tables(scene, place, categories, sources)
    drawn = iter(draw_cards([w for w in wanted if w[1]], level, sources.dice, sources.find_table))
    sides = SCRAP_DIE if finder.proficiencies else JUNK_DIE
    heap = Ask("the scrap" if finder.proficiencies else "the junk", 1, sides)
    heaps = iter(sources.dice.roll(*(heap for _, tables in wanted if not tables)))
    stash, finds, events = scene.stash, [], []
    for category, tables in wanted:
        draw = next(drawn) if tables else _heap(next(heaps), finder)
        counts = []
        for card in draw.cards:
            stash, lot = take_in(stash, card, sources.new_id)
            if card.item.heap:
                stash = stash.with_lots(
                    [replace(lot, finder=finder.id, tools=finder.proficiencies)]
                )
            counts.append(count_of(lot.id, card))
        raised = level if any(table.adds_level for table in tables) else None
        events.append(Found(tuple(counts), category, raised, rolls=draw.rolls))
        finds.append(Find(tuple(count.lot for count in counts), category, scene.visit.number))
    return replace(scene, stash=stash).with_events(*events), finds


def _tables(
    scene: Scene, place: Place, categories: Sequence[str], sources: LootSources
) -> list[tuple[str, list[Table]]]:
    """Each roll's tables, with the things that suit the site and the campaign's wealth (S40)."""
    campaign, wealth = scene.campaign, scene.campaign.house.wealth_rows
    sites = [site for one in scene.location.way_to(place) if (site := one.kind_of_site)]
    tags, staple = (sites[-1].finds, sites[-1].staple) if sites else ((), "")
    # Real dice run an action again for each answer, and it must choose the same things each time.
    random = Random(f"{scene.location.id} {place.id} {scene.stash.next_place}")
    wanted = []
    for category in categories:
        tables = tables_for(campaign, category, sources.find_table)
        suited = [fitted(table, tags, staple, wealth, random) for table in tables]
        wanted.append((category, suited))
    return wanted


def _heap(roll: Roll, finder: Character) -> Draw:
    """Scrap is for the finder's first tool until they split it."""
    tools = dict.fromkeys(finder.proficiencies[:1], roll.value)
    return Draw((Card(heap_of("scrap" if tools else "junk"), roll.value, tools),), (roll,))


def _whereabouts(scene: Scene, lot_id: str) -> tuple[Place, Find]:
    for place in scene.location.places:
        for find in place.state.finds:
            if lot_id in find.lots:
                return place, find
    raise Refused("That item was not found here.")


def reroll_restriction(stash: Stash, find: Find) -> Restriction | None:
    """One roll must not pay twice."""
    if all(lot and not lot.spent for lot in map(stash.find, find.lots)):
        return None
    return Restriction("Some of this find has been sold or used, so it cannot be rolled again.")


def reroll(scene: Scene, lot_id: str, sources: LootSources) -> Scene:
    """All that the roll gave goes back, whoever has it. The new find takes its place."""
    place, old = _whereabouts(scene, lot_id)
    enforce(reroll_restriction(scene.stash, old))
    lots = [lot for lot in map(scene.stash.lot, old.lots) if lot.quantity]
    named = (scene.campaign.find(one) for one in (sources.finder, *(lot.finder for lot in lots)))
    finder = next(filter(None, named), None) or usual_finder(scene, place)
    stash = scene.stash.with_lots(replace(lot, shares=()) for lot in lots)
    undone = Rerolled(tuple(count_of(lot.id, lot.card) for lot in lots))
    scene = replace(scene, stash=stash).with_events(undone)
    scene, [new] = _roll(scene, place, [old.category], sources, finder)
    finds = (replace(new, visit=old.visit) if one is old else one for one in place.state.finds)
    return _with_finds(scene, place, tuple(finds))


def name_finder(scene: Scene, lot_id: str, sources: LootSources) -> Scene:
    """Scrap stays as rolled and is for the new finder's tools. Junk for scrap is another die."""
    lot, finder = scene.stash.lot(lot_id), scene.campaign.character(sources.finder)
    if not lot.item.heap:
        raise Refused("Only junk and scrap depend on who finds them.", "S38")
    enforce(reroll_restriction(scene.stash, _whereabouts(scene, lot_id)[1]))
    if bool(finder.proficiencies) != bool(lot.tools):
        return reroll(scene, lot_id, sources)
    return replace(scene, stash=scene.stash.with_lots([_found_by(lot, finder)]))


def _found_by(lot: Lot, finder: Character) -> Lot:
    tools = finder.proficiencies
    moved = replace(lot, shares=(), finder=finder.id, tools=tools)
    for share in lot.shares:
        tool = tools[0] if tools and share.tool not in tools else share.tool
        moved = moved.adding(share.quantity, share.holder, tool)
    return moved


def _with_finds(scene: Scene, place: Place, finds: tuple[Find, ...]) -> Scene:
    state = scene.location.place(place.id).state
    return scene.with_state(place, replace(state, finds=finds[-MOST_FINDS:]))

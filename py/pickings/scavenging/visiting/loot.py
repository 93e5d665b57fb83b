"""Turning item rolls into items (S36 to S39)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pickings.dice import Ask, Dice, Roll
from pickings.errors import Refused
from pickings.limits import LONGEST_NOTE
from pickings.scavenging.campaign.campaign import Campaign, why_no_table
from pickings.scavenging.campaign.categories import JUNK, category_name, slots
from pickings.scavenging.campaign.party import Character
from pickings.scavenging.campaign.stash import LARGEST_AMOUNT, Item, all_to_first, counted
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.state import MOST_FINDS, Find
from pickings.scavenging.visiting.scene import Scene
from pickings.tables.rolling import Drawn, draw
from pickings.tables.table import Row, Table

SCRAP_DIE = 100
JUNK_DIE = 10


@dataclass(frozen=True)
class LootSources:
    """What rolling for loot needs from outside the rules."""

    dice: Dice
    find_table: Callable[[str], Table | None]
    new_id: Callable[[], str]
    finder: str = ""  # of any junk, where the GM names someone other than the searcher (S38)


def _tables_for(
    campaign: Campaign, category: str, find_table: Callable[[str], Table | None]
) -> list[Table]:
    """Empty for junk, unless the GM has given it a table."""
    if category == JUNK and not campaign.table_for(JUNK):
        return []
    tables = []
    for slot in slots(category):
        table = find_table(campaign.table_for(slot))
        if table is None:
            raise Refused(f"{why_no_table(campaign, slot)} Choose one under Loot tables.", "S36")
        tables.append(table)
    return tables


def roll_items(
    scene: Scene, place: Place, categories: Sequence[str], sources: LootSources
) -> Scene:
    """Roll once for each category named, into the stash. The caller counts the rolls."""
    tables = [_tables_for(scene.campaign, one, sources.find_table) for one in categories]
    level = scene.level(place)
    wanted = [(table, level) for some in tables for table in some]
    drawn = iter(draw(wanted, sources.dice, sources.find_table))
    finder = scene.campaign.find(sources.finder) or (*scene.team, *scene.present)[0]
    sides = SCRAP_DIE if finder.proficiencies else JUNK_DIE
    heap = Ask("the scrap" if finder.proficiencies else "the junk", 1, sides)
    heaps = iter(sources.dice.roll(*(heap for some in tables if not some)))
    found: list[Item] = []
    for category, some in zip(categories, tables, strict=True):
        draws = [next(drawn) for _ in some]
        rolls = [roll for one in draws for roll in one.rolls] if draws else [next(heaps)]
        items = _items(draws, sources) if draws else [_heap(rolls[0], finder, sources)]
        found += (replace(item, category=category) for item in items)
        scene = scene.tell(
            "loot.raised" if any(table.adds_level for table in some) else "loot.found",
            *rolls,
            items=", ".join(map(counted, items)),
            category=category_name(category),
            level=level,
        )
    finds = (*scene.location.place(place.id).state.finds, *(_find(scene, item) for item in found))
    scene = _with_finds(scene, place, finds)
    return replace(scene, stash=scene.stash.with_items(*found))


def _find(scene: Scene, item: Item) -> Find:
    worth = float(min(item.worth, LARGEST_AMOUNT))
    return Find(item.id, item.name, item.category, item.quantity, worth, scene.visit.number)


def _heap(roll: Roll, finder: Character, sources: LootSources) -> Item:
    shares = all_to_first(finder.proficiencies, roll.value)
    name = "Scrap" if shares else "Junk"
    return Item(sources.new_id(), name, value=float(roll.value), shares=shares)


def _items(draws: list[Drawn], sources: LootSources) -> list[Item]:
    """A second draw is a self shield's model, which joins its brand in one item (S37)."""
    model = [result.row for later in draws[1:] for result in later.results[:1]]
    return [_item([result.row, *model], result.quantity, sources) for result in draws[0].results]


def _item(rows: list[Row], quantity: int, sources: LootSources) -> Item:
    values = [row.value for row in rows if row.value is not None]
    weights = [row.weight for row in rows if row.weight is not None]
    return Item(
        sources.new_id(),
        " ".join(row.name for row in rows),
        quantity,
        float(sum(values)) if values else None,
        float(sum(weights)) if weights else None,
        max((row.tech_level for row in rows if row.tech_level is not None), default=None),
        " ".join(row.description for row in rows if row.description)[:LONGEST_NOTE],
    )


def _whereabouts(scene: Scene, item_id: str) -> tuple[Place, Find]:
    for place in scene.location.places:
        for find in place.state.finds:
            if find.item == item_id:
                return place, find
    raise Refused("That item was not found here.")


def reroll(scene: Scene, item_id: str, sources: LootSources) -> Scene:
    place, find = _whereabouts(scene, item_id)
    old = scene.stash.item(item_id)
    others = tuple(one for one in place.state.finds if one is not find)
    scene = replace(_with_finds(scene, place, others), stash=scene.stash.without(item_id))
    scene = scene.tell("loot.rerolled", item=old.name)
    scene = roll_items(scene, place, [find.category], sources)
    # The new find takes the old one's place in the list, and belongs to the same visit.
    fresh = (one for one in scene.location.place(place.id).state.finds if one not in others)
    at = place.state.finds.index(find)
    finds = (*others[:at], *(replace(one, visit=find.visit) for one in fresh), *others[at:])
    return _with_finds(scene, place, finds)


def amend(scene: Scene, item: Item) -> Scene:
    """The GM's own version of a result, in the stash and in the place's memory alike."""
    place, find = _whereabouts(scene, item.id)
    amended = replace(_find(scene, item), category=find.category, visit=find.visit)
    finds = tuple(amended if one is find else one for one in place.state.finds)
    return replace(_with_finds(scene, place, finds), stash=scene.stash.with_items(item))


def _with_finds(scene: Scene, place: Place, finds: tuple[Find, ...]) -> Scene:
    state = scene.location.place(place.id).state
    return scene.with_state(place, replace(state, finds=finds[-MOST_FINDS:]))

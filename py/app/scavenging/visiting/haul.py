"""A location's finds as cards, and what the GM does with them on the spot."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from app.action_request import ActionRequest
from app.log import worded
from app.markdown import plain
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.scavenging.goods.cards import Face
from app.scavenging.goods.items import lot_address
from app.scavenging.goods.notes import blocks, card_line
from app.scavenging.goods.printing import print_view
from app.scavenging.goods.records import book
from app.scavenging.goods.tabletop import export_actor
from app.scavenging.goods.wording import credits_of
from app.scavenging.records import play_address
from app.scavenging.tabs import campaign_page
from app.scavenging.visiting.scenes import save_scene, scene_of
from app.tables.records import find_table
from app.ui.view import View
from app.ui.widgets import amount, plural
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.figures import duration
from pickings.scavenging.campaign.party import Character, tool_name
from pickings.scavenging.goods.cards import Card, as_known, total_worth
from pickings.scavenging.goods.keeping import hand_over, holder_name
from pickings.scavenging.goods.stash import Lot, lines_of
from pickings.scavenging.location.hauls import cards_of, lots_of, visit_finds
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.state import Find
from pickings.scavenging.visiting import loot
from pickings.scavenging.visiting.expedition import summary
from pickings.scavenging.visiting.scene import Scene

MOST_SHOWN = 24  # item rolls


class Shown(NamedTuple):
    lot: Lot
    face: Face
    holder: str | None  # None if several have some
    whereabouts: str  # said only where it is shared out or spent
    barred: str  # from being rolled again


class HaulView(View, template="scavenging/visiting/haul.html"):
    id: str
    campaign: Campaign
    cards: list[Shown]
    heading: str = ""
    unshown: int = 0
    printing: str = ""  # the address of the cards to print. With it come the other ways out.
    tally: str = ""


def _shown(scene: Scene, place: Place, find: Find, lot: Lot) -> Shown:
    campaign, held = scene.campaign, dict[str, int]()
    for line in reversed(lines_of([lot], campaign)):
        held[line.holder] = held.get(line.holder, 0) + line.quantity
    parts = [f"{holder_name(campaign, one) or 'Stash'} {n:,}" for one, n in held.items()]
    parts += [f"{lot.spent:,} sold or used" if held else "Sold or used"] if lot.spent else []
    link = lot_address(campaign, lot.id, location=scene.location.id, place=place.id)
    restriction = loot.reroll_restriction(scene.stash, find)
    return Shown(
        lot,
        Face(lot.card, link if held else ""),
        next(iter(held)) if len(held) == 1 else None,
        " · ".join(parts) if len(held) > 1 or lot.spent else "",
        restriction.reason if restriction else "",
    )


def _cards(scene: Scene, place: Place, finds: Sequence[Find]) -> list[Shown]:
    """The latest first, after any that are rare."""
    cards = [
        _shown(scene, place, find, lot)
        for find in finds[: -MOST_SHOWN - 1 : -1]
        for lot in lots_of(scene.stash, [find])
    ]
    return sorted(cards, key=lambda one: not one.face.card.rarity)


def _fresh(scene: Scene, place: Place) -> list[Sequence[Find]]:
    """What each move of the current action found here, the latest move first."""
    latest, finds = scene.location.action, place.state.finds
    moves: list[Sequence[Find]] = []
    for count in reversed(latest.found if latest and latest.place == place.id else ()):
        cut = max(len(finds) - count, 0)
        moves.append(finds[cut:])
        finds = finds[:cut]
    return moves


def has_fresh_haul(scene: Scene, place: Place) -> bool:
    return any(_fresh(scene, place))


def _printing(scene: Scene) -> str:
    return f"/scavenging/location/{scene.location.id}/haul"


def fresh_haul(scene: Scene, place: Place) -> HaulView | None:
    """What the current action has found."""
    moves = _fresh(scene, place)
    cards = [card for finds in moves for card in _cards(scene, place, finds)][:MOST_SHOWN]
    found = cards_of(scene.stash, (find for finds in moves for find in finds))
    tally = f"{plural(len(found), 'find')}, worth {credits_of(total_worth(found))}"
    view = HaulView("haul", scene.campaign, cards, unshown=len(found) - len(cards), tally=tally)
    return view if cards else None


def found_here(scene: Scene, place: Place) -> HaulView | None:
    """What was found before that, or before the visit whose summary is on show."""
    finds, fresh = place.state.finds, sum(map(len, _fresh(scene, place)))
    earlier = finds[: max(len(finds) - fresh, 0)]
    if over := scene.location.visit and scene.location.visit.ended:
        summed = set(map(id, visit_finds(scene.location)))
        earlier = tuple(find for find in finds if id(find) not in summed)
    cards = _cards(scene, place, earlier)
    if not (cards or fresh):
        return None
    heading = "This haul" if not cards else "Found earlier" if fresh or over else "Found here"
    printing = "" if over and visit_finds(scene.location) else _printing(scene)
    return HaulView("finds", scene.campaign, cards, heading, len(earlier) - MOST_SHOWN, printing)


def visit_haul(scene: Scene) -> HaulView | None:
    """All that the latest visit found."""
    finds = visit_finds(scene.location)
    cards = _cards(scene, scene.location.top, finds)
    view = HaulView("haul", scene.campaign, cards, "", len(finds) - MOST_SHOWN, _printing(scene))
    return view if cards else None


class FinderView(View, template="scavenging/visiting/finder.html"):
    party: Sequence[Character]
    finder: str
    searcher: str  # the name of the default finder, once there is one

    def gets(self, one: Character) -> str:
        tools = " or ".join(map(tool_name, one.proficiencies))
        return f"scrap for {tools}" if tools else "only junk"


def finder_choice(request: Request, scene: Scene, place: Place) -> FinderView | None:
    """Asked only where the answer changes what is found (S38)."""
    if not loot.finder_matters(scene, place):
        return None
    searcher = scene.campaign.find(place.state.searcher) if scene.action.hauling else None
    return FinderView(scene.present, request.form.get("finder"), searcher.name if searcher else "")


def loot_sources(request: ActionRequest) -> loot.LootSources:
    find = partial(find_table, request.records)
    return loot.LootSources(request.dice, find, request.new_id, request.form.get("finder"))


@action("scavenging.give_find", "Hand a find over")
def give_find(request: ActionRequest) -> None:
    scene = scene_of(request)
    lines = lines_of([scene.stash.lot(request.form.get("item"))], scene.campaign)
    book(request, *hand_over(scene.stash, scene.campaign, lines, request.form.get("holder")))


def _roll_again(
    request: ActionRequest, rule: Callable[[Scene, str, loot.LootSources], Scene]
) -> None:
    scene = scene_of(request)
    last = scene.action.result
    request.keep_dice(bool(last and last.roll and last.roll.typed))
    scene = rule(scene, request.form.get("item"), loot_sources(request))
    save_scene(request, scene)
    request.say(" ".join(worded(event) for event in scene.events[-1:]))


@action("scavenging.reroll_find", "Re-roll a find")
def reroll_find(request: ActionRequest) -> None:
    _roll_again(request, loot.reroll)


@action("scavenging.name_finder", "Change who found it")
def name_finder(request: ActionRequest) -> None:
    _roll_again(request, loot.name_finder)


def _haul(scene: Scene) -> list[Card]:
    """The latest visit's, or if that has found nothing, all that was ever found here."""
    every = (find for place in scene.location.places for find in place.state.finds)
    return cards_of(scene.stash, visit_finds(scene.location) or every)


@action("scavenging.copy_haul")
def copy_haul(request: ActionRequest) -> None:
    """For the group's chat, so it is the haul as the players know it."""
    scene = scene_of(request)
    visit, found = summary(scene.campaign, scene.location), _haul(scene)
    cards = [as_known(card, scene.campaign) for card in found]
    worth = f"{'at least ' * (cards != found)}{amount(total_worth(cards))} credits’ worth"
    costs = "\n".join(
        f"- {plain(tally.name)}: {tally.damage} damage, {plural(tally.ap, 'Action Point')}"
        for tally in visit.tallies
        if tally.damage or tally.ap
    )
    text = blocks(
        f"## Haul from {plain(scene.location.name)}",
        f"{duration(visit.seconds)} spent, and {worth} found.",
        "\n".join(map(card_line, cards)),
        costs and "**What it cost**",
        costs,
    )
    request.copy(text)


@action("scavenging.haul_foundry")
def export_haul(request: ActionRequest) -> None:
    scene = scene_of(request)
    export_actor(request, f"Haul from {scene.location.name}", "group", _haul(scene))


@screen("/scavenging/location/{location}/haul")
def haul_cards(request: Request) -> Page:
    scene = scene_of(request)
    view, here = print_view(request, scene.campaign, _haul(scene)), play_address(scene.location)
    title = "Cards to print"
    return campaign_page(request, scene.campaign, view, title, tab="Here", up=here, here=here)

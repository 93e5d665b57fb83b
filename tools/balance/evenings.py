"""One evening's play, by a party that always does the obvious thing."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random

from pickings.dice import Rolled
from pickings.scavenging.building.surprise import remembering, surprise
from pickings.scavenging.campaign.campaign import Campaign, new_campaign
from pickings.scavenging.campaign.sites.site import Site
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.stash import Stash
from pickings.scavenging.location.exposure import is_deadly
from pickings.scavenging.location.hauls import cards_of
from pickings.scavenging.location.place import Place
from pickings.scavenging.visiting.hazards import may_go_off
from pickings.scavenging.visiting.loot import LootSources
from pickings.scavenging.visiting.moves import Given, MoveName, VisitMove, moves
from pickings.scavenging.visiting.obstacle_checks import suggested_method
from pickings.scavenging.visiting.scene import Scene
from pickings.tables.starter import starter_table

LOCATIONS = 3
MOST_SEARCHES = 3  # of one place, before the party gives up on it
MOST_ATTEMPTS = 5  # on the obstacles of one place, before they find another way


@dataclass
class Evening:
    finds: list[tuple[Site, Card]] = field(default_factory=list)
    complications: int = 0
    damage: float = 0  # to each character, on average
    deadly: int = 0  # locations where one search would drop a typical character


def party_of_level(level: int) -> Campaign:
    campaign = new_campaign("balance", "Balance", map(str, count()).__next__)
    return replace(campaign, party=tuple(replace(one, level=level) for one in campaign.party))


def play_evenings(campaign: Campaign, number: int, seed: int) -> list[Evening]:
    random = Random(seed)
    sources = LootSources(Rolled(random), starter_table, map(str, count()).__next__)
    evenings, rested = [], campaign.party
    for _ in range(number):
        evening, campaign = Evening(), replace(campaign, party=rested)
        for _ in range(LOCATIONS):
            location = surprise(campaign, sources.new_id(), random)
            scene = Scene(remembering(campaign, location), location, Stash(campaign.id))
            evening.deadly += any(is_deadly(campaign, location, one) for one in location.places)
            for place in location.places:
                scene = _play_place(scene, place.id, sources, evening)
            evening.damage += sum(scene.visit.damage.values()) / len(campaign.party)
            campaign = scene.campaign
        evenings.append(evening)
    return evenings


def _play_place(scene: Scene, place_id: int, sources: LootSources, evening: Evening) -> Scene:
    made: Counter[MoveName] = Counter()
    while move := _next_move(scene, scene.location.place(place_id), Given(sources), made):
        made[move.name] += 1
        scene = replace(move.play(scene, sources.dice), events=())
    evening.complications += made["draw_complication"]
    place = scene.location.place(place_id)
    assert place.kind_of_site
    cards = cards_of(scene.stash, place.state.finds)
    evening.finds += ((place.kind_of_site, card) for card in cards)
    return scene


def _next_move(
    scene: Scene, place: Place, given: Given, made: Counter[MoveName]
) -> VisitMove | None:
    listed = moves(scene, place, given)

    def first(name: MoveName, *subject: object) -> VisitMove | None:
        fitting = (one for one in listed.named(name) if not subject or one.subject == subject)
        return next((one for one in fitting if not one.restriction), None)

    if scene.action.place == place.id and (dangers := may_go_off(scene)):
        return first("set_off", dangers[0].id)
    standing = [one for one in place.obstacles if not one.state.overcome]
    if standing and listed.stage in ("obstacle", "search", "spent"):
        obstacle = standing[0]
        attempt = first("attempt", obstacle.id, suggested_method(scene, obstacle))
        return (attempt if made["attempt"] < MOST_ATTEMPTS else None) or first("waive", obstacle.id)
    searching = not place.state.successes and made["search"] < MOST_SEARCHES
    obvious = {
        "halving": first("finish_attempt", ""),
        "entry": first("sneak"),
        "confrontation": first("settle", "gone"),
        "complication": first("draw_complication"),
        "haul": listed.find("extra_roll") or first("buy_roll") or first("finish_haul"),
        "claim": first("claim"),
        "search": first("search") if searching else None,
    }
    return obvious.get(listed.stage)

"""What was found at a location. A place keeps only ids: each find lives once, in the stash."""

from collections.abc import Iterable

from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.goods.cards import Card, as_known
from pickings.scavenging.goods.stash import Lot, Stash
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.state import Find


def visit_finds(location: Location) -> tuple[Find, ...]:
    """Those of the latest visit."""
    number = location.visit.number if location.visit else None
    return tuple(
        find for place in location.places for find in place.state.finds if find.visit == number
    )


def lots_of(stash: Stash, finds: Iterable[Find]) -> list[Lot]:
    lots = (stash.find(lot_id) or find.memory for find in finds for lot_id in find.lots)
    return [lot for lot in lots if lot and lot.quantity]


def cards_of(stash: Stash, finds: Iterable[Find]) -> list[Card]:
    return [lot.card for lot in lots_of(stash, finds)]


def seen_cards(campaign: Campaign, stash: Stash, finds: Iterable[Find]) -> tuple[Card, ...]:
    """As the players know them."""
    return tuple(as_known(card, campaign) for card in cards_of(stash, finds))

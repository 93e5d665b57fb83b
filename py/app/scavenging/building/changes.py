"""Saving what the builder changes, and saying whatever that could not keep."""

from collections.abc import Sequence

from app.action_request import ActionRequest
from app.request import Request
from app.scavenging.records import CAMPAIGN, location_of, place_of, save_location
from pickings.scavenging.building.losses import Piece, losses
from pickings.scavenging.building.rerolling import pinning_inner
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import category_name
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Obstacle

MOST_NAMED = 8


def edited_place(request: Request) -> tuple[Campaign, Location, Place]:
    campaign, location = location_of(request)
    return campaign, location, place_of(request, location)


def save_edit(request: ActionRequest, before: Location, after: Location) -> None:
    save_location(request, pinning_inner(before, after))


def save_place(request: ActionRequest, location: Location, place: Place) -> None:
    """For a change to one thing, which can cost nothing else."""
    save_edit(request, location, location.with_places(place))


def save_rebuilt(request: ActionRequest, before: Location, after: Location, done: str = "") -> None:
    save_edit(request, before, after)
    say_losses(request, [before], [after], done)


def say_losses(
    request: ActionRequest,
    before: Sequence[Location],
    after: Sequence[Location],
    done: str,
    meant: str = "",
) -> None:
    """`done` says what was asked for, and `meant` names what it was meant to remove."""
    lost = losses(request.need(CAMPAIGN, before[0].campaign).house, before, after)
    gone = [_named(one) for one in lost if one.what != "guard" and (one.name or None) != meant]
    if gone[MOST_NAMED:]:
        gone[MOST_NAMED:] = [f"and {len(gone) - MOST_NAMED} more"]
    obstacles = [one for location in after for place in location.places for one in place.obstacles]
    moved = {piece.name for piece in lost if piece.what == "guard"}
    sentences = (
        done,
        f"Gone: {', '.join(gone)}." if gone else "",
        *(_guarding(one) for one in obstacles if one.name in moved),
    )
    request.say(" ".join(filter(None, sentences)))


def _named(piece: Piece) -> str:
    category, figures = category_name(piece.category), "–".join(map(str, piece.figures))
    words = {
        "level": f"your own level of {figures}",
        "range": f"the {figures} set for {category}",
        "plunder": "the raiders’ plunder",
        "owed": f"what was owed of {category}",
    }
    return words.get(piece.what, piece.name)


def _guarding(obstacle: Obstacle) -> str:
    what = f"a roll of {category_name(obstacle.guards)}" if obstacle.guards else "the whole place"
    return f"{obstacle.name} now guards {what}."

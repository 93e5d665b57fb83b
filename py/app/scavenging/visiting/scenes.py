"""Loading and saving all that a move can change."""

from app.action_request import ActionRequest
from app.request import Request
from app.scavenging.goods.records import save_stash, stash_of
from app.scavenging.records import CAMPAIGN, location_of, save_location
from app.scavenging.visiting.arrivals import logged_at
from pickings.scavenging.visiting.scene import Scene


def scene_of(request: Request) -> Scene:
    campaign, location = location_of(request)
    return Scene(campaign, location, stash_of(request, campaign))


def save_scene(request: ActionRequest, scene: Scene) -> None:
    request.records.put(CAMPAIGN, scene.campaign)
    save_stash(request, scene.stash)
    save_location(request, scene.location)
    request.log(scene.campaign.id, logged_at(request, scene))

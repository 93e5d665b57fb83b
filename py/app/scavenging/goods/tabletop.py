"""Goods on their way out to Foundry."""

from collections.abc import Iterable

from app.action_request import ActionRequest
from app.routing import action
from app.scavenging.goods.records import goods_of
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.foundry import ActorType, as_actor
from pickings.scavenging.goods.purses import purses


def export_actor(
    request: ActionRequest, name: str, kind: ActorType, cards: Iterable[Card], credits: float = 0
) -> None:
    request.download(
        f"{name} foundry.json", as_actor(name, kind, cards, credits), "application/json"
    )
    request.say("In Foundry, make a new Actor and choose Import Data. It replaces that Actor.")


@action("scavenging.stash_foundry")
def export_stash(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    cards = (line.card for line in stash.lines(campaign))
    credits = sum(purses(stash, campaign).values())
    export_actor(request, f"{campaign.name}: the stash", "group", cards, credits)


@action("scavenging.pack_foundry")
def export_pack(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    who = campaign.character(request.form.get("character"))
    cards = (line.card for line in stash.lines(campaign) if line.holder == who.id)
    export_actor(
        request, f"{who.name}’s goods", "character", cards, purses(stash, campaign)[who.id]
    )

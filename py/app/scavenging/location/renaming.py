"""Renaming a campaign's own category, wherever it is used."""

from app.action_request import ActionRequest
from app.routing import action
from app.scavenging.goods.records import goods_of, save_stash
from app.scavenging.goods.traders import TRADER
from app.scavenging.records import CAMPAIGN, LOCATION
from pickings.scavenging.campaign.own_categories import Renaming, rename_category
from pickings.scavenging.goods.renaming import renamed_stash, renamed_trader
from pickings.scavenging.location.renaming import renamed_location


@action("scavenging.rename_category", "Rename a category")
def rename(request: ActionRequest) -> None:
    (campaign, stash), form, records = goods_of(request), request.form, request.records
    of_items = form.flag("of_items")
    renaming = Renaming(form.raw("old"), form.name(), of_items)
    records.put(CAMPAIGN, rename_category(campaign, renaming))
    save_stash(request, renamed_stash(stash, renaming))
    for head in records.heads(TRADER, campaign.id):
        if trader := records.get(TRADER, head.id):
            records.put(TRADER, renamed_trader(trader, renaming))
    for head in records.heads(LOCATION, campaign.id):
        if location := records.get(LOCATION, head.id):
            records.put(LOCATION, renamed_location(location, renaming))
    request.go(request.link(**{"slot" if of_items else "category": renaming.new}))
    request.say(f"Renamed to {renaming.new}, wherever it is used.")

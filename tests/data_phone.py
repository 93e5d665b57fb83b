"""Small changes to a phone's data, through its own screens."""

import json

from phone import Phone

from app.scavenging.goods.records import stash_of
from app.scavenging.records import CAMPAIGN, LOCATION
from app.skirmish.records import CREW
from tools.memory import Memory


def crew_of(phone):
    head = next(head for head in phone.records.heads(CREW) if not head.about["models"])
    return phone.records.get(CREW, head.id)


def campaign_of(phone):
    return phone.records.get(CAMPAIGN, *phone.records.ids(CAMPAIGN))


def rename(phone, name):
    return phone.open(f"/skirmish/crew/{crew_of(phone).id}").tap("Save the crew", name=name)


def with_location(phone):
    phone.open("/scavenging").send("scavenging.surprise", quiet=1)
    return phone.records.get(LOCATION, phone.address.split("/")[3])


def add_goods(phone, *names):
    for name in names:
        phone.open(f"/scavenging/campaign/{campaign_of(phone).id}/stash")
        phone.tap("Add to the stash", name=name)
    return phone


def goods_of(phone):
    return sorted(lot.item.name for lot in stash_of(phone, campaign_of(phone)).lots())


def twin(phone, seconds_later=60):
    """Another device that holds the same."""
    other = Phone(Memory(phone.storage.texts), seed=phone.random.randrange(10**6))
    other.now = phone.now + seconds_later
    return other


def previewed(phone, backup):
    return phone.open("/data").tap("Preview", text=json.dumps(backup))


def hand_over(phone):
    """Do as the shell does once a file has left the page, and give the file."""
    [effect] = phone.effects
    phone.send(effect["after"])
    return effect["text"]

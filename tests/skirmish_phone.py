"""The skirmish game on a `Phone`."""

from app.skirmish.records import CREW, GAME


def stock(phone, kind, *records):
    for record in records:
        phone.records.put(kind, record)
    phone.app.disk.commit(phone.records.draft)
    phone.records.draft = {}


def setting_up(phone, *crews):
    stock(phone, CREW, *crews)
    second = crews[1].id if crews[1:] else ""
    return phone.open("/skirmish/games").tap("Set up the Game", first=crews[0].id, second=second)


def started(phone, *crews):
    return setting_up(phone, *crews).tap("Start the Game")


def game(phone):
    return phone.records.get(GAME, phone.address.split("/")[3])


def crew(phone, crew_id=None):
    return phone.records.get(CREW, crew_id or phone.address.split("/")[3])

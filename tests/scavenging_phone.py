"""Setting a scavenging scene on the phone, through the app's own screens."""

from app.scavenging.goods.records import stash_of
from app.scavenging.records import CAMPAIGN, LOCATION


def build(phone, name="Garage", category="industry", scale="small", degree="mostly"):
    """Ends in the builder. The starting party is four characters of level 3, at Generous DCs."""
    phone.open("/scavenging").send("scavenging.dcs", preset="generous")
    phone.tap("Build a location").fill("name", name=name)
    phone.fill("shape", category=category, scale=scale, degree=degree)
    assert not phone.problem, phone.problem
    return phone


def add(phone, kind, /, **fields):
    phone.tap(f"Add: {kind}")
    if fields:
        phone.press(editing(phone), **fields)
        assert not phone.problem, phone.problem
    return phone


def editing(phone):
    return next(form for form in phone.page.all("form") if form.get("id").startswith("edit-"))


def unfold(phone, problem):
    return phone.tap(problem, within="contents")


def total(phone, number):
    return phone.tap("Use this total", total=number)


def says(phone, element_id):
    return phone.element(element_id).text


def campaign(phone):
    [head] = phone.records.heads(CAMPAIGN)
    return phone.records.get(CAMPAIGN, head.id)


def location(phone):
    return phone.records.get(LOCATION, phone.address.split("/")[3])


def stash(phone):
    return stash_of(phone, campaign(phone))


def items(phone):
    """Of each lot that the party still has some of."""
    return tuple(lot.item for lot in stash(phone).lots() if lot.shares)


def tab(phone, label):
    return phone.tap(label, within="tabs")

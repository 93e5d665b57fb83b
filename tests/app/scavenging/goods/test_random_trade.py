"""In random play the party owns what the log says it came by, and Undo restores it exactly."""

from collections import Counter
from random import Random

import pytest
from monkey import Monkey
from scavenging_phone import build, campaign, stash, tab

from app import log
from app.scavenging.goods.traders import TRADER
from pickings.scavenging.goods import events
from pickings.scavenging.goods.purses import purses


def logged(phone):
    """Credits, junk, scrap and items, from the log alone."""
    owned = Counter()

    def count(goods, sign):
        for one in goods:
            owned[one.heap or "items"] += sign * one.quantity

    for line in log.newest_first(phone.records, campaign(phone).id):
        match event := line.event:
            case events.Found() | events.Added():
                count(event.goods, 1)
            case events.Rerolled() | events.Spent():
                count(event.goods, -1)
            case events.Recounted(goods=[was]):
                owned[was.heap or "items"] += event.quantity - was.quantity
            case events.Made():
                count(event.goods, 1)
                owned["scrap"] -= event.scrap
            case events.Dealt():
                count(event.goods, -1)
                count(event.bought, 1)
                owned["credits"] += event.received - event.paid
            case events.PurseSet():
                owned["credits"] += event.now - event.was
    return {name: round(n, 2) for name, n in owned.items() if round(n, 2)}


def owned(phone):
    held = Counter(credits=sum(purses(stash(phone), campaign(phone)).values()))
    for line in stash(phone).lines(campaign(phone)):
        held[line.item.heap or "items"] += line.quantity
    return {name: round(n, 2) for name, n in held.items() if n}


def everything(phone):
    traders = [phone.records.get(TRADER, one) for one in sorted(phone.records.ids(TRADER))]
    return list(stash(phone).lots()), purses(stash(phone), campaign(phone)), traders


def errands(phone, random):
    """The way to each screen on which goods change hands, and what is done there first."""

    def search():
        build(phone, category="residential", degree="untouched").tap("Play")
        finder = random.choice(campaign(phone).party).id
        phone.send("scavenging.search", stated=1, total=25, finder=finder)
        phone.send("scavenging.extra_roll", finder=finder)

    def some_lines():
        lines = stash(phone).lines(campaign(phone))
        return [line.id for line in random.sample(lines, min(2, len(lines)))]

    def at_stash():
        return tab(phone.open("/scavenging"), "Stash")

    def trade():
        at_stash().tap("Trade").fill("basket", sell=some_lines(), buy=random.randint(1, 16))

    def line():
        if links := at_stash().element("picking").all("a"):
            phone.press(random.choice(links))

    def pick():
        at_stash().fill("picking", pick=some_lines())

    return [
        (search, "Re-roll ", {}),
        (lambda: at_stash().tap("Make"), "Make for", {}),
        (pick, "Hand to Moth", {}),
        (trade, "Deal", {}),
        (line, "Save", {"quantity": 30}),
        (line, "Use up", {}),
        (at_stash, "Split", {}),
    ]


class Shopper(Monkey):
    """Stays on the screen that it is put on."""

    def _move(self, control):
        move = super()._move(control)
        about_goods = isinstance(move, str) and move.startswith("scavenging.")
        return move if about_goods and "real_dice" not in control.get("data-do") else None


def check(phone, before):
    if phone.keypad:
        phone.tap("rest")
    assert owned(phone) == pytest.approx(logged(phone))
    if (after := everything(phone)) != before:
        address = phone.address
        assert everything(phone.undo()) == before
        assert everything(phone.redo()) == after
        phone.open(address)
    return after


def test_goods_always_equal_the_log_and_undo_restores_them(phone):
    random, shopper = Random(3), Shopper(phone, 3)
    for go, name, typed in errands(phone, random) * 4:
        go()
        state = everything(phone)
        if controls := [one for one in phone.controls() if one.name.startswith(name)]:
            state = check(phone.press(random.choice(controls), **typed), state)
        for _ in range(2):
            state = check(shopper.step(), state)
    kinds = {type(line.event) for line in log.newest_first(phone.records, campaign(phone).id)}
    assert kinds >= {
        events.Dealt,
        events.Made,
        events.Handed,
        events.Spent,
        events.Recounted,
        events.Rerolled,
    }


def test_a_phone_draws_only_what_is_ticked_of_the_side_it_hides(phone):
    phone.device["wide"] = False
    build(phone, category="residential", degree="untouched").tap("Play")
    phone.send("scavenging.search", stated=1, total=25)
    first, *_ = stash(phone).lines(campaign(phone))
    tab(phone, "Stash").tap("Trade").fill("basket", sell=[first.id])
    assert not phone.element("buy-side").all("input")
    phone.fill("basket", side="buy")
    ticks = [one for one in phone.element("sell-side").all("input") if one.get("name") == "sell"]
    assert [one.get("value") for one in ticks] == [first.id]
    assert "sold" in phone.tap("Deal").said

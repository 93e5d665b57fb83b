"""The stash's lots and lines, purses, trade (S44) and making (S43)."""

import csv
import io
from dataclasses import replace
from itertools import count
from random import Random

import pytest
from scavenging_scenes import CAMPAIGN, campaign_with, one_row_table

from pickings.errors import Invalid, Refused
from pickings.scavenging.goods import keeping, making, purses, trade, traders
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.item import Item, heap_of
from pickings.scavenging.goods.spreadsheet import stash_csv
from pickings.scavenging.goods.stash import Stash, joined
from pickings.scavenging.goods.trade import Basket
from pickings.scavenging.goods.traders import Trader

BOLT, LAMP = Item("Bolt", value=2.5, weight=0.1), Item("Lamp", value=40)
new_id = map("{:04}".format, count()).__next__


def scrap(**tools):
    return Card(heap_of("scrap"), sum(tools.values()), tools)


def holding(*cards, credits=0):
    stash = purses.credited(Stash("c"), CAMPAIGN, {"": credits})
    for card in cards:
        stash, _ = keeping.add(stash, card, new_id)
    return stash


def lines(stash):
    return stash.lines(CAMPAIGN)


def ledger(stash):
    return sorted((one.item.title, one.holder or one.tool, one.quantity) for one in lines(stash))


def give(stash, quantity, to):
    line = next(one for one in lines(stash) if not one.holder)
    return keeping.hand_over(stash, CAMPAIGN, [keeping.some_of(line, quantity)], to)[0]


def test_the_lines_at_hand_are_the_first_of_all_and_the_junk():
    random = Random(1)
    kinds = [Item(f"Thing {n}", category="junk" if n < 3 else "") for n in range(90)]
    stash = give(holding(*(Card(random.choice(kinds), 3) for _ in range(300))), 1, "bo")
    few = stash.lines(CAMPAIGN, stash.at_hand(21))
    assert few[:21] == lines(stash)[:21]
    assert trade.junk_among(few) == trade.junk_among(lines(stash)) != []
    assert len(few) < len(lines(stash))


def test_identical_stacks_are_one_line_for_each_holder():
    stash = give(give(holding(Card(BOLT, 5), Card(BOLT, 4)), 4, "bo"), 2, "bo")
    assert ledger(stash) == [("Bolt", "", 3), ("Bolt", "bo", 6)]
    assert [lot.quantity for lot in stash.lots()] == [5, 4]
    assert [one.quantity for one in stash.lines(CAMPAIGN.without_character("bo"))] == [9]
    with pytest.raises(Invalid, match="more than the 3 held"):
        give(stash, 4, "ada")


def test_junk_and_scrap_add_up_in_one_line_for_each_tool():
    junk = [Card(heap_of("junk"), n) for n in (3, 7)]
    stash = holding(scrap(loom=30), *junk, scrap(kiln=5, loom=12))
    assert ledger(stash) == [("Junk", "", 10), ("Scrap", "kiln", 5), ("Scrap", "loom", 42)]


def test_a_new_value_for_split_scrap_keeps_its_proportions():
    stash = holding(scrap(loom=20, kiln=40))
    [lot] = keeping.recount(stash, lines(stash), 100)[0].lots()
    assert lot.by_tool == {"loom": 33, "kiln": 67}


def test_a_lower_count_comes_off_the_newest_finds():
    stash = holding(Card(BOLT, 5), Card(BOLT, 4))
    assert [lot.quantity for lot in keeping.recount(stash, lines(stash), 3)[0].lots()] == [3, 0]


def test_a_new_lot_reads_and_writes_only_the_last_page():
    full = holding(*(Card(Item(f"Can {n}")) for n in range(130)))
    pages, read = {page.id: page for page in full.changed.values()}, set()
    stash = Stash("c", full.numbers, lambda name: read.add(name) or pages.get(name))
    stash, _ = keeping.add(stash, Card(LAMP), new_id)
    assert (read, list(stash.changed)) == ({"c.4"}, [4])
    assert len(lines(stash)) == 131


def test_merging_keeps_both_devices_finds_and_brings_back_nothing_sold():
    before = holding(Card(LAMP))
    here = keeping.spend(before, lines(before), "used")[0]
    there = keeping.add(before, Card(BOLT), new_id)[0]
    assert ledger(here.with_pages({1: joined(here.page(1), there.page(1))})) == [("Bolt", "", 1)]


def test_credits_split_in_equal_whole_shares_and_the_odd_ones_stay():
    stash, _ = purses.split_credits(holding(credits=101.5), CAMPAIGN)
    assert purses.purses(stash, CAMPAIGN) == {"": 2.5, "ada": 33, "bo": 33, "cy": 33}
    assert purses.purses(stash, CAMPAIGN.without_character("bo"))[""] == 35.5
    with pytest.raises(Refused, match="one credit each"):
        purses.split_credits(stash, CAMPAIGN)
    with pytest.raises(Invalid, match="Ada’s purse is 7 credits short"):
        purses.pay(stash, CAMPAIGN, "ada", "bo", 40)


SHOP = traders.stocked(Trader("t", "c", "Hollow"), [Card(LAMP, 3)], rolled=True)


def test_s44_a_trader_buys_at_half_and_sells_at_full_and_keeps_what_was_sold():
    stash = holding(Card(BOLT, 10), credits=75)
    sale = trade.sale_of(CAMPAIGN, lines(stash)[0], 6)
    basket = Basket((sale,), (trade.purchase_of(CAMPAIGN, SHOP.wares[0], 2),))
    assert (basket.received, basket.paid, basket.balance) == (7.5, 80, -72.5)
    stash, shop, _ = trade.deal(stash, CAMPAIGN, SHOP, basket, new_id)
    assert ledger(stash) == [("Bolt", "", 4), ("Lamp", "", 2)]
    assert purses.purses(stash, CAMPAIGN)[""] == 2.5
    assert [ware.card for ware in shop.wares] == [Card(LAMP, 1), Card(BOLT, 6)]
    restocked = traders.restock(shop, CAMPAIGN, one_row_table, Random(1))
    assert [ware.card for ware in restocked.wares if not ware.rolled] == [Card(BOLT, 6)]
    assert sum(ware.rolled for ware in restocked.wares) == 16


def test_s44_the_gm_prices_a_line_a_ware_or_the_whole_campaign():
    [line], [ware] = lines(holding(Card(LAMP))), SHOP.wares
    dear = campaign_with(trader_buys=25, trader_sells=150)
    assert (trade.sale_of(dear, line).price, trade.purchase_of(dear, ware).price) == (10, 60)
    assert trade.sale_of(dear, line, price=0).price == 0
    assert trade.purchase_of(dear, replace(ware, price=7), 3).price == 21
    with pytest.raises(Invalid, match="price"):
        trade.sale_of(dear, line, price=-1)
    with pytest.raises(Invalid, match="only 3"):
        trade.purchase_of(dear, ware, 4)


def test_a_deal_needs_a_purse_that_can_pay():
    basket = Basket((), (trade.purchase_of(CAMPAIGN, SHOP.wares[0]),), "bo")
    with pytest.raises(Invalid, match="Bo’s purse is 40 credits short"):
        trade.deal(holding(credits=500), CAMPAIGN, SHOP, basket, new_id)


def test_s43_making_costs_the_value_in_that_tools_scrap_whoever_carries_it():
    stash = give(holding(scrap(kiln=90), scrap(loom=50)), 30, "bo")
    made, _ = making.make(stash, CAMPAIGN, Card(LAMP), "loom", new_id)
    assert ledger(made) == [("Lamp", "", 1), ("Scrap", "bo", 10), ("Scrap", "kiln", 90)]
    assert making.make(made, CAMPAIGN, Card(BOLT, 3), "loom", new_id)[1].scrap == 8
    with pytest.raises(Invalid, match="30 short"):
        making.make(made, CAMPAIGN, Card(LAMP), "loom", new_id)


@pytest.mark.parametrize("separator", ",;")
def test_a_name_in_the_csv_never_becomes_a_formula(separator):
    cards = Card(BOLT, 10), Card(Item("=1+1", notes="@SUM(A1)")), Card(Item("Rope;=1+1;x"))
    text = stash_csv(holding(*cards), CAMPAIGN)
    assert list(csv.reader(io.StringIO(text)))[1] == [
        "Bolt",
        "10",
        "2.5",
        "0.1",
        "",
        "",
        "Stash",
        "",
    ]
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "@"))]

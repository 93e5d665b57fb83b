"""Finds, the stash, trade, making and a character's page, through their screens."""

import json
import re

import pytest
from phone import Phone
from scavenging_phone import build, campaign, items, says, stash, tab, total

from app import links
from app.scavenging.goods.records import STASH
from pickings.scavenging.goods.purses import purses
from tools.places import ROOT


def lines(phone):
    return stash(phone).lines(campaign(phone))


def held(phone):
    names = {"": ""} | {one.id: one.name for one in campaign(phone).party}
    return sorted((one.item.title, names[one.holder], one.quantity) for one in lines(phone))


def line(phone, name):
    return next(one.id for one in lines(phone) if one.item.title == name)


def credits(phone):
    return list(purses(stash(phone), campaign(phone)).values())


@pytest.fixture
def stocked(phone):
    tab(phone.open("/scavenging"), "Stash").fill("purse", credits="100")
    for name, quantity, value, category in (
        ("Rations", 10, "2,5", "utilities"),
        ("Café sign", 1, 40, "junk"),
        ("Axe", 2, 30, "melee-weapons"),
        ("Lamp", 1, 8, "utilities"),
    ):
        phone.tap("Add to the stash", name=name, quantity=quantity, value=value, category=category)
    return phone


@pytest.fixture
def hauled(phone):
    """One Heavy Weapon, which the GM has made four Bolts, and some Ammunition."""
    total(build(phone).tap("Play"), 15)
    phone.tap(items(phone)[0].name).tap("Save", name="Bolt", quantity=4, value=7, notes="Sharp.")
    return phone.tap("Back to the finds")


def copied_haul(phone):
    text = tab(phone, "Here").tap("Copy haul").effects[0]["text"]
    claimed = float(re.search(r"([\d,.]+) credits’ worth", text)[1].replace(",", ""))
    assert claimed == pytest.approx(
        sum(float(n.replace(",", "")) for n in re.findall(r": ([\d,.]+) cr", text))
    )
    return text


def test_a_find_edited_in_the_stash_is_the_same_in_the_haul_and_for_the_players(hauled):
    tab(hauled, "Stash").tap("Bolt").tap("Moth", count=3).tap("Save", name="Quarrel", value=500)
    assert "**Quarrel ×4**: 2,000 credits" in copied_haul(hauled)
    assert "Stash 1 · Moth 3" in hauled.text
    assert "Quarrel ×4" in hauled.tap("Player view").text
    assert "Bolt" not in hauled.text


def test_a_re_roll_takes_back_what_was_handed_over_and_is_barred_once_some_is_sold(hauled):
    hauled.tap("Bolt").tap("Moth", count=3).tap("Back to the finds").tap("Re-roll Bolt")
    assert "Bolt" not in [name for name, *_ in held(hauled)]
    hauled.undo().tap("Bolt").tap("Sell").tap("Back to the finds")
    assert "sold or used" in hauled.refused("Re-roll Bolt")
    assert "**Bolt ×4**" in copied_haul(hauled)


def test_a_cleared_quantity_stays_as_it_was(stocked):
    assert ("Rations", "", 10) in held(stocked.tap("Rations").tap("Save", quantity=""))


def test_scrap_is_split_revalued_and_given_to_another_finder(phone):
    build(phone, category="residential", degree="untouched").tap("Play")
    total(phone, 5).will_roll(60).tap("Junk or Scraps")
    *_, lot = stash(phone).lots()
    phone.fill(f"finder-{lot.id}", finder=campaign(phone).party[2].id).tap("Scrap for Engineering")
    assert "add up to 50" in phone.refused("Split the 60", shares=["25", "25"])
    phone.tap("Split the 60", shares=["20", "40"]).tap("Save", quantity=90)
    assert "30 for Engineering Kit, 60 for Gunsmith’s Tools" in phone.tap("Back to the finds").text


def shown(phone):
    return [
        box.get("aria-label")[5:]
        for box in phone.element("stash").all("input")
        if box.get("type") == "checkbox"
    ]


def test_the_stash_sorts_filters_and_searches(stocked):
    assert shown(stocked.fill("filter", sort="worth")) == [
        "Axe ×2",
        "Café sign",
        "Rations ×10",
        "Lamp",
    ]
    assert shown(stocked.fill("filter", sort="name", category="utilities")) == [
        "Lamp",
        "Rations ×10",
    ]
    assert shown(stocked.fill("filter", category="all", q="cafe")) == ["Café sign"]
    assert shown(stocked.fill("filter", q="", whose=campaign(stocked).party[0].id)) == []


def test_picked_lines_are_handed_over_sold_or_dropped_at_once(stocked):
    def pick(*names):
        return stocked.fill("picking", pick=[line(stocked, name) for name in names])

    pick("Axe", "Lamp").tap("Hand to Brick")
    pick("Axe", "Rations").tap("Sell for 42.5")
    assert (held(stocked), credits(stocked)[0]) == (
        [("Café sign", "", 1), ("Lamp", "Brick", 1)],
        142.5,
    )
    assert held(pick("Lamp", "Café sign").tap("Drop")) == []
    assert len(held(stocked.undo())) == 2


def test_one_tap_sells_the_junk_and_another_splits_the_credits(stocked):
    assert credits(stocked.tap("Sell all junk for 20").tap("Split")) == [0, 30, 30, 30, 30]


@pytest.fixture
def basket(stocked):
    stocked.tap("Trade").tap("Edit stock").tap(
        "Add to the stock", name="Rope", value=50, quantity=5
    )
    stocked.tap("Back to trading").fill("basket", q="rope")
    rope = stocked.element("buy-side").all("input")[-1].get("value")
    stocked.fill("basket", q="", buy=rope)
    return stocked.fill("basket", sell=line(stocked, "Axe")), rope, line(stocked, "Axe")


def test_a_deal_has_a_running_balance_and_is_one_step_and_one_entry(basket):
    phone, rope, axe = basket
    before = held(phone), credits(phone)
    phone.fill("basket", **{f"count-{rope}": 2, f"price-{axe}": 45})
    assert "Selling 1 for 45, buying 1 for 100. That leaves 45." in says(phone, "balance")
    phone.tap("Deal: −55").fill("basket", q="axe")
    assert "Axe ×2" in says(phone, "buy-side")
    assert (("Rope", "", 2) in held(phone), credits(phone)[0]) == (True, 45)
    entry = "On the road, the party sold Axe ×2 for 45 credits, and bought Rope ×2 for 100 credits."
    assert tab(phone, "Log").element("log").all("li")[0].text == entry
    assert (held(phone.undo()), credits(phone)) == before


@pytest.mark.parametrize(
    ("field", "typed", "message", "beside"),
    [
        ("price-{axe}", "-5", "cannot be negative", "price-{axe}"),
        ("count-{axe}", "3", "more than the 2 held", "count-{axe}"),
        ("count-{rope}", "6", "only 5", "count-{rope}"),
        ("count-{rope}", "3", "20 credits short", "purse"),
    ],
)
def test_a_bad_basket_gets_a_message_beside_the_field(basket, field, typed, message, beside):
    phone, rope, axe = basket
    before = phone.storage.entries()
    assert message in phone.fill("basket", **{field.format(axe=axe, rope=rope): typed}).text
    assert message in phone.refused("Deal")
    assert phone.problem["field"] == beside.format(axe=axe, rope=rope)
    assert phone.storage.entries() == before


def test_each_settlement_has_its_own_stock_which_outlasts_it(stocked):
    tab(stocked, "Setup").tap("Add", within="settlements", name="Hollow")
    tab(stocked, "Stash").tap("Sell all junk").tap("Trade")
    assert says(stocked.tap("Edit stock").tap("Restock"), "stock").count("Asks") == 17
    assert "Café sign" not in stocked.tap("Back to trading").fill("where", at="").text
    tab(stocked, "Setup").tap("Remove Hollow")
    assert "Café sign" in tab(stocked, "Stash").tap("Trade").fill("where", at="Hollow").text


def test_making_shows_what_is_in_reach_and_how_far_off_the_rest_is(phone):
    build(phone, category="residential", degree="untouched").tap("Play")
    tab(total(phone, 5), "Stash").tap("Scrap").tap("Save", quantity=25)
    tab(phone, "Stash").tap("Make")
    phone.fill("making", q="tyre-tread jerkin")
    assert "5 more" in says(phone, "not-yet")
    phone.fill("making", q="stair-carpet poncho").tap("Make for 10")
    assert "5 short" in phone.refused("Make it", name="Sling", value=20)
    phone.tap("Make it", name="Sling", value=4, quantity=3)
    assert {("Scrap", "", 3), ("Sling", "", 3), ("Stair-carpet poncho", "", 1)} <= set(held(phone))


def link_of(phone):
    return phone.find("Copy link").get("data-text").partition("#")[2]


@pytest.mark.parametrize(
    ("mark", "known", "secrets"),
    [
        ("unidentified", "Unidentified find ×4", ("Bolt", "Sharp", "7777", "31,108")),
        ("worth_hidden", "Bolt ×4 Sharp.", ("7777", "31,108", "Jackpot")),
    ],
)
def test_what_the_gm_hides_reaches_no_view_link_print_or_recap(hauled, mark, known, secrets):
    hauled.tap("Bolt").tap("Save", value=7777).tap("Wren").fill("veil", **{mark: "1"})
    addresses = [link_of(tab(hauled, "Here").tap("Player view"))]
    addresses.append(link_of(tab(hauled, "Party").tap("Goods and purse of Wren")))
    texts = [Phone(seed=5).open(address).text for address in addresses]
    texts.append(says(hauled.tap("Print as cards"), "screen"))
    texts.append(says(tab(hauled, "Log").tap("Recap"), "screen"))
    assert all(known in text for text in texts)
    texts += [json.dumps(links.unpack(address.rpartition("/")[2])) for address in addresses]
    assert [secret for secret in secrets for text in texts if secret in text] == []


def test_the_stash_a_haul_and_a_characters_goods_export_for_foundry(hauled):
    def names():
        actor = json.loads(hauled.tap("Export for Foundry").effects[0]["text"])
        return actor["type"], {item["name"] for item in actor["items"]}

    everything = ("group", {item.name for item in items(hauled)})
    assert names() == everything
    tab(hauled, "Stash")
    assert names() == everything
    tab(hauled.tap("Bolt").tap("Moth"), "Party").tap("Goods and purse of Moth")
    assert names() == ("character", {"Bolt"})


def test_a_full_stash_of_format_1_opens_whole_and_stops_no_search():
    backup = json.loads((ROOT / "tests/fixtures/backup-v1.json").read_text())
    [old] = [one["data"] for one in backup["records"] if one["kind"] == "stash"]
    shares = {"Engineering Kit": 25, "Loom": 35}
    old["items"] = [{"id": f"i{n}", "name": f"Can {n}", "value": 2} for n in range(1_998)]
    old["items"].append(
        {"id": "s", "name": "Scrap", "category": "junk", "value": 60, "shares": shares}
    )
    old["items"].append({"id": "j", "name": "Junk", "category": "junk", "value": 4})
    old["credits"] = 12.5
    phone = tab(Phone().take_in(json.dumps(backup), "Replace").open("/scavenging"), "Stash")
    assert "12.5 credits Goods worth 4,060" in says(phone, "stash")
    assert shown(phone)[:3] == ["Junk", "Scrap for Loom", "Scrap for Engineering Kit"]
    assert len(shown(phone)) == 30
    first_page = phone.records.get(STASH, old["id"])
    total(build(phone).tap("Play"), 15)
    assert len(items(phone)) == 2_002
    assert phone.records.get(STASH, old["id"]) == first_page


def test_a_copied_haul_keeps_back_what_the_gm_has_hidden(hauled):
    hauled.tap("Bolt").fill("veil", unidentified=1)
    text = copied_haul(hauled)
    assert "Unidentified find ×4" in text
    assert "at least" in text
    assert "Bolt" not in text
    assert "Sharp" not in text

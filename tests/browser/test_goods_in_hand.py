"""A find from the search to a player's hand, the trader, the workbench and the recap."""

from playwright.sync_api import expect


def test_a_find_goes_all_the_way(new_player):
    gm = new_player(permissions=["clipboard-read", "clipboard-write"]).open()
    page = gm.page
    gm.tap("Scavenging").tap("Build a location").tap("Residential").tap("Small").tap("Untouched")
    gm.tap("Play").tap("With my dice: Search")
    page.locator("dialog[open] input").first.fill("20")
    gm.tap("Enter").tap("rest")
    expect(page.locator(".find .colour").first).to_be_in_viewport(ratio=1)
    gm.tap("Choose for us")

    card = page.locator(".find", has=page.locator("select[name=holder]")).first
    name, colour = (card.locator(part).inner_text() for part in (".name a", ".colour"))
    card.locator("select").select_option(label="Moth")
    gm.tap("Party", "#tabs").tap("Goods and purse of Moth")
    player = new_player()
    player.page.goto(page.get_by_label("Link", exact=True).input_value())
    player.ready().sees(name, "#pack").sees(colour, "#pack")
    assert player.faults() == []

    gm.tap("Stash", "#tabs").tap("Trade").tap(f"Sell {name}").type("Price for the lot", 90_000)
    gm.tap("Buy")
    page.locator("#buy-side input").first.check()
    gm.sees("Selling 1 for 90,000, buying 1", "#balance").tap("Deal").sees("and bought")
    gm.tap("Stash", "#tabs").tap("Make").tap("Make for").sees("Made ")
    gm.tap("Log", "#tabs").tap("Recap").tap("Copy as text").sees("Copied")
    recap = page.evaluate("navigator.clipboard.readText()")
    assert all(words in recap for words in ("Best finds:", f"sold {name}", "Made ", "Who has what"))


def test_cards_print_nine_to_a_page(player):
    player.tap("Scavenging").tap("Stash", "#tabs").tap("Add an item")
    for number in range(10):
        player.type("Name", f"Can {number}").tap("Add to the stash").sees(f"Added Can {number}")
    player.tap("Print as cards")
    expect(player.page.locator(".nine").first.locator(".find")).to_have_count(9)
    for paper in ("A4", "Letter"):
        assert player.page.pdf(format=paper).count(b"/Type /Page\n") == 2

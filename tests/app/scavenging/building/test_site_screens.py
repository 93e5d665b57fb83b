"""Picking a kind of site in the builder, and writing one."""

from scavenging_phone import build, campaign, location, tab


def test_picking_a_site_describes_the_place_and_offers_its_problems(phone):
    build(phone, name="Dot’s").fill("site", site="smokehouse")
    top = location(phone).top
    assert (top.name, top.category, top.site) == ("Dot’s", "agriculture", "smokehouse")
    assert "Plenty of strings hang down" in phone.text
    phone.tap("Add: Tarred door")
    assert [one.name for one in location(phone).top.barriers] == ["Tarred door"]
    assert not location(phone.undo().undo()).top.site


def test_the_sites_lines_are_saved_only_once_the_gm_changes_them(phone):
    build(phone).fill("site", site="cash-safe").fill("notes", notes="Behind the bar")
    assert location(phone).top.description == ""
    phone.tap("Combination dial").fill("edit-2", secret="It is 1234.")
    lines = location(phone).top.obstacles[0].lines
    assert (lines.own_cue, lines.own_secret) == (None, "It is 1234.")
    assert location(phone.fill("notes", description="A box.")).top.read_aloud == "A box."
    assert "ledger" in location(phone.fill("notes", description="")).top.read_aloud


def test_the_gm_writes_a_site_whose_locations_outlast_it(phone):
    tab(phone.open("/scavenging"), "Setup").tap("Kinds of site").tap("Write it", name="Lighthouse")
    sheet = phone.address
    assert phone.fill("site", scales=[]).problem["field"] == "scales"
    phone.fill("site", scales=["small"], approaches="It is tall.", rooms="Stair 1\nLamp room")
    phone.tap("Add: Trap").fill("edit-likely-0", name="Greased step", cue="It shines.", always="1")
    [site] = campaign(phone).own_sites
    assert [(room.name, room.size) for room in site.rooms] == [("Stair", 1), ("Lamp room", 2)]
    builder = build(phone).fill("site", site=site.id).address
    phone.open(sheet).tap("Delete this kind of site").open(builder)
    assert not campaign(phone).own_sites
    assert "It is tall." in phone.text
    assert [one.lines.cue for one in location(phone).top.problems] == ["It shines."]


def test_thirty_surprises_in_a_row_use_no_site_thrice(phone):
    for _ in range(30):
        phone.open("/scavenging").tap("Surprise me")
    used = campaign(phone).recent.sites
    assert len(used) >= 30
    assert max(map(used.count, used)) <= 2


def test_a_site_too_small_for_the_inhabitants_is_refused_and_loses_nothing(phone):
    before = location(build(phone).tap("Add: Zombies"))
    assert "Nobody fits" in phone.fill("site", site="cash-safe").problem["message"]
    assert phone.problem["field"] == "site"
    assert location(phone) == before

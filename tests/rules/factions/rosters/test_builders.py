from dataclasses import replace
from itertools import count

import pytest
from builder_files import CAPS, DIALECTS, RATING, as_json, as_xml, profile, zipped

from pickings import factions
from pickings.factions.crews import roster, updating
from pickings.factions.crews.abilities import Ability
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import STATISTICS, Injury, Upgrade
from pickings.factions.crews.stash import Stash
from pickings.factions.crews.weapons import Modification

FORMS = {
    "ros": lambda tree: as_xml("roster", tree),
    "rosz": lambda tree: zipped(as_xml("roster", tree)),
    "json": as_json,
    "pasted": lambda tree: as_xml("roster", tree).decode(),
}
both = pytest.mark.parametrize("dialect", DIALECTS, ids=["caps", "rating"])


def special(model):
    return [getattr(model, name) for name in STATISTICS]


def names(abilities):
    return [str(ability) for ability in abilities]


@both
@pytest.mark.parametrize("form", FORMS)
def test_a_roster(dialect, form):
    crew = factions.read_crew(FORMS[form](dialect.roster()))
    assert (crew.name, crew.faction) == ("Low Tide", "Ferryfolk")
    assert [(m.name, m.rank, m.health, m.rating) for m in crew.models] == [
        ("Nell", "Leader", 3, 44),
        ("Pilot", "Champion", 1, 25),
        ("Deckhand", "Grunt", 1, 12),
        ("Deckhand 2", "Grunt", 1, 12),
        ("Deckhand 3", "Grunt", 1, 12),
    ]
    nell, pilot, *_, hand = crew.models
    assert (special(nell), nell.notes) == ([5, 6, 5, 6, 4, 4, 3], "Owes the ferryman")
    assert (names(nell.perks), nell.perks[0].text) == (["Sea Legs", "Burly"], "Never slips")
    assert (pilot.perk_ids, hand.perks, len(hand.weapons)) == (("rad-resistant",), (), 1)
    carbine, gaff = nell.weapons
    assert (carbine.name, carbine.type, carbine.range) == ("Ferry carbine", "rifle", 18)
    assert (carbine.test, names(carbine.traits)) == ("4P", ["Storm (3)", "Aim (+1)"])
    assert names(carbine.criticals) == ["Pierce", "Maim"]
    assert (gaff.test, names(gaff.traits), gaff.criticals) == ("3S", ["Wind Up", "Barbed"], ())
    assert (pilot.weapons[0].type, pilot.weapons[0].range) == ("pistol", 8)
    assert "+1 per Rope" in gaff.notes
    assert "Health -" in pilot.notes
    for word in ("+1 per Rope", "Health -", "Ploys"):
        assert word in " ".join(crew.remarks)


def trained(tree):
    training = {"name": "Increase Luck by 1", "number": 2} | RATING.cost(30)
    tree["forces"][0]["selections"][1]["selections"].append(training)
    return factions.read_crew(as_json(tree))


def test_training_raises_the_statistic_and_the_rating():
    nell = trained(RATING.roster()).models[0]
    assert (nell.luck, nell.rating, nell.upgrades) == (5, 74, (Upgrade("luck", rating=15),) * 2)


def test_a_misspelt_perk_is_the_one_that_its_rule_names():
    tree = CAPS.roster()
    skipper = tree["forces"][0]["selections"][1]
    skipper["profiles"] = [CAPS.model("Skipper", [], [4] * 7, 1, "Natrual Leader")]
    skipper["rules"] = [{"name": "Natural Leader"}]
    assert factions.read_crew(as_json(tree)).models[0].perk_ids == ("natural-leader",)


@both
@pytest.mark.parametrize("order", [1, -1])
def test_a_catalogue(dialect, order):
    own, system = dialect.catalogue()
    skipper, hand = factions.read_catalogue([zipped(own, "a.cat"), system][::order]).models
    assert (skipper.name, skipper.rank) == ("Skipper", "Leader")
    assert special(hand) == [4, 3, 4, 3, 3, 4, 1]
    sets = [([w.name for w in s.weapons], s.rating) for m in (skipper, hand) for s in m.weapon_sets]
    assert sets == [
        (["Ferry carbine", "Gaff"], 44),
        (["Net sling"], 31),
        (["Gaff"], 12),
        (["Net sling"], 15),
    ]


def test_weapons_that_a_model_must_take_are_one_set_and_links_may_loop():
    must = {"constraints": [{"type": "min", "value": 1, "scope": "parent"}]}
    links = [{"targetId": target} | must for target in ("gaff", "sling", "crane")]
    crane = {"id": "crane", "name": "Crane", "entryLinks": links} | CAPS.cost(50)
    crane["profiles"] = [CAPS.model("Crane", [], [4] * 7, 2, "Machine")]
    own = as_xml("catalogue", {"name": "Docks", "gameSystemId": "sys", "selectionEntries": [crane]})
    [model] = factions.read_catalogue([own, CAPS.catalogue()[1]]).models
    [only] = model.weapon_sets
    assert ([weapon.name for weapon in only.weapons], only.rating) == (["Gaff", "Net sling"], 50)


OTHER_GAME = {
    "gameSystemName": "Tin Soldiers",
    "forces": [{"selections": [{"name": "Drummer", "profiles": [profile("D", M=6, S=3, A=1)]}]}],
}
WHOLE = as_xml("roster", CAPS.roster())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped(as_xml("roster", OTHER_GAME)), "for Tin Soldiers"),
        (zipped(WHOLE)[:-40], "cut short"),
        (WHOLE[:-40], "cut short"),
        (as_json(CAPS.roster())[:-40], "cut short"),
        (zipped(b" " * 5_000_000), "unpacks to more than the limit"),
        (b'<!DOCTYPE r [<!ENTITY a "b">]><roster name="&a;"/>', "entities"),
        (b"<roster>" + b"<forces>" * 10_000, "nested"),
        (b'{"roster":' + b"[" * 10_000, "nested"),
        (b"<roster>" + b"<a/>" * 70_000 + b"</roster>", "elements"),
        (as_json(CAPS.roster(deckhands=10**8)), "at most 40"),
        (CAPS.catalogue()[0], "not a roster"),
        (b'{"tables": []}', "not a New Recruit roster"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        (None, "as text"),
    ],
    ids=range(14),
)
def test_a_bad_roster_is_refused_with_its_cause(data, cause):
    with pytest.raises(ValueError, match=cause):
        factions.read_crew(data)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (CAPS.catalogue()[:1], "needs its game system"),
        ([CAPS.catalogue()[0], as_xml("gameSystem", {"id": "x", "name": "Chess"})], "Chess"),
        (CAPS.catalogue()[1:], "catalogue"),
        ([WHOLE], "roster"),
        (WHOLE, "a list of files"),
    ],
    ids=range(5),
)
def test_a_bad_catalogue_is_refused_with_its_cause(files, cause):
    with pytest.raises(ValueError, match=cause):
        factions.read_catalogue(files)


def test_an_update_keeps_what_the_builder_cannot_know():
    ids = map("m{}".format, count()).__next__
    first = factions.read_crew(as_json(RATING.roster()))
    crew = updating.updated(Crew("c", "C", stash=Stash(9)), first, ids).crew
    nell = roster.upgraded(crew.models[0], Upgrade("luck", rating=15))
    nell = roster.injured(
        roster.upgraded(nell, Upgrade("agility", rating=10)), Injury("Limp", "strength", -1)
    )
    crew = roster.buried(roster.with_model(crew, replace(nell, state="absent")), "m1", "May", "")
    update = updating.updated(crew, trained(RATING.roster(deckhands=2)), ids)
    nell, *hands = update.crew.models
    # The roster now has the Luck Upgrade and a second, but not the one to Agility.
    assert (nell.id, nell.luck, nell.agility, nell.strength) == ("m0", 5, 5, 4)
    assert (nell.rating, nell.state, update.crew.stash.caps) == (44 + 30 + 10, "absent", 9)
    assert [hand.id for hand in hands] == ["m2", "m3"]
    assert [[m.name for m in some] for some in (update.changed, update.removed, update.dead)] == [
        ["Nell"],
        ["Deckhand 3"],
        ["Pilot"],
    ]


def seasoned():
    """Nell has Agility 4 + 1 and Strength 5 − 1, a renamed carbine, and Rating 44 + 10 + 6."""
    nell = factions.read_crew(as_json(RATING.roster())).models[0]
    nell = roster.injured(
        roster.upgraded(nell, Upgrade("agility", rating=10)), Injury("Limp", "strength", -1)
    )
    carbine, gaff = nell.weapons
    carbine = replace(carbine, name="Long Tom", modifications=(Modification("Scope", 6),))
    gaff = replace(gaff, traits=(gaff.traits[0], Ability("Barbed", text="Snags nets")))
    return replace(nell, weapons=(carbine, gaff), rating=60)


def after_update(model, data):
    crew = Crew("c", "C", models=(model,))
    return updating.updated(crew, factions.read_crew(data), map(str, count(9)).__next__).crew


@pytest.mark.parametrize(
    "text",
    [
        "Nell",
        "LEADERS\nNell (60)\n- Burly",
        "Nell, Leader, S4 P6 E5 C6 I4 A5 L3 Health 3, Rating 60",
        "Nell, Leader, 5 6 5 6 4 4 3, 3",
    ],
)
def test_a_typed_update_loses_nothing_and_applies_nothing_twice(text):
    assert after_update(seasoned(), text).models == (seasoned(),)


def test_an_update_keeps_a_renamed_weapon_and_the_players_own_text():
    nell = after_update(seasoned(), as_json(RATING.roster())).models[0]
    assert [weapon.name for weapon in nell.weapons] == ["Ferry carbine", "Gaff", "Long Tom"]
    assert (nell.weapons[1].traits[1].text, nell.rating) == ("Snags nets", 60)

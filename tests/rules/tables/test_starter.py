"""The starter loot tables, held to the standard that the rules set for them."""

import re
import shutil
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

import pickings
from pickings.dice import Formula
from pickings.tables.starter import (
    STARTER_TABLES,
    TAGS,
    fitted,
    starter_items,
    starter_ranges,
    starter_table,
)

GUNS = ["one-handed-small-arms", "two-handed-small-arms", "heavy-weapons", "super-heavy-weapons"]
ITEMS = [
    *GUNS,
    "ammunition",
    "melee-weapons",
    "demolitions",
    "armor",
    "shields",
    "combat-accessories",
    "tools-and-kits",
    "utilities",
    "clothing",
    "cybernetics",
    "dark-gear",
]
BRAND, MODEL = "self-shield-brand", "self-shield-model"
EVERY = [*ITEMS, BRAND, MODEL]
PACKAGE = Path(pickings.__file__).parent
DAMAGE = re.compile(
    r"(\d+(?:d\d+)?(?:\+\d+)?) (?:bludgeoning|piercing|slashing|fire|cold|lightning|thunder"
    r"|acid|poison|radiant|necrotic|psychic|force)\. "
)


def rows(stem):
    return starter_items(f"starter-{stem}")


def results(table):
    return [result for row in table.rows for result in range(row.low, row.high + 1)]


def worth(row):
    """What the whole find is worth on average."""
    count = (row.quantity.lowest + row.quantity.highest) / 2 if row.quantity else 1
    return count * row.value


def damage(row):
    return DAMAGE.match(row.notes)[1]


def test_every_file_is_a_listed_table():
    files = (PACKAGE / "content" / "items").glob("*.csv")
    assert {file.stem for file in files} == set(EVERY)
    assert set(STARTER_TABLES) == {f"starter-{stem}" for stem in EVERY}
    assert {table.id: table.name for table in map(starter_table, STARTER_TABLES)} == STARTER_TABLES
    assert len(set(STARTER_TABLES.values())) == len(EVERY)


@pytest.mark.parametrize("id", ["", "armor", "starter-", "starter-junk", "starter-../table"])
def test_any_other_id_has_no_table(id):
    assert starter_table(id) is None


def test_a_table_is_read_once():
    assert starter_table("starter-armor") is starter_table("starter-armor")


def test_tables_load_from_a_zip(tmp_path):
    archive = shutil.make_archive(str(tmp_path / "rules"), "zip", PACKAGE.parent, PACKAGE.name)
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); from pickings.tables import starter;"
        "print(starter.__file__); print(ascii(starter.starter_table('starter-armor')))"
    )
    printed = subprocess.check_output([sys.executable, "-I", "-c", script, archive], text=True)
    source, table = printed.splitlines()
    assert source.startswith(archive)
    assert table == ascii(starter_table("starter-armor"))


@pytest.mark.parametrize("stem", [*ITEMS, BRAND])
def test_a_d20_plus_level_covers_1_to_40(stem):
    table = starter_table(f"starter-{stem}")
    assert (str(table.dice), table.adds_level) == ("1d20", True)
    assert results(table) == list(range(1, 41))
    assert all(row.low <= row.high for row in table.rows)


def test_models_are_twelve_rows_on_a_plain_d12():
    table = starter_table(f"starter-{MODEL}")
    assert (str(table.dice), table.adds_level) == ("1d12", False)
    assert [(row.low, row.high) for row in table.rows] == [(n, n) for n in range(1, 13)]


@pytest.mark.parametrize("stem", ITEMS)
def test_a_table_has_20_entries_and_most_variety_where_most_play_happens(stem):
    assert len(starter_table(f"starter-{stem}").rows) >= 20
    assert sum(row.high <= 24 for row in rows(stem)) > len(rows(stem)) / 2


def test_there_are_a_thousand_things_and_plenty_are_humble():
    everything = [row for stem in EVERY for row in rows(stem)]
    assert len(everything) >= 1_000
    assert sum(worth(row) <= 25 for row in everything) >= 250


@pytest.mark.parametrize("stem", EVERY)
def test_finds_run_from_cheap_to_precious(stem):
    for cheaper, dearer in pairwise(starter_ranges(f"starter-{stem}")):
        assert max(worth(one.row) for one in cheaper) <= min(worth(one.row) for one in dearer)


@pytest.mark.parametrize("stem", ITEMS)
def test_every_thing_has_known_tags_and_shares_its_whole_range(stem):
    for some in starter_ranges(f"starter-{stem}"):
        assert len({(one.row.low, one.row.high) for one in some}) == 1
        assert [one for one in some if not one.tags or set(one.tags) - {*TAGS, "any"}] == []


def test_s40_the_site_chooses_the_thing_and_leaves_the_ranges_alone():
    table = starter_table("starter-utilities")
    tags = {one.row: one.tags for some in starter_ranges(table.id) for one in some}
    larder = fitted(table, ("kitchen",), "food", 0, Random(1))
    assert results(larder) == results(table)
    assert all("food" in tags[row] for row in larder.rows)
    wards = [row for n in range(20) for row in fitted(table, ("clinic",), "", 0, Random(n)).rows]
    assert sum("clinic" in tags[row] for row in wards) > 0.8 * len(wards)


@pytest.mark.parametrize(("wealth", "bonus"), [(-1, -2), (2, 4)])
def test_wealth_moves_the_roll_and_every_result_has_a_row(wealth, bonus):
    table = fitted(starter_table("starter-armor"), (), "", wealth, Random(1))
    assert (table.dice.lowest, table.dice.highest) == (1 + bonus, 20 + bonus)
    assert all(len(table.rows_at(result)) == 1 for result in range(1 + bonus, 60))


def test_s40_a_copy_of_a_starter_table_is_rolled_as_written():
    copy = replace(starter_table("starter-utilities"), id="mine")
    assert fitted(copy, ("food",), "food", 4, Random(1)) is copy


@pytest.mark.parametrize("stem", [*ITEMS, BRAND])
def test_the_rarest_find_is_worth_tens_of_thousands(stem):
    assert 10_000 <= worth(rows(stem)[-1]) < 100_000


@pytest.mark.parametrize("stem", EVERY)
def test_every_entry_is_complete(stem):
    for row in rows(stem):
        assert re.fullmatch(r"[A-Z].{1,38}\S", row.text), row
        assert re.fullmatch(r"[A-Z\d].{30,128}\.", row.notes), row
        assert row.value > 0, row
        assert row.weight > 0, row
        # A self shield has one tech level, its brand's.
        assert row.tech_level in ([None] if stem == MODEL else range(6)), row


def test_no_name_or_note_is_used_twice():
    words = Counter(text for stem in EVERY for row in rows(stem) for text in (row.text, row.notes))
    assert [text for text, uses in words.items() if uses > 1] == []


def test_things_found_in_numbers_are_named_singly():
    for row in (row for stem in EVERY for row in rows(stem) if row.quantity):
        assert 1 <= row.quantity.lowest < row.quantity.highest, row
        assert not re.search(r"\d|^(A|An|The) ", row.text), row


@pytest.mark.parametrize(
    ("stem", "lead"),
    [
        *((stem, DAMAGE) for stem in [*GUNS, "melee-weapons"]),
        ("armor", r"AC (1[1-9]|20)( \+ Dex( \(max 2\))?)?\. "),
        ("shields", r"AC \+[1-4]\. "),
    ],
)
def test_damage_or_armor_class_leads_the_notes(stem, lead):
    assert [row.text for row in rows(stem) if not re.match(lead, row.notes)] == []


@pytest.mark.parametrize(
    ("stem", "usual"),
    [("one-handed-small-arms", "1d6"), ("two-handed-small-arms", "1d8"), ("heavy-weapons", "1d10")],
)
def test_most_guns_of_a_kind_do_its_usual_damage(stem, usual):
    assert Counter(map(damage, rows(stem))).most_common(1)[0][0] == usual


def test_super_heavy_weapons_outdo_a_plain_heavy_one():
    assert all(Formula.parse(damage(row)).highest > 10 for row in rows("super-heavy-weapons"))


@pytest.mark.parametrize("name", ["Night watchman's revolver", "Service pistol"])
def test_a_plain_pistol_is_150_to_300_credits_and_1d6(name):
    [pistol] = [row for row in rows("one-handed-small-arms") if row.text == name]
    assert 150 <= pistol.value <= 300
    assert damage(pistol) == "1d6"


def test_ammunition_matches_the_guns():
    taken = {
        row.text: re.findall(r"\. Takes ([^.]+)s\.", row.notes)
        for stem in GUNS
        for row in rows(stem)
    }
    kinds = {kind for kinds in taken.values() for kind in kinds}
    assert kinds <= {row.text.lower() for row in rows("ammunition")}
    fitting = [*kinds, "any gun", "reloaded"]
    for row in rows("ammunition"):
        assert any(kind in f"{row.text} {row.notes}".lower() for kind in fitting), row


def test_plasma_is_tech_level_4_and_antigravity_5():
    for ammunition, level in [("plasma flasks", 4), ("gravity beads", 5)]:
        guns = [row for stem in GUNS for row in rows(stem) if ammunition in row.notes]
        assert {gun.tech_level for gun in guns} == {level}


def test_ten_brands_rise_from_5_to_60_hit_points():
    points = [int(re.match(r"(\d+) regenerating hit points\. ", r.notes)[1]) for r in rows(BRAND)]
    assert (len(points), points[0], points[-1]) == (10, 5, 60)
    assert points == sorted(set(points))


def test_a_brand_and_a_model_name_one_self_shield():
    for brand in rows(BRAND):
        for model in rows(MODEL):
            name = f"{brand.text} {model.text}"
            assert name.lower().count("shield") == 1
            assert name.endswith(" self shield")
            assert brand.weight + model.weight <= 8
            assert (brand.quantity, model.quantity) == (None, None)


def test_locks_have_their_tools():
    tools = rows("tools-and-kits")
    assert "Thieves' Tools" in [row.text for row in tools]
    kits = [(row.tech_level, row.value) for row in tools if row.text.startswith("Engineering kit")]
    assert kits == [(0, 100), (1, 200), (2, 400), (3, 800), (4, 1600), (5, 3200)]


@pytest.mark.parametrize(
    ("stem", "need"),
    [("utilities", "day's food"), ("utilities", "water"), ("tools-and-kits", "hit points")],
)
def test_food_water_and_medicine_turn_up_at_level_0(stem, need):
    assert sum(need in row.notes for row in rows(stem) if row.low <= 20) >= 2

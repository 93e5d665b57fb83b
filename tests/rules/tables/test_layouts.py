"""Tables whose rolls, chances or links are not where they usually stand."""

import json

import pytest

from pickings import tables

SHED = [(1, 3, "Rope"), (4, 5, "Lamp"), (6, 6, "Saw")]


def rows(table):
    return [(row.low, row.high, row.text) for row in table.rows]


@pytest.mark.parametrize(
    "text",
    [
        "d6~Item~Cost\n1-3~Rope~2\n4-5~Lamp~9\n6~Saw~4",
        "| W6 | Fund |\n|-|-|\n| 1 bis 3 | Rope |\n| 4 oder 5 | Lamp |\n| 6 | Saw |",
        "first: &a Rope\nrows:\n  1-3: *a\n  4-5: Lamp\n  6: Saw",
        "dice: d6\ntags: []\nrows:\n  <<: &a\n    1-3: Rope\n    4-5: Lamp\n  6: Saw",
        "| d6 | Item |\n|-|-|\n| $1-3$ | Rope |\n| $4-5$ | Lamp |\n| $6$ | Saw |",
        "Rope 1-3\nLamp 4-5\nSaw 6",
        "Rope (1-3)\nLamp (4-5)\nSaw (6)",
        "On a 1-3: Rope\nOn a 4-5: Lamp\nOn a 6: Saw",
        "d6 Item d6 Item\n1-3. Rope    6. Saw\n4-5. Lamp",
        "1--3 Rope\n4--5 Lamp\n6 Saw",
        "１～３：Rope\n４～５：Lamp\n６：Saw",
        "d6,1-3,4-5,6\nItem,Rope,Lamp,Saw",
        "Roll,Item\n1-3 (50%),Rope\n4-5 (33%),Lamp\n6 (17%),Saw",
        '{"(1, 3)": "Rope", "(4, 5)": "Lamp", "6": "Saw"}',
        '{"Rope": [1, 3], "Lamp": [4, 5], "Saw": [6, 6]}',
        '{"rolls": ["1-3", "4-5", "6"], "results": ["Rope", "Lamp", "Saw"]}',
        '+++\ntags = ["loot"]\n+++\n1-3 Rope\n4-5 Lamp\n6 Saw',
        "<div><dl><dt>1-3<dd>Rope<dt>4-5<dd>Lamp<dt>6<dd>Saw</dl>",
        "3##Rope\n2##Lamp\nSaw",
        "d6 |\nItem |\n1-3 |\nRope |\n4-5 |\nLamp |\n6 |\nSaw |",
        "d6\nItem\nValue\n1-3\nRope\n5\n4-5\nLamp\n1\n6\nSaw\n2",
        "|Finds||\n|-|-|\n|1-3. Rope|6. Saw|\n|4-5. Lamp||",
        "1->3....Rope\n4->5....Lamp\n6.......Saw",
        "┌───┬────┐\n│1-3│Rope│\n│4-5│Lamp│\n│6  │Saw │\n└───┴────┘",
    ],
)
def test_ranges_are_found_wherever_they_stand(text):
    [table] = tables.read(text)
    assert (rows(table), table.problems) == (SHED, ())


@pytest.mark.parametrize(
    "text",
    ["1,Rope,2,Lamp\n3,Saw,4,Hat", "1 Rope 3 Saw\n2 Lamp 4 Hat", "1) Rope 2) Lamp\n3) Saw 4) Hat"],
)
def test_rows_that_share_a_line(text):
    [table] = tables.read(text)
    assert rows(table) == [(1, 1, "Rope"), (2, 2, "Lamp"), (3, 3, "Saw"), (4, 4, "Hat")]


@pytest.mark.parametrize(
    "text",
    [
        "d6,d6,Item\n1-2,1-3,Rope\n,4-6,Lamp\n3-6,1-3,Saw\n,4-6,Hat",
        "|d66|1-3|4-6|\n|-|-|-|\n|1-2|Rope|Lamp|\n|3-6|Saw|Hat|",
    ],
)
def test_two_dice_keep_their_chances(text):
    [table] = tables.read(text)
    assert rows(table) == [(1, 6, "Rope"), (7, 12, "Lamp"), (13, 24, "Saw"), (25, 36, "Hat")]
    assert ["Two dice" in problem.message for problem in table.problems] == [True]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Rope: 3\nLamp: 2\nSaw: 1", "chance of coming up"),
        ("1-2 1-4 Rope\n3-4 5 Lamp\n5-6 6 Saw", "may be rolls"),
        ("1 Rope 15\n2 Old lamp 70\n3 Saw 12", "may be a column"),
        ("1,Rope\n2,A {{colour}} lamp", "{{colour}}"),
        ("Weapon,Range\nKnife,1-5\nSling,6-20", "how far"),
        ("20 Rope\n55 Lamp\n70 Hat\n99 Saw\nEnd", "may be rolls"),
        ("Tools: saw, awl, file\nFood: jam, tea, pie", "list of its own"),
        ("Item,Rarity\nRope,10\nLamp,2", "holds figures"),
        ("1,Rope\n2,#DIV/0!", "not look like a name"),
        ("Hat\nAxe\nPot\nJam\n1-3 Rope\n4-5 Lamp\n6 Saw", "4 lines above"),
        ("1,<b>Rope</b>\n2,Lamp", "markup"),
        ("Rope:frayed\nLamp:dry\nSaw:blunt", "several columns"),
        ("Rope:5:frayed\nLamp:2:dry\nSaw:7:blunt", "cut into columns at “:”"),
        ("Rope\nLamp\nSaw\n! Shuffle\nHat", "unlike the other rows"),
        ("d3,Item,Notes\n1,Tool,Rope\n2,Tool,Lamp\n3,Tool,Saw", "Every row is called"),
        ("6 rope\n9 lamp\n9 saw\n2 hat\n2 axe", "may be its chance"),
        ("1,15\n2,70\n3,12", "only figures"),
        ("1 Rope\n2 Lamp\n3 Saw\n4 Hat\n5 Axe 6 Pot", "other rolls"),
        ("1. Rope\n2. Coins (1-2 tin, 3-4 brass)", "other rolls"),
        ("Rope\n5 cr\nLamp\n10 cr\nSaw\n2 cr", "unlike the other rows"),
        ("Rope\nSaw\nLIGHTS\nLamp\nCandle", "unlike the other rows"),
        ("Curio\nA glass eye\nA bent key\nA lock of hair", "their title"),
        ("Rope\nIt is frayed at one end.\nLamp\nThe wick has gone dry.", "take turns"),
        ("d4 Look Thing\n1 Old Axe\n2 Wet Pot\n3 Red Map\n4 Odd Hat", "may be columns"),
        ("!import-table-item --A --Rope --1\n!import-table-item --A --Saw --1\nLamp", "“Lamp”"),
    ],
)
def test_what_was_not_understood_is_owned_up_to(text, says):
    [table] = tables.read(text)
    assert any(says in problem.message for problem in table.problems)


def test_chances_that_rise_to_100_are_highest_rolls():
    entries = [{"Chance": n, "Name": name} for n, name in [(1, "Rope"), (40, "Lamp"), (100, "Saw")]]
    [table] = tables.read(json.dumps(entries))
    assert rows(table) == [(1, 1, "Rope"), (2, 40, "Lamp"), (41, 100, "Saw")]


def test_a_least_and_a_most_beside_weights_are_not_rolls():
    [table] = tables.read("name,weight,min,max\nRope,3,1,3\nLamp,2,1,1\nSaw,1,2,4")
    assert rows(table) == SHED


@pytest.mark.parametrize(
    "written",
    ["dice: 2d6\\|nodice nails", "`dice: 2d6\\|avg` (`2d6`) nails", "{2d6} nails", "[2d6] nails"],
)
def test_marked_dice_are_quantities(written):
    [table] = tables.read(f"|d2|Item|\n|-|-|\n|1|{written}|\n|2|Lamp|")
    assert (str(table.rows[0].quantity), table.rows[0].text) == ("2d6", "nails")


def test_coin_columns_with_averages_and_odd_dashes():
    [table] = tables.read("d6;CP;GP\n1-4;2d6 x 10 (70);一\n5-6;―;1d4 (2)")
    assert [(str(row.quantity), row.text) for row in table.rows] == [
        ("2d6×10", "CP"),
        ("1d4", "GP"),
    ]


@pytest.mark.parametrize(
    "written", ["[gems]", "[[#Gems]]", "Roll on the Gems table.", "`dice: [](note.md#^gems)`"]
)
def test_a_row_that_names_a_table_rolls_on_it(written):
    shed, gems = tables.read(f"# Shed\n1. Rope\n2. {written}\n# Gems\n1. Jet\n2. Opal")
    assert [row.table for row in shed.rows] == ["", gems.name]


def test_an_indented_list_belongs_to_the_row_above():
    shed, coins = tables.read("1. Rope\n2. Coins\n   1. Tin\n   2. Brass\n3. Saw\n4. Hat")
    assert [row.table for row in shed.rows] == ["", "Coins", "", ""]
    assert rows(coins) == [(1, 1, "Tin"), (2, 2, "Brass")]


def test_a_notes_own_lists_start_unticked():
    [table] = tables.read("# Shed\n- Rope\n- Saw\n## See also\n- Barn\n- Loft")
    assert table.name == "Shed"


def test_the_line_that_names_the_die_is_the_title():
    [table] = tables.read("Monday, 3 May\n\nShed Finds (d6)\n1-3 Rope\n4-5 Lamp\n6 Saw")
    assert (table.name, table.notes) == ("Shed Finds", "Monday, 3 May")


def test_one_price_in_a_bare_list():
    [table] = tables.read("Beans, 5 cr\nRope\nLamp\nSaw")
    assert (table.rows[0].text, table.rows[0].value) == ("Beans", 5)


@pytest.mark.parametrize(
    "names",
    [
        ["Rope", "Canned beans", "Old lamp"],
        ["Rope (50 ft)", "10 candles", "Sword +1", ".308 rounds", "MRE", "Salt & pepper"],
        ["A lamp, dented.", "A map; half of it is missing.", "Nothing", "A note: “Run!”"],
        ["Red Hat", "Blue Boots", "Iron Key", "Tin Cup"],
        ["Potion 1", "Potion 2", "Potion 3"],
        ["縄", "ランプ", "のこぎり"],
    ],
)
@pytest.mark.parametrize("line", ["{name}", "- {name}", "{n}. {name}", "{n}\t{name}"])
def test_an_ordinary_table_has_nothing_to_check(names, line):
    lines = (line.format(n=n, name=name) for n, name in enumerate(names, 1))
    [table] = tables.read("\n".join(["# Shed Finds", *lines]))
    assert ([row.text for row in table.rows], table.problems) == (names, ())


def test_a_first_line_that_repeats_the_files_name_is_owned_up_to():
    [table] = tables.read("shed\nrope\nlamp\nsaw", "Shed")
    assert ["their title" in problem.message for problem in table.problems] == [True]


def test_two_dice_written_as_a_pair():
    text = "".join(f"{a}-{b},Thing {a}{b}\n" for a in range(1, 7) for b in range(1, 7))
    [table] = tables.read(text)
    assert (str(table.dice), rows(table)[7]) == ("1d36", (8, 8, "Thing 22"))


@pytest.mark.parametrize(
    "text",
    [
        "rope,frayed,common\nlamp,dry,common\nsaw,blunt,rare,steel",
        "Rope, hemp:2gp:5lbs\nLamp, tin:9gp:1lbs\nSaw:4gp:2lbs",
        "Name;Stufe;Wirkung;Anmerkung\nRope;1;;\nLamp;2;Hell;alt\nSaw;3;;",
        json.dumps(
            {
                "formula": "1d3",
                "name": "Shed",
                "results": [
                    {"range": [n, n], "text": f"@item[{name}|SRC]"}
                    for n, name in ((1, "Rope"), (2, "Lamp"), (3, "Saw"))
                ],
            }
        ),
        "d3,Value,Examples\n1,4d4 gp,Rope\n2,2d4 x 10 gp,Lamp\n3,1d6 gp,Saw",
        "desc\nRope\nLamp\nSaw",
        '{"Tools": ["1. Rope: frayed", "2. Lamp: dry", "3. Saw: blunt"]}',
    ],
)
def test_three_things_stay_three_rows(text):
    [table] = tables.read(text)
    assert [row.text.lower()[:3] for row in table.rows] == ["rop", "lam", "saw"]
    assert str(table.dice) == "1d3"
    assert not [row for row in table.rows if "|" in row.text]


def test_a_die_beside_other_settings_is_kept():
    [table] = tables.read("table: Shed\nif:\n  key: a\nroll: 2d2\nresult:\n  2-3: Rope\n  4: Saw")
    assert (table.name, str(table.dice), table.inferred) == ("Shed", "2d2", False)


def test_two_dice_as_digits_in_three_columns():
    rolls = [10 * one + two for one in range(1, 7) for two in range(1, 7)]
    lines = (" | ".join(f"{n} | Thing {n}" for n in rolls[top::12]) for top in range(12))
    [table] = tables.read(
        "| d66 | | | | | |\n|-|-|-|-|-|-|\n" + "".join(f"| {n} |\n" for n in lines)
    )
    assert rows(table) == [(n, n, f"Thing {roll}") for n, roll in enumerate(rolls, 1)]


def test_leading_numbers_that_make_a_hundred_are_chances():
    [table] = tables.read("60 rope\n15 lamp\n15 saw\n10 hat")
    assert rows(table) == [(1, 60, "rope"), (61, 75, "lamp"), (76, 90, "saw"), (91, 100, "hat")]
    assert "chance" in table.problems[0].message


def test_commands_above_a_list_are_no_rows():
    [table] = tables.read("shed/tools/1\n! Shuffle\nRope\nLamp\nSaw\nHat")
    assert [row.text for row in table.rows] == ["Rope", "Lamp", "Saw", "Hat"]
    assert "shed/tools/1" in table.name + table.notes


def test_pairs_that_just_fill_a_die_have_no_headings():
    pairs = [[look, "Rope"[:n] + "y"] for n, look in enumerate(["Old", "Wet", "Red", "Odd"], 1)]
    [table] = tables.read(json.dumps([*pairs, ["Dry", "Saw"], ["Big", "Hat"]]))
    assert (str(table.dice), table.rows[0].text) == ("1d6", "Old")


def test_a_marked_table_of_one_column_is_kept_beside_others():
    note = "Some words here.\n\n# A\n|d2|Item|\n|-|-|\n|1|Rope|\n|2|Saw|\n\n# B\n|Gem|\n|-|\n"
    assert [table.name for table in tables.read(note + "|Opal|\n|Jet|\n|Onyx|")] == ["A", "B"]

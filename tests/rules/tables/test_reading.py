"""The forms in which GMs have their tables."""

import json

import pytest

from pickings import tables

SHED = [(1, 3, "Rope"), (4, 5, "Café sign"), (6, 6, "Lamp")]


def rows(table):
    return [(row.low, row.high, row.text) for row in table.rows]


def problems(table):
    return [(problem.kind, problem.low, problem.high) for problem in table.problems]


def one(data):
    [table] = tables.read(data)
    return table


def test_the_documented_call():
    [table] = tables.read(b"1-3,Rope\n4-6,Lamp\n")
    assert (str(table.dice), rows(table)) == ("1d6", [(1, 3, "Rope"), (4, 6, "Lamp")])
    assert table.inferred
    assert not table.problems


SAME = [
    "1-3,Rope\n4-5,Café sign\n6,Lamp",
    "d6,Item\r\n1-3,Rope\r\n4-5,Café sign\r\n6,Lamp\r\n",
    "Shed loot;\n;\nROLL;ITEM\n1-3;Rope\n;\n4-5;Café sign\n6;Lamp\n;\n",
    "Shed loot, north side\nBy the gate\n\nRoll,Item\n1-3,Rope\n4-5,Café sign\n6,Lamp",
    "Wurf;Gegenstand\r1-3;Rope\r4-5;Café sign\r6;Lamp",
    'sep=;\n"1-3";"Rope"\n"4-5";"Café sign"\n"6";"Lamp"',
    "\t01 - 03\tRope\t\n\t04–05\tCafé sign\t\n\t06\tLamp\t\n",
    "1-3 | Rope\n4-5 | Café sign\n6 | Lamp",
    "Item,Roll\nRope,1-3\nCafé sign,4-5\nLamp,6",
    "Rope,1-3\nCafé sign,4-5\nLamp,6",
    "Min,Max,Name\n1,3,Rope\n4,5,Café sign\n6,,Lamp",
    "1,3,Rope\n4,5,Café sign\n6,6,Lamp",
    "Result,Item\n1 to 3,Rope\n4 or 5,Café sign\n6.0,Lamp",
    "d6,Item\n3 or lower,Rope\n4-5,Café sign\n6+,Lamp",
    "≤3,Rope\n4-5,Café sign\n>5,Lamp",
    '="1-3",Rope\n\'4-5,Café sign\n6,Lamp',
    "d6,Item,,d6,Item\n1-3,Rope,,6,Lamp\n4-5,Café sign,,,",
    "d6,Item\n1-3,Rope\nd6,Item\n4-5,Café sign\n6,Lamp",
    "Item,Weight\nRope,3\nCafé sign,2\nLamp,1",
    "Details,Odds of it\nItem,Weight\nRope,3.0E+00\nCafé sign,２\nLamp,1",
    '```json\n{"results": [{"text": "Rope", "weight": 3}, {"text": "Café sign", "weight": 2},\n'
    '{"text": "Lamp"}]}\n```',
    "Chance,Item\n1/2,Rope\n1/3,Café sign\n1/6,Lamp",
    "Chance,Item\n1-3,Rope\n4-5,Café sign\n6,Lamp",
    "1-3 Rope\n4-5 Café sign\n6 Lamp",
    "Shed\n\nd6 Item\n1-3. Rope\n\n4-5. Café sign\n\n6. Lamp",
    "100 Things in a Shed\n1-3 Rope\n4-5 Café sign\n6 Lamp",
    "- 1-3: Rope\n- 4-5: Café sign\n- 6: Lamp",
    "* **1-3** Rope\n* **4-5** Café sign\n* **6** Lamp",
    "My tables\n\nd6 The shed holds...\n\n### Damp\n1-3 Rope\n4-5 Café sign\n6 Lamp",
    "1-3Rope\n4-5Café sign\n6Lamp",
    "1–3 Rope 4–5 Café sign 6–6 Lamp",
    "Roll   Item        Value\n1-3    Rope        5\n4-5    Café sign   1\n6      Lamp        2",
    "1-3,Rope,6,Lamp\n4-5,Café sign",
    "#,Item,Chance\n1,Rope,3\n2,Café sign,2\n3,Lamp,1",
    "Loot for 2d6 raiders\n1-3,Rope\n4-5,Café sign\n6,Lamp",
    "<p>1-3 Rope</p><p>4-5 Café sign<br>6 Lamp</p>",
    "1-3 - Rope\n4-5 - Café sign\n6 - Lamp",
    "1–3\nRope\n4–5\nCafé sign\n6\nLamp",
    "d6 Item d6 Item\n1-3 Rope 6 Lamp\n4-5 Café sign",
    "| d6 | Item |\n|:-:|---|\n| 1-3 | **Rope** |\n| 4-5 | [[Signs|Café sign]] |\n"
    "| 6 | [Lamp](x) |",
    "---\ntags: loot\n---\n| dice: 1d6 | Item |\n|-|-|\n|1-3|Rope|\n"
    "|4-5|Café sign|\n|6|Lamp|\n^shed",
    "> [!note]\n> `dice: 1d6` | Item\n> --|--\n> 1-3 | Rope\n> 4-5 | Café sign\n> 6 | Lamp",
    "| | |\n|-|-|\n|1-3|Rope|\n\n|4-5|Café sign|\n|6|Lamp|",
    "<TABLE><TR><TD>1&ndash;3<TD>Rope<TR><TD>4-5<TD><b>Caf&eacute;</b>\n sign<TR><TD>6<TD>Lamp",
    "Shed\n<table><tr><td>1-3</td><td>Rope</td></tr><tr><td>4-5</td><td>Café sign</td></tr>"
    "<tr><td>6</td><td><p>Lamp</p><script>x<y</script></td></tr></table>",
    "!import-table --Shed --show\n!import-table-item --Shed --Rope --3 --\n"
    "!import-table-item --Shed --Caf<%%233%%> sign --2 --\n!import-table-item --Shed --Lamp",
]


@pytest.mark.parametrize("text", SAME)
def test_the_same_table_in_every_form(text):
    table = one(text)
    assert (str(table.dice), rows(table), table.problems) == ("1d6", SHED, ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["Épée", "“Lucky” coin…", "£5 ½ × 2", "Rope", "GM’s pick"])
def test_clean_or_marked_text_needs_no_guess(encoding, name):
    table = one(f"1–3\t{name}\n4\tLamp".encode(encoding))
    assert (rows(table), table.problems) == ([(1, 3, name), (4, 4, "Lamp")], ())


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Épée", "Café sign"]),
        ("cp1250", ["Łopata", "Świeca", "Zardzewiały nóż", "Książka"]),
        ("mac_roman", ["Café sign", "Crème brûlée"]),
    ],
)
def test_any_other_encoding_is_named(encoding, names):
    text = "Roll,Item\r" + "\r".join(f"{n},{name}" for n, name in enumerate(names, 1))
    table = one(text.encode(encoding))
    [problem] = table.problems
    assert [row.text for row in table.rows] == names
    assert "was read as" in problem.message
    assert "save it as UTF-8" in problem.message


def test_one_stray_byte_is_owned_up_to():
    [problem] = one("1,Café\n2,Lamp".encode() + b"\xa0").problems
    assert "not clean UTF-8" in problem.message


@pytest.mark.parametrize("name", ["Верёвка", "縄", "حبل", "🔦", "ÀÉÎ §§"])
def test_utf_8_in_any_script(name):
    assert one(f"1,{name}\n2,Lamp".encode()).rows[0].text == name


@pytest.mark.parametrize(
    ("ranges", "die", "last"),
    [
        (["2-6", "7", "8-12"], "2d6", (8, 12)),
        (["3-10", "11-18"], "3d6", (11, 18)),
        (["2-6", "7-10", "11+"], "2d6", (11, 12)),
        (["01-96", "97-00"], "1d100", (97, 100)),
        (["01-99", "00"], "1d100", (100, 100)),
        (["00-49", "50-99"], "1d100-1", (50, 99)),
        (["00", "01-99"], "1d100-1", (1, 99)),
        (["1-9", "0"], "1d10", (10, 10)),
        (["1-10", "11+"], "1d12", (11, 12)),
    ],
)
def test_the_die_is_inferred(ranges, die, last):
    table = one("".join(f"{written},Thing\n" for written in ranges))
    assert (str(table.dice), rows(table)[-1][:2], table.problems) == (die, last, ())
    assert table.inferred


@pytest.mark.parametrize("top", ["d%,Item", "Loot (1D100)\nRoll,Item", "Roll (d100),Item"])
def test_a_named_die_is_believed(top):
    table = one(f"{top}\n1-3,Rope\n4-6,Lamp")
    assert (str(table.dice), table.inferred, problems(table)) == ("1d100", False, [("gap", 7, 100)])


def test_d66_is_renumbered_and_says_so():
    table = one("d66,Item\n11-26,Rope\n31-56,Lamp\n61-66,Saw")
    assert rows(table) == [(1, 12, "Rope"), (13, 30, "Lamp"), (31, 36, "Saw")]
    assert [p.kind for p in table.problems] == ["changed"]


@pytest.mark.parametrize(
    "dates",
    [
        ("5-Jan", "10-Jun", "Nov-40"),
        ("01-May", "06-Oct", "Nov-40"),
        ("1/5/2025", "6/10/2025", "11/1/1940"),
        ("05.01.2025", "10.06.2025", "01.11.1940"),
        ("2025-01-05", "2025-06-10", "1940-11-01 00:00:00"),
        ("45662", "45818", "14916"),
    ],
)
def test_ranges_are_recovered_from_dates_and_reported(dates):
    table = one("{},Rope\n{},Lamp\n{},Saw\n41-50,Axe".format(*dates))
    assert [row[:2] for row in rows(table)] == [(1, 5), (6, 10), (11, 40), (41, 50)]
    assert [date in str(p) for date, p in zip(dates, table.problems, strict=True)] == [True] * 3


def test_lines_that_are_not_rows_are_reported():
    table = one("Roll,Item\n1,Rope\nx,Lamp\n3,\n4,Saw\nPage 12")
    assert rows(table) == [(1, 1, "Rope"), (3, 3, "Nothing"), (4, 4, "Saw")]
    assert "Line 4 has no name" in str(table.problems[-1])
    skipped = [str(p)[:6] for p in table.problems if p.kind == "skipped"]
    assert skipped == ["Line 3", "Line 6"]


def test_a_stray_quotation_mark_swallows_no_rows():
    table = one('1,"Lucky coin\n2,"Rope, tarred"\n3,"Old" lamp\n4,12" ruler')
    assert [row.text for row in table.rows] == [
        '"Lucky coin',
        "Rope, tarred",
        '"Old" lamp',
        '12" ruler',
    ]


def test_a_list_pasted_from_a_book():
    table = one(
        "d20 Find\n1-4 A tin holding\n12 dry matches, and a self-\nwinding watch\n"
        "5-9 A purse, with\n10 coins inside\n10 Bread baked\n2-3 days ago\n"
        "11-19\n3 Candles\n20 A sack of\n50 nails\n\nPage 31"
    )
    assert rows(table) == [
        (1, 4, "A tin holding 12 dry matches, and a self-winding watch"),
        (5, 9, "A purse, with 10 coins inside"),
        (10, 10, "Bread baked 2-3 days ago"),
        (11, 19, "3 Candles"),
        (20, 20, "A sack of 50 nails"),
    ]
    assert [p.kind for p in table.problems] == ["joined"] * 5 + ["skipped"]


def test_a_list_keeps_its_gaps_and_overlaps():
    table = one(
        "d20 The cellar is...\n### Damp \\n And dark\n1-8 Dry.\n8-12 Wet, cold.\n15-20 Gone."
    )
    assert (table.name, table.notes) == ("The cellar is...", "Damp\nAnd dark")
    assert problems(table) == [("overlap", 8, 8), ("gap", 13, 14)]


@pytest.mark.parametrize(
    "text",
    [
        "10 gems\nRope, 50 feet\n2 mastiffs",
        "Shed\n\n10 gems\nRope, 50 feet\n2 mastiffs",
        'Item\n10 gems\n"Rope, 50 feet"\n2 mastiffs',
        "In the shed:\n• 10 gems\n• Rope, 50 feet\n• 2 mastiffs",
        "1. 10 gems\n1. Rope, 50 feet\n1. 2 mastiffs",
        "1d3 Things in a Shed\n10 gems\nRope, 50 feet\n2 mastiffs",
        "1) 10 gems\n2) Rope, 50 feet\n3) 2 mastiffs",
        "| Item |\n|---|\n| 10 gems |\n| Rope, 50 feet |\n| 2 mastiffs |",
        "<h2>Shed</h2><ol><li>10 gems<li>Rope, 50 feet</li><li>2 mastiffs</ol>",
    ],
)
def test_bare_lines_are_equally_likely(text):
    table = one(text)
    assert rows(table) == [(1, 1, "10 gems"), (2, 2, "Rope, 50 feet"), (3, 3, "2 mastiffs")]
    assert not table.problems


@pytest.mark.parametrize("heading", ["%", "Chance", "WEIGHT"])
def test_weights_are_not_faces(heading):
    table = one(f"{heading};Item\n62,5;Rope\n25;Lamp\n12,5;Saw")
    assert (rows(table), table.problems) == (
        [(1, 125, "Rope"), (126, 175, "Lamp"), (176, 200, "Saw")],
        (),
    )


@pytest.mark.parametrize(
    ("written", "quantity", "text"),
    [
        ("2d6 bolts", "2d6", "bolts"),
        ("1d4 × 10 credits", "1d4×10", "credits"),
        ("1d6 x 1,000 credits", "1d6×1000", "credits"),
        ("1D4 + 1 x Flares", "1d4+1", "Flares"),
        ("2d6 .357 rounds", "2d6", ".357 rounds"),
        ("2d6 10mm rounds", "2d6", "10mm rounds"),
        ("[[1d4]] flares", "1d4", "flares"),
        ("[[/r 1d6*10]] credits", "1d6×10", "credits"),
        ("Axe that deals 1d8", "None", "Axe that deals 1d8"),
        ("1d4+1", "None", "1d4+1"),
        ("2000d6 ants", "None", "2000d6 ants"),
    ],
)
def test_quantities_lead_the_text(written, quantity, text):
    row = one(f"1\t{written}\n2\tLamp").rows[0]
    assert (str(row.quantity), row.text) == (quantity, text)


def test_extra_columns():
    table = one(
        "d4,Item,Qty,Cost,Weight,TL,Rarity,Description\n"
        '1-2,Bolts,2d6,"1,200 cr",½ lb.,2,Rare,Bent\n3,Lamp,,5 gp,2 kg,,,\n4,Saw,-,varies,,,,'
    )
    bolts, lamp, saw = table.rows
    assert (str(bolts.quantity), bolts.value, bolts.weight, bolts.tech_level) == (
        "2d6",
        1200,
        0.5,
        2,
    )
    assert bolts.notes == "Rarity: Rare\nBent"
    assert (lamp.value, lamp.weight, lamp.notes) == (5, 4.41, "Value: 5 gp\nWeight: 2 kg")
    assert (saw.value, saw.notes) == (None, "Value: varies")
    assert [p.kind for p in table.problems] == ["changed"]


@pytest.mark.parametrize(
    "text", ["70% Rope\n30% Lamp", "- Rope (70%)\n- Lamp (30%)", "70%,Rope\n30%,Lamp"]
)
def test_percentages_beside_the_names(text):
    assert (rows(one(text)), one(text).problems) == ([(1, 70, "Rope"), (71, 100, "Lamp")], ())


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Item,%\nRope,70\nLamp,20", "add up to 90"),
        ("Item,Weight,Value\nRope,10,5\nLamp,1,12", "Weight (lb)"),
        ("Roll,Item,Value\n1,Rope,1.200", "was read as 1.2"),
        ("d2,Item,d2,Item\n1,Rope,x,Saw\n2,Lamp", "“x | Saw”"),
        ("3-1,Rope\n4,Lamp", "backwards"),
        ("Roll,Item\n1,Rope\n,tarred\n2,Lamp", "Line 3 was joined"),
    ],
)
def test_doubtful_readings_are_reported(text, says):
    [problem] = one(text).problems
    assert says in problem.message


def test_a_total_is_not_a_row():
    table = one("Item,%\nRope,75\nLamp,25\nTotal,100")
    assert rows(table) == [(1, 75, "Rope"), (76, 100, "Lamp")]
    assert [p.kind for p in table.problems] == ["skipped"]


def test_decimal_commas():
    table = one("Roll;Item;Value;Weight\n1;Rope;1.200;2,5\n2;Lamp;3,25;0,125")
    assert [(row.value, row.weight) for row in table.rows] == [(1200, 2.5), (3.25, 0.125)]


def test_a_note_with_several_tables():
    shed, loft, yard = tables.read(
        "# Farm\n## Shed\nIt leaks.\n\n- a mouse\n- a draught\n\n| d4 | Item |\n|-|-|\n"
        "| 1-3 | This \\| that |\n| 4 | Lamp | spare cell |\n\n**Table: Loft**\n\n"
        "| d2 | Item |\n|-|-|\n| 1-2 | Hay |\n## Yard\n- Mud\n- Hen\n"
    )
    assert [t.name for t in (shed, loft, yard)] == ["Shed", "Loft", "Yard"]
    assert shed.notes == "It leaks.\n- a mouse\n- a draught"
    assert [(r.text, r.notes) for r in shed.rows] == [("This | that", ""), ("Lamp", "spare cell")]
    assert rows(yard) == [(1, 1, "Mud"), (2, 2, "Hen")]


@pytest.mark.parametrize(
    "text",
    [
        "Shed\nd4,Item\n1-2,Rope\n3-4,Lamp\n\nLoft\nd2,Item\n1,Hay\n2,Owl",
        "d4 Shed\n1-2 Rope\n3-4 Lamp\n\nd2 Loft\n1 Hay\n2 Owl",
        "Roll,Shed,Roll,Loft\n1-2,Rope,1,Hay\n3-4,Lamp,2,Owl",
        "<h2>Shed</h2><table><tr><td>1-2<td>Rope<tr><td>3-4<td>Lamp</table>"
        "<table><caption>Loft</caption><tr><td>1<td>Hay<tr><td>2<td>Owl</table>",
    ],
)
def test_two_tables_in_one_file(text):
    found = [(t.name, str(t.dice), len(t.rows), t.problems) for t in tables.read(text)]
    assert found == [("Shed", "1d4", 2, ()), ("Loft", "1d2", 2, ())]


def foundry(*results, **table):
    return json.dumps({"name": "Shed", "formula": "1d6", "results": results, **table}, indent=1)


def test_foundry_ranges_beat_weights_and_any_label_will_do():
    table = one(
        foundry(
            {"range": [1, 3], "weight": 1, "text": "<p>Rope</p>"},
            {"range": [4, 5], "weight": 1, "name": "", "description": "@UUID[Item.a]{Café sign}"},
            {"range": [6, 6], "weight": 9, "name": "Lamp", "description": "Dented\tbrass"},
        ).replace("\\t", "\t")
    )
    assert (rows(table), table.problems, table.rows[2].notes) == (SHED, (), "Dented brass")


def test_foundry_rows_that_roll_on_other_tables():
    flags = {"better-rolltables": {"brt-result-custom-quantity": "1d4+1"}}
    table = one(
        foundry(
            {"range": [1, 2], "text": "Tools", "collection": "world.loot-tables", "flags": flags},
            {"range": [3, 4], "name": "Food", "documentUuid": "RollTable.abc"},
            {"range": [5, 6], "text": "Table leg", "collection": "world.items"},
        )
    )
    assert [row.table for row in table.rows] == ["Tools", "Food", ""]
    assert str(table.rows[0].quantity) == "1d4+1"
    assert problems(table) == [("missing", 1, 2), ("missing", 3, 4)]


def test_roll20_names_are_not_ranges():
    cards, sides = tables.read(
        "!import-table --Cards --show\n!import-table-item --Cards --0 - The Tramp --1 --\n"
        "!import-table-item --Cards --1 - The Cook --1 --\n"
        "!import-table --Sides --hide\n!import-table-item --Sides --Up --4 --https://x.example/a.png"
    )
    assert rows(cards) == [(1, 1, "0 - The Tramp"), (2, 2, "1 - The Cook")]
    assert (sides.name, rows(sides)) == ("Sides", [(1, 4, "Up")])


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "No table"),
        ("Roll,Item,Value", "No table"),
        ("name: Shed\nresults:\n\t- range: [1, 3]\n\t  text: Rope", "damaged at line 3"),
        (b"\x89PNG\0\0", "not text"),
        (b"%PDF-1.7", "Copy the table"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save it as .xlsx"),
        ('{"a":' * 10_000 + "1" + "}" * 10_000, "nested"),
        ("<div>" * 10_000 + "<table><tr><td>1<td>Rope", "nested"),
        ("> " * 10_000 + "- Rope", "nested"),
        ("".join(f"{'  ' * n}- Rope\n" for n in range(1000)), "nested"),
        ("".join(f"{' ' * n}key:\n" for n in range(500)), "nested"),
        ("rows: " + "[" * 10_000, "nested"),
        (
            "a0: &a0 [x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(50))
            + "b:\n  c: d",
            "nested",
        ),
        ("a: &a [*a]\nrows:\n  c: [x, y]", "aliases"),
        (f"a: &a [{'x, ' * 1000}]\nrows:\n  c: [{'*a, ' * 500}]", "aliases"),
        ('<?xml version="1.0"?><rows><row>Rope</row><row>Saw</row></rows>', "XML cannot"),
        ("rows = " + "[(" * 10_000, "nested"),
        ("Just a sentence.", "No table"),
        ("Roll,Item\n", "No table"),
        (None, "as text"),
        (b"PK\x03\x04\x00\x00", "workbook is damaged"),
        (foundry("aaaa", "bbbb"), "only the ids"),
        (foundry({"range": [1, 6], "text": "Rope"})[:-9], "cut short"),
        ('{"crew": []}', "no list of names"),
        ("[" * 100_000, "nested"),
        ("1001d6,Item\n1,Rope\n2,Lamp", "1,000"),
        ("1,Rope\n99999999,Lamp", "sides"),
        ("Rope\n" * 5001, "5,000 rows"),
        ("1,Rope\n" * 250_000, "5,000 rows"),
        (b"x" * (4 * 1024 * 1024 + 1), "4 MB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_say_why(data, says):
    with pytest.raises(ValueError, match=says):
        tables.read(data)


def test_a_two_megabyte_file_of_five_thousand_rows():
    data = "".join(f"{n},Thing {n},{'worn ' * 85}\n" for n in range(1, 5001)).encode()
    assert len(data) > 2 * 1024 * 1024
    table = one(data)
    assert (str(table.dice), table.rows[-1].text, table.problems) == ("1d5000", "Thing 5000", ())

"""Layouts beyond a roll and a name, other tools' notations, and owning up to guesses."""

import json

import pytest

from pickings import tables


def brief(table):
    """Like "1d6: 1-3 [2d6] Rope $5 >Other; 4-6 Lamp"."""

    def line(row):
        parts = f"{row.low}-{row.high}", row.quantity and f"[{row.quantity}]", row.text
        more = row.value and f"${row.value:g}", row.table and f">{row.table}"
        return " ".join(filter(None, (*parts, *more)))

    return f"{table.dice}: " + "; ".join(map(line, table.rows))


def pipes(*lines):
    top, *rest = (f"|{line}|" for line in lines)
    return "\n".join([top, "|-|-|", *rest]) + "\n"


def foundry(formula, *results):
    return json.dumps({"_id": "t", "name": "Van", "formula": formula, "results": results})


VAN = "1d4: 1-3 Jack; 4-4 Map"
PLAIN = [
    ("Weight (lb),Item,Roll\n2.5,Jack,1-3\n1,Map,4", [VAN]),
    ("<!--\nBy a friend\nFree to use\n-->\n1-3 Jack\n4 Map", [VAN]),
    ('[{"1-3": "Jack"}, {"4": "Map"}]', [VAN]),
    ("1-3|Jack ### It is bent\n4|Map", [VAN]),
    (
        "d2,Item,Table\n1,Axe,\n2,,Van\n\nd4,Van\n1-3,Jack\n4,Map",
        ["1d2: 1-1 Axe; 2-2 Van >Van", VAN],
    ),
    ("d4,caps,nails\n1-3,3d6 (10),–\n4,,1d4 × 10", ["1d4: 1-3 [3d6] caps; 4-4 [1d4×10] nails"]),
    (pipes("Dock|Farm|Item", "1-3|-|Jack", "4|1-2|Map"), [VAN, "1d2: 1-2 Map"]),
    ("d4,Van,,d2,Hut\n1-3,Jack,,1,Axe\n4,Map,,2,Pot", [VAN, "1d2: 1-1 Axe; 2-2 Pot"]),
    ("1-3 Jack\n4 Map\nHut\n1 Axe\n2 Pot", [VAN, "1d2: 1-1 Axe; 2-2 Pot"]),
    (
        "Place,Roll,Item\nVan,1-3,Jack\nVan,4,Map\nHut,1,Axe\nHut,2,Pot",
        [VAN, "1d2: 1-1 Axe; 2-2 Pot"],
    ),
    ("Van\n  Jack^3\n  Map\nHut\n  Axe\n  Pot", [VAN, "1d2: 1-1 Axe; 2-2 Pot"]),
    ("Van\n\nJack\nMap\n\nHut\n\nAxe\nPot", ["1d2: 1-1 Jack; 2-2 Map", "1d2: 1-1 Axe; 2-2 Pot"]),
    ('"Jack, bent",\n"Map, torn",', ["1d2: 1-1 Jack, bent; 2-2 Map, torn"]),
    ("Jam, 5 cr\nTea, loose, 2 cr\nMap", ["1d3: 1-1 Jam $5; 2-2 Tea, loose $2; 3-3 Map"]),
    ("Roll,Item,Cost\n1,Jack,12k\n2,Map,1.5k cr", ["1d2: 1-1 Jack $12000; 2-2 Map $1500"]),
    ("Kast,Ting,Verdi\n1-3,Jack,5 cr\n4,Map,2 cr", ["1d4: 1-3 Jack $5; 4-4 Map $2"]),
    (pipes("W4|Beute", "1-3|3W6 Nägel", "4|Karte"), ["1d4: 1-3 [3d6] Nägel; 4-4 Karte"]),
    ("1,3 Jack\n2,4 Map", ["1d4: 1-1 Jack; 2-2 Map; 3-3 Jack; 4-4 Map"]),
    (pipes("3dF|Item", "-3 to 0|Jack", "+1 to +3|Map"), ["3d3-6: -3-0 Jack; 1-3 Map"]),
    ("Roll d4+d6 for this.\n\n2-6 Jack\n7-10 Map", ["1d4+1d6: 2-6 Jack; 7-10 Map"]),
    ("## Van (d4)\n### 1-3 Jack\nIt is bent.\n### 4 Map\nTorn.", [VAN]),
    (
        pipes("d8|Item", "1-6|Kit (roll d4)", "1-3|Jack", "4|Map", "7-8|Axe"),
        ["1d8: 1-6 Kit >Kit; 7-8 Axe", VAN],
    ),
    (
        pipes("dice: d2|Item", "1|`dice: [[Cars^van]]`", r"2|`dice: 2d6\|nodice` nails")
        + "\n"
        + pipes("d4|Boot", "1-3|Jack", "4|Map")
        + "^van",
        ["1d2: 1-1 van >van; 2-2 [2d6] nails", VAN],
    ),
    (
        "1\t7 (2d6) nails\n2\t10 x 1d6 caps\n3\t2+1d4 pins\n4\t1d6+-2 tacks",
        ["1d4: 1-1 [2d6] nails; 2-2 [1d6×10] caps; 3-3 [1d4+2] pins; 4-4 [1d6-2] tacks"],
    ),
    ('{"1-3": "Jack", "4": "Map"}', [VAN]),
    ('[{"range": [1, 3], "item": {"id": "j", "name": "Jack"}}, {"roll": 4, "name": "Map"}]', [VAN]),
    ('[null, "Jack{3}", "Map"]', [VAN]),
    ("d4 Van\n1-3 Jack\n4 Map\nd2 Hut\n1 Axe\n2 Pot", [VAN, "1d2: 1-1 Axe; 2-2 Pot"]),
    (pipes("d4|Item", "1-3|![[jack.png]] Jack[^1]", "4|~~Map~~"), [VAN]),
    ('[{"title": "Van", "outcomes": ["Axe", "Pot", "Map"]}]', ["1d3: 1-1 Axe; 2-2 Pot; 3-3 Map"]),
    (
        "An axe\nA pot\n\nA jack\nA map\n\nA hat",
        ["1d5: 1-1 An axe; 2-2 A pot; 3-3 A jack; 4-4 A map; 5-5 A hat"],
    ),
    (
        "Cup worth 1,200 gp\nHat worth 2,500 gp",
        ["1d2: 1-1 Cup worth 1,200 gp; 2-2 Hat worth 2,500 gp"],
    ),
    (
        "// A\nconst van = [\n{min: 1, max: 3, text: 'Jack'},\n{min: 4, max: 4, text: `Map`},];",
        [VAN],
    ),
    ('{"1-3": "**Jack**", /* rare */ "4": "[Map](maps.md)",}', [VAN]),
    ('{"-a": {"name": "Jack", "weight": 3}, "-b": {"name": "Map", "weight": 1}}', [VAN]),
    (
        '[{"roll": "1-2", "result": "Van", "subtable": {"1-3": "Jack", "4": "Map"}}]',
        ["1d2: 1-2 Van >Van", VAN],
    ),
    ("{|\n! d4 !! Item\n|-\n| 1-3 || [[Tools|Jack]]\n|-\n| 4\n| '''Map'''\n|}", [VAN]),
    (
        "\\begin{tabular}{cl}\n\\hline\n1--3 & Jack \\\\\n4 & \\emph{Map}\n\\end{tabular}",
        [VAN],
    ),
    ("[table][tr][td]1-3[/td][td]Jack[/td][/tr][tr][td]4[/td][td]Map[/td][/tr][/table]", [VAN]),
    (
        "<nav><ul><li>Home<li>Shop</ul></nav><p>1-3 Jack<p>4 Map<footer>Terms</footer>".join(
            ["<body>", ""]
        ),
        [VAN],
    ),
    (
        "Place,%,Item\nVan,75,Jack\nVan,25,Map\nHut,50,Axe\nHut,50,Pot",
        ["1d100: 1-75 Jack; 76-100 Map", "1d100: 1-50 Axe; 51-100 Pot"],
    ),
    ('[[1, 3, "Jack"], [4, 4, "Map"]]', [VAN]),
    ('{"Van": [{"min": 1, "max": 3, "name": "Jack"}, {"min": 4, "max": 4, "name": "Map"}]}', [VAN]),
    (
        '{"tables": [{"rows": [{"value": "Jack", "weight": 3}, {"value": "Map", "weight": 1}]}]}',
        [VAN],
    ),
    ('{"van": ["Jack", "Map"], "tags": ["a", "b"]}', ["1d2: 1-1 Jack; 2-2 Map"]),
    ("name: Van\nresults:\n- range: [1, 3]\n  text: Jack\n- range: [4, 4]\n  text: Map", [VAN]),
    (
        foundry("1d2", {"range": [1, 2], "text": "Leek", "collection": "world.vegetables"}),
        ["1d2: 1-2 Leek"],
    ),
    (foundry("1d6+-2", {"range": [-1, 4], "text": "Map"}), ["1d6-2: -1-4 Map"]),
    (
        "!import-table-item --A --Axe<%%-%%>old[TABLEEXPORT:ESCAPE]dull --1 --\n"
        "!import-table-item --A --[[2t[Van]]] --1 --\n"
        "!import-table-item --Van --Jack --3 --\n!import-table-item --Van --Map --1 --",
        ["1d2: 1-1 Axe--old --dull; 2-2 [2] Van >Van", VAN],
    ),
]


@pytest.mark.parametrize(("text", "expected"), PLAIN)
def test_read_right_with_nothing_to_check(text, expected):
    found = tables.read(text)
    assert list(map(brief, found)) == expected
    assert not [problem for table in found for problem in table.problems]


D66 = "1d36: 1-18 Jack; 19-36 Map"
HALVES = {"range": [11, 36], "text": "Jack"}, {"range": [41, 66], "text": "Map"}
PARTS = "1d6: 1-1 Axe; 2-3 Pot; 4-4 Jack; 5-6 Map"
WORDS = ("Old", "Wet", "Red"), ("Axe", "Pot", "Map"), ("Van", "Hut", "Pit")
OWNED_UP = [
    ('van {\n"Jack": 3,\n}', ['1d3: 1-1 van {; 2-2 "Jack": 3,; 3-3 }'], "code"),
    ("VAN\nJack\nMap\nHUT\nAxe\nPot", ["1d2: 1-1 Jack; 2-2 Map", "1d2: 1-1 Axe; 2-2 Pot"], "title"),
    ("Axe\nBlunt.\nPot\nHoled.\nMap\nTorn.", ["1d3: 1-1 Axe; 2-2 Pot; 3-3 Map"], "joined"),
    ("Range,Name\n10,Sling\n80,Bow", ["1d2: 1-1 Sling; 2-2 Bow"], "holds figures"),
    (pipes("1d4 exploding|Item", "1-3|Jack", "4|Map"), [VAN], "“1d4 exploding”"),
    (
        "# Index page\n- Van\n- Hut\n# Van\n1-3 Jack\n4 Map\n# Hut\n1-3 Jack\n4 Map",
        [VAN, VAN],
        "left out",
    ),
    ("Item,Bulk,Cost\nAxe,3,5\nPot,1,2", ["1d2: 1-1 Axe $5; 2-2 Pot $2"], "“Bulk” holds figures"),
    (pipes("Level|Foe", "1-4|Rat", "5-20|Ogre") + "\n# Van\n1-3 Jack\n4 Map", [VAN], "left out"),
    ("3-5 Jack\n6-12 Map", ["3d4: 3-5 Jack; 6-12 Map"], "3d4 is a guess"),
    ("3: Jack\n1: Map\n1: Axe", ["1d5: 1-3 Jack; 4-4 Map; 5-5 Axe"], "chance"),
    ("Item,Chance\nAxe,.5\nJack,.75\nMap,1", ["1d4: 1-2 Axe; 3-3 Jack; 4-4 Map"], "running"),
    ("1,Axe\n3,Pot\n6,Jack\n9,Map", ["1d10: 1-2 Axe; 3-5 Pot; 6-8 Jack; 9-10 Map"], "lowest"),
    ("# Van\n## Front\n1. Axe\n2-3. Pot\n## Back\n4. Jack\n5-6. Map", [PARTS], "carry on"),
    ("4,Van\n1,Axe\n2,Pot\n3,Jack\n4,Map", ["1d4: 1-1 Axe; 2-2 Pot; 3-3 Jack; 4-4 Map"], "title"),
    ("Trinket\nAxe\nPot\nJack", ["1d3: 1-1 Axe; 2-2 Pot; 3-3 Jack"], "title"),
    (
        "d3 Look Thing Place\n1 Old Axe Van\n2 Wet Pot Hut\n3 Red Map Pit",
        [f"1d3: 1-1 {a}; 2-2 {b}; 3-3 {c}" for a, b, c in WORDS],
        "Each column",
    ),
    ('{"imports": ["a", "b"], "van": ["1-3 Jack", "4 Map"]}', [VAN], "“imports”"),
    ("1-3 Jack\n4 Map\nCrowbar", [VAN], "skipped"),
    ("1-3 Jack\n4 Map\n1 Axe\n2 Pot", [VAN, "1d2: 1-1 Axe; 2-2 Pot"], "start again"),
    ("1-3\n4 Map", ["1d4: 1-3 Nothing; 4-4 Map"], "gives nothing"),
    (pipes("d4|Van|Hut", "1-3|Jack|Axe", "4|Map|Pot"), [VAN], "table of its own"),
    ("Ting,Tall\nJack,3\nMap,1", [VAN], "chance"),
    ("d20,Item\n15,Jack\n20,Map", ["1d20: 1-15 Jack; 16-20 Map"], "highest roll"),
    ("d2,caps,nails\n1-2,1d6,4", ["1d2: 1-2 [1d6] caps; 1-2 [4] nails"], "both come up"),
    ("Gun,Range\nBow,1-20\nRifle,21-80", ["1d2: 1-1 Bow; 2-2 Rifle"], "equally likely"),
    (
        "Van\nJack\nMap\n\nHut\nAxe\nPot",
        ["1d2: 1-1 Jack; 2-2 Map", "1d2: 1-1 Axe; 2-2 Pot"],
        "title",
    ),
    (
        "# Tips\nTake care when you go\nin, and take a lamp too\n# Van\n1-3 Jack\n4 Map",
        [VAN],
        "left out",
    ),
    (
        '{"_id": "a", "name": "Axe", "flags": {}}\n'
        + foundry("d4", {"range": [1, 4], "text": "Axe"}),
        ["1d4: 1-4 Axe"],
        "not roll tables",
    ),
    (foundry("1d6*10+1d6", *HALVES), [D66], "d66"),
    ("11-36 Jack\n41-66 Map", [D66], "d66"),
    (pipes("d6;d6|Item", "1-3;1-6|Jack", "4-6;1-6|Map"), [D66], "d66"),
    (pipes("1d4!|Item", "1-3|Jack", "4|Map"), [VAN], "“1d4!”"),
    (foundry("{1d4,1d4}kh", {"range": [1, 4], "text": "Axe"}), ["1d4: 1-4 Axe"], "{1d4,1d4}kh"),
    ("1,1d6/2 nails\n2,Map", ["1d2: 1-1 1d6/2 nails; 2-2 Map"], "unrolled"),
    ("Roll,Item,Cost\n1,Jack,2m", ["1d1: 1-1 Jack $2"], "“m”"),
]


@pytest.mark.parametrize(("text", "expected", "says"), OWNED_UP)
def test_a_guess_is_a_problem(text, expected, says):
    found = tables.read(text)
    assert list(map(brief, found)) == expected
    assert says in " ".join(problem.message for table in found for problem in table.problems)

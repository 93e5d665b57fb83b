"""Random tables, written in each form with ordinary noise, come back the same or own up."""

import csv
import html
import io
import json
from random import Random

import pytest
import yaml
from workbooks import workbook

from pickings import tables

NAMES = [
    "Rope",
    "Café sign",
    "Tin of beans, dented",
    "10 candles",
    "a map of the coast",
    "Salt & pepper",
    ".308 rounds",
    '12" ruler',
    "Treasure",
    "Lamp (no oil)",
    "Nothing",
    "First-aid kit",
    "Radio; it only hisses",
    "Верёвка",
    "A letter that was never sent.",
    "2 mastiffs",
    "Key: brass",
    "Notes",
    "Axe that deals 1d8",
    "Dice",
]
HEADINGS = [("Roll", "Item"), ("d{top}", "Result"), ("W{top}", "Fundstück"), ("Kast", "Ting")]
TRIALS = 120


def random_table(random):
    """Low, high, quantity and name for each row."""
    top = random.choice([4, 6, 8, 10, 12, 20, 100])
    ends = [*sorted(random.sample(range(1, top), random.randint(1, min(top - 1, 9)))), top]
    names = random.sample(NAMES, len(ends))
    dice = [random.choice(["", "", "", "2d6"]) if name[0].isalpha() else "" for name in names]
    return list(zip([1, *(end + 1 for end in ends)], ends, dice, names, strict=False))


def cells(rows, random, headed=None):
    dash, top = random.choice(["-", "–", " - ", " to "]), rows[-1][1]
    padded = top == 100 and random.random() < 0.5

    def face(n):
        return f"{n % 100:02}" if padded else str(n)

    body = [
        [face(low) + (dash + face(high) if high > low else ""), f"{dice} {name}".strip()]
        for low, high, dice, name in rows
    ]
    headings = [heading.format(top=top) for heading in random.choice(HEADINGS)]
    return [headings, *body] if headed or (headed is None and random.random() < 0.7) else body


def with_noise(lines, random):
    above = random.choice([[], [], ["Shed loot"], ["Shed loot", ""], ["", ""]])
    below = random.choice([[], [], [""], ["", "Page 12"], ["Drawn by a friend"]])
    return random.choice(["\n", "\r\n"]).join([*above, *lines, *below])


def as_csv(rows, random):
    out = io.StringIO()
    margin = [""] * (random.random() < 0.2)
    writer = csv.writer(out, delimiter=random.choice(",;\t"), lineterminator="\n")
    writer.writerows([*margin, *line, *margin] for line in cells(rows, random))
    return with_noise(out.getvalue().splitlines(), random)


def as_list(rows, random):
    mark, bullet = random.choice([" ", ". ", ": ", ") ", " - "]), random.choice(["", "", "- "])
    lines = [bullet + mark.join(line) for line in cells(rows, random, headed=False)]
    return with_noise(lines if random.random() < 0.8 else [f"{line}\n" for line in lines], random)


def as_markdown(rows, random):
    edge, bold = random.choice(["|", ""]), random.choice(["", "**"])
    lines = [f"{edge}{bold}{roll}{bold} | {name}{edge}" for roll, name in cells(rows, random, True)]
    return with_noise([lines[0], "|---|:--|", *lines[1:]], random)


def as_html(rows, random):
    lines = (
        "".join(f"<td>{html.escape(cell)}</td>" for cell in line) for line in cells(rows, random)
    )
    return f"<h1>Shed</h1><p>Roll when they search.</p><table><tr>{'<tr>'.join(lines)}</table>"


def as_document(rows, random):
    named = [(low, high, f"{dice} {name}".strip()) for low, high, dice, name in rows]
    return random.choice(
        [
            dict(cells(rows, random, headed=False)),
            [{"min": low, "max": high, "result": name} for low, high, name in named],
            {"name": "Shed", "items": [{"item": n, "weight": b - a + 1} for a, b, n in named]},
            {
                "_id": "a",
                "results": [{"range": [a, b], "text": html.escape(n)} for a, b, n in named],
            },
        ]
    )


def as_json(rows, random):
    return json.dumps(as_document(rows, random), indent=random.choice([None, 2]))


def as_yaml(rows, random):
    return yaml.safe_dump({"shed": as_document(rows, random)}, sort_keys=False, allow_unicode=True)


def as_roll20(rows, random):
    lines = [f"!import-table-item --Shed --{d} {n} --{b - a + 1} --" for a, b, d, n in rows]
    return with_noise(lines, random)


def as_workbook(rows, random):
    margin = [None] * random.randint(0, 2)
    lines = (
        [*margin, int(a) if a.isdecimal() and a != "00" else a, b] for a, b in cells(rows, random)
    )
    return workbook(Shed=[*random.choice([[], [[]], [["Shed loot"], []]]), *lines])


def as_program(rows, random):
    return f"// Shed loot\nconst shed = {as_document(rows, random)!r};"


def as_wiki(rows, random):
    between = random.choice([" || ", "\n| "])
    lines = (f"|-\n| {between.join(line)}" for line in cells(rows, random))
    return with_noise(['{| class="wikitable"', *lines, "|}"], random)


def as_scraped(rows, random):
    pipe = random.choice(["", " |"])
    return with_noise([cell + pipe for line in cells(rows, random) for cell in line], random)


FORMS = [as_csv, as_list, as_markdown, as_html, as_json, as_yaml, as_roll20, as_workbook]
FORMS += [as_program, as_wiki, as_scraped]


@pytest.mark.parametrize("write", FORMS)
def test_the_same_table_comes_back_or_a_problem_owns_up(write):
    trials, right = TRIALS // 4 if write is as_workbook else TRIALS, 0
    for seed in range(trials):
        random = Random(seed)
        rows = random_table(random)
        data = write(rows, random)
        found = tables.read(data)
        back = [[(r.low, r.high, str(r.quantity or ""), r.text) for r in t.rows] for t in found]
        same = back == [rows] and str(found[0].dice) == f"1d{rows[-1][1]}"
        assert same or any(table.problems for table in found), (seed, data)
        right += same
    assert right >= 0.9 * trials

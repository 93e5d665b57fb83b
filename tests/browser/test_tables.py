"""The library on the built site, where the importers arrive on first use."""

import json
from datetime import datetime

import pytest
from workbooks import rewritten, workbook

SHED = "d6\tItem\n1–2\tCafé sign\n5-6\t2d6 bolts"
FORMS = {
    "sheet.csv": "1–3;Café sign\r\n4–6;Lamp".encode("cp1252"),
    "sheet.txt": "1-3\tCafé sign\r\n4-Jun\tLamp".encode("utf-16"),
    "note.md": "| d6 | Item |\n|-|-|\n| 1-3 | **Café** sign |\n| 4-6 | Lamp |".encode(),
    "page.html": b"<table><tr><td>1-3<td>Caf&eacute; sign<tr><td>4-6<td>Lamp</table>",
    "foundry.json": json.dumps({"results": [{"range": [1, 6], "text": "Café sign"}]}).encode(),
    "pack.yml": "name: Van\nresults:\n  - range: [1, 6]\n    text: Café sign".encode(),
    "book.xlsx": workbook(["C1:C2"], Van=[[datetime(2025, 1, 3), "Café sign", "Old"], [4, "Lamp"]]),
    "loot.js": "const van = ['Café sign', 'Lamp',];".encode(),
    "page.wiki": "{|\n|-\n| 1-3 || Café sign\n|-\n| 4 || Lamp\n|}".encode(),
    "roll20.txt": "!import-table-item --Shed --Café sign --3 --".encode(),
}


def choose(player, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    player.page.get_by_label("choose a file").set_input_files(file)


def test_paste_mend_add_roll_edit_and_export(new_player):
    player = new_player()
    fetched = []
    player.context.on("request", lambda request: fetched.append(request.url))
    player.open().tap("Loot tables").tap("Import a table")
    assert not any("importers" in url for url in fetched)
    player.type("Paste a table", SHED).tap("Preview").sees("Gap at 3–4")
    assert any("importers" in url for url in fetched)
    player.reload().tap("Give 3–4 to “Café sign”").sees("No gaps")
    player.tap("Change the name").type("Name", "Van").tap("Add to library").sees("Van", "h1")
    player.tap("Edit Café sign").type("Name", "=<b>Sign</b>").tap("Save row")
    player.tap("With my dice").tap("3").sees("=<b>Sign</b>", "#rolled")
    with player.page.expect_download() as download:
        player.tap("Export, copy or delete").tap("CSV")
    assert """1,4,"'=<b>Sign</b>",""" in download.value.path().read_text("utf-8-sig")


def test_every_reader_works_on_the_trimmed_runtime(player):
    for name, data in FORMS.items():
        choose(player.open("/tables/import"), name, data)
        player.sees("Café sign", "#row-1")
    choose(player.open("/tables/import"), "cut.json", b'{"results": [')
    player.sees("cut short", "#problem")
    choose(player, "book.xlsx", b"PK\3\4\0\x81\x8d")
    player.sees("workbook is damaged", "#problem")


DEEP = 10_000
PAST_A_LIMIT = {
    "nested more than 64": [
        b"[" * DEEP + b"]" * DEEP,
        b"rows: " + b"[" * DEEP,
        b"rows = [" + b"(" * DEEP,
        b'{"a":' * DEEP + b"1" + b"}" * DEEP,
    ],
    "nested more than 500": [b"<div>" * DEEP, b"<table><tr><td>" * DEEP],
    "nested more than 100": [b"> " * DEEP + b"- Rope"],
    "nested more than 30": [b"rows:\n  a:\n  " + b"- " * DEEP + b"x"],
    "at most 60,000 lines": [b"1,Rope\n" * 100_000],
}


def test_what_is_past_a_limit_is_refused_and_python_lives(player):
    book = workbook(Van=[[1, "Jack"]])
    cases = [(says, data) for says, files in PAST_A_LIMIT.items() for data in files]
    cases += [
        ("unpack to at most", rewritten(book, b"<sheetData>", b"<sheetData>" + b" " * 5_000_000)),
        (
            "nested more than",
            rewritten(
                book, b"<sheetData>", b"<sheetData>" + b"<a>" * 20 * DEEP + b"</a>" * 20 * DEEP
            ),
        ),
    ]
    for says, data in cases:
        choose(player.open("/tables").open("/tables/import"), "deep", data)
        player.sees(says, "#problem")
    choose(player, "van.csv", b"1,Jack\n2,Map")
    player.sees("Jack", "#row-1")


def test_a_first_workbook_is_read_with_no_signal(new_player):
    player = new_player(service_workers="allow").open().sees("Ready to work with no signal")
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.context.set_offline(True)
    choose(
        player.reload().open("/tables/import"), "van.xlsx", workbook(Van=[[1, "Jack"], [2, "Map"]])
    )
    player.sees("Jack", "#row-1")


def test_a_refused_first_import_leaves_its_message(new_player):
    player = new_player()
    held = []
    player.context.route("**/importers.zip", lambda route: held.append(route))
    player.open("/tables/import").type("Paste a table", "Nothing much.").tap("Preview")
    player.sees("Fetching the importers", "#toast")
    held[0].continue_()
    player.sees("No table was found", "#problem")
    assert player.page.get_by_text("Fetching the importers").is_hidden()


def test_the_reading_is_changed_in_the_grid(player):
    player.open("/tables/import").type("Paste a table", "d2,Van,Hut\n1,Jack,Axe\n2,Map,Pot")
    player.tap("Preview").page.get_by_label("Column 3").select_option("name")
    player.sees("Axe", "#row-1 .name").tap("Undo").sees("Jack", "#row-1 .name")
    assert player.page.get_by_label("Column 3").input_value() == "notes"
    player.page.locator("#reading").get_by_text("Each column is its own table").click()
    player.tap("Add 2 tables").sees("Hut", "#own")


def test_back_after_deleting_a_row_shows_the_table(player):
    player.open("/tables/import").type("Paste a table", "1 Jack\n2 Map").tap("Preview")
    player.tap("Add to library").tap("Edit Jack").tap("Delete row").sees("Deleted")
    player.page.go_back()
    player.sees("Pasted table", "h1")
    assert "/row/" not in player.page.url


def test_importing_by_keyboard_keeps_the_focus_in_place(player):
    page = player.open("/tables/import").type("Paste a table", SHED).page
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    player.sees("Gap at 3–4").control("Give 3–4").press("Enter")
    player.sees("No gaps", ":focus")


@pytest.mark.parametrize(("scheme", "text"), [("light", "100%"), ("dark", "200%")])
def test_every_screen_is_accessible_at_320_pixels(new_player, scheme, text):
    # Tall, since axe takes a control that has scrolled half under the bottom bar for a small one.
    player = new_player(viewport={"width": 320, "height": 16_000}, color_scheme=scheme).open(
        "/tables"
    )
    player.page.evaluate("size => { document.documentElement.style.fontSize = size }", text)
    assert not player.faults()
    assert not player.tap("Roll on Ammunition").tap("Export or print").faults()
    assert not player.tap("Back").tap("Import a table").faults()
    player.type("Paste a table", f"# Attic\n{SHED}\n# B\n- {'x' * 80}\n- y").tap("Preview")
    assert not player.sees("What was found").tap("Change the name or die").faults()
    assert (
        not player.tap("Include B")
        .tap("Add 2 tables")
        .tap("Attic 1d6")
        .tap("Name, die and notes")
        .faults()
    )
    assert not player.tap("Add a row").faults()

"""The library on the built site, where the importers arrive on first use."""

import json

import pytest

SHED = "d6\tItem\n1–2\tCafé sign\n5-6\t2d6 bolts"
FORMS = {
    "sheet.csv": "1–3;Café sign\r\n4–6;Lamp".encode("cp1252"),
    "sheet.txt": "1-3\tCafé sign\r\n4-Jun\tLamp".encode("utf-16"),
    "note.md": "| d6 | Item |\n|-|-|\n| 1-3 | **Café** sign |\n| 4-6 | Lamp |".encode(),
    "page.html": b"<table><tr><td>1-3<td>Caf&eacute; sign<tr><td>4-6<td>Lamp</table>",
    "foundry.json": json.dumps({"results": [{"range": [1, 6], "text": "Café sign"}]}).encode(),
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
    player.sees("not plain text", "#problem")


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
    assert not player.sees("2 tables").tap("Change the name or die").faults()
    assert not player.tap("Add 2 tables").tap("Attic 1d6").tap("Name, die and notes").faults()
    assert not player.tap("Add a row").faults()

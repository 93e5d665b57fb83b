import pytest
from markdown_it import MarkdownIt
from markup import parse

from app import markdown
from app.forms import Form
from app.ui.widgets import percent
from pickings.errors import Invalid


@pytest.mark.parametrize(
    ("typed", "number"),
    [(" 7 ", 7), ("+3", 3), ("−2", -2), ("１２", 12), ("٣", 3), ("1,200", 1200)],
)
def test_whole_numbers_as_people_type_them(typed, number):
    assert Form({"n": [typed]}).integer("n", "Level", -5, 5000) == number


@pytest.mark.parametrize("typed", ["", "abc", "-1", "1000000000", "10^9", "1.5", "1_0", "9" * 5000])
def test_a_wrong_number_names_its_field_and_range(typed):
    with pytest.raises(Invalid, match="Level must be a whole number from 1 to 30") as wrong:
        Form({"n": [typed]}).integer("n", "Level", 1, 30)
    assert wrong.value.field == "n"


@pytest.mark.parametrize(
    ("typed", "number"), [("0,5", 0.5), (".25", 0.25), ("1,200.5", 1200.5), ("", None)]
)
def test_decimals(typed, number):
    assert Form({"n": [typed]}).optional_number("n", "Weight", 0, 5000) == number


@pytest.mark.parametrize("typed", ["nan", "inf", "1e3", ".", "-"])
def test_wrong_decimals(typed):
    with pytest.raises(Invalid, match="Weight must be a number"):
        Form({"n": [typed]}).optional_number("n", "Weight", 0, 5000)


@pytest.mark.parametrize(
    "text",
    [
        "# Big",
        "- a",
        "1. one",
        "123) x",
        "**b** _i_ `c` ~~s~~",
        "[a](http://b) <b>x</b>",
        "a|b &lt;",
    ],
)
def test_text_stays_text_in_markdown(text):
    html = MarkdownIt().enable(["table", "strikethrough"]).render(markdown.plain(text))
    page = parse(html)
    assert ([element.tag for element in page.walk()], page.text) == (["p"], text)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (1, "100%"), (0.06, "6%"), (0.725, "73%"), (0.9975, "99.8%"), (1e-5, "<0.1%")],
)
def test_odds_are_never_rounded_to_certainty(chance, shown):
    assert percent(chance) == shown

"""Dice and numbers inside other text: a table's die, a row's quantity, a price, a weight."""

import re
from fractions import Fraction
from unicodedata import normalize

from pickings.dice import Formula
from pickings.errors import Invalid
from pickings.tables.table import LARGEST_QUANTITY, LARGEST_RESULT

_DIE = r"\d{0,9}d(?:\d{1,9}|%)"
_SUM = rf"{_DIE}(?: ?\+ ?{_DIE}){{0,20}}(?: ?[-+−–] ?\d{{1,7}}(?!\d|\.\d|[a-wyz]))?"
_TIMES = r" ?[x×*] ?(?:\d{1,3}(?:,\d{3}){1,2}|\d{1,7})"
_TABLE_DIE = re.compile(rf"(?<!\w)({_SUM})(?!\w)( ?\+ ?(?:location )?(?:level|lvl))?", re.I)
_LEADING = re.compile(
    rf"((?:\({_SUM}\)|{_SUM})(?:{_TIMES})?)(?: ?[x×])? (?![-+x×*] )(?:of )?(?=\S)", re.I
)
_INLINE_ROLL = re.compile(
    r"\[\[(?:/\w{1,10} )?([^\[\]#]{1,60})(?:#[^\[\]]{0,60})?\]\](?:\{[^{}]{0,60}\})?"
    r"|`dice(?:-mod)?: ?([^`]{1,60})`"
)
_AMOUNT = re.compile(
    r"([$€£¤₡]?) ?(\d[\d.,'’ ]*(?:/\d+|e[-+]?\d{1,3})?|\.\d+) ?([^\d]{0,12})", re.I
)
_VULGAR = str.maketrans({"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅓": " 1/3", "⅔": " 2/3", "⁄": "/"})


def formula(text: str) -> Formula | None:
    try:
        return Formula.parse(re.sub(r",(?=\d{3})", "", text))
    except Invalid:
        return None


def table_die(text: str) -> tuple[Formula, bool] | None:
    """The die that a heading names, and whether the level is added to it."""
    found = _TABLE_DIE.search(text[:200])
    dice = formula(found[1]) if found else None
    return (dice, bool(found[2])) if found and dice and dice.highest <= LARGEST_RESULT else None


def check_die(heading: str) -> None:
    """Refuse a column of ranges that is headed with more dice than a roll may have."""
    if found := _TABLE_DIE.search(heading[:200]):
        try:
            Formula.parse(found[1])
        except Invalid as error:
            raise Invalid(f"The table cannot be rolled with {found[1]}. {error}") from None


def title_die(title: str) -> tuple[Formula, bool] | None:
    """The same for a title, in which "Loot for 2d6 raiders" names none."""
    apart = without_die(title) != title or re.search(r"roll|\(\d*d[\d%]", title[:200], re.I)
    return table_die(title) if apart else None


def without_die(title: str) -> str:
    """The title of "d100 Trinkets" or "Trinkets (d100)"."""
    found = _TABLE_DIE.search(title[:200])
    if not found:
        return title
    before, after = title[: found.start()].rstrip("( "), title[found.end() :].lstrip("):-– ")
    return title if before and after else before + after


def plain_rolls(text: str) -> str:
    """The text with "[[/r 1d6]]" and "`dice: 1d6`" as "1d6"."""

    def bare(found: re.Match[str]) -> str:
        inner = (found[1] or found[2]).strip()
        return inner if formula(inner) else found[0]

    return _INLINE_ROLL.sub(bare, text)


def quantity(text: str) -> Formula | None:
    dice = formula(plain_rolls(text).strip("x× "))
    return dice if dice and 1 <= dice.highest <= LARGEST_QUANTITY else None


def split_quantity(text: str) -> tuple[Formula | None, str]:
    """The dice that lead a row's text, and the rest of it."""
    found = _LEADING.match(text)
    dice = quantity(found[1]) if found else None
    return (dice, text[found.end() :]) if found and dice else (None, text)


def decimal_commas(cells: list[str]) -> bool:
    """Whether some of these numbers can only be read with a comma for the decimal point."""
    return any(re.search(r"\d,\d\d?(?![\d,])|\b0,\d|\.\d{3},\d", cell[:40]) for cell in cells)


def amount(cell: str, decimal_comma: bool = False) -> tuple[Fraction, str] | None:
    """The number in "1,200 cr", "2,5" or "1 1/2 lb.", and its unit."""
    written = normalize("NFKC", cell[:41].translate(_VULGAR)).strip()
    found = _AMOUNT.fullmatch(written) if len(cell) <= 40 else None
    if not found:
        return None
    digits, unit = found[2].strip(), (found[1] + found[3]).strip(". ").lower()
    try:
        if "/" in digits:
            return sum(map(Fraction, digits.split()), Fraction()), unit
        grouping = r"[.'’ ]" if decimal_comma else r"[,'’ ]"
        digits = re.sub(rf"(?<=\d){grouping}(?=\d{{3}}(?!\d))", "", digits)
        return Fraction(digits.replace(",", ".")), unit
    except (ValueError, ZeroDivisionError):
        return None

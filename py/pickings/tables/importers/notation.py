"""Dice and numbers inside other text: a row's quantity, a price, a weight."""

import re
from fractions import Fraction
from functools import lru_cache
from unicodedata import normalize

from pickings.dice import Formula
from pickings.errors import Invalid
from pickings.tables.importers.die import LETTERS
from pickings.tables.importers.ranges import parse_spans
from pickings.tables.table import LARGEST_QUANTITY

CREDITS = {"", "c", "cr", "cred", "creds", "credit", "credits"}
COINS = {*"$€£¥¤₡₵¢", "gp", "sp", "cp", "ep", "pp", "gold", "silver", "copper", "caps", "coins"}
POUNDS = dict.fromkeys(("", "lb", "lbs", "pound", "pounds"), Fraction(1)) | {
    "kg": Fraction("2.2046"),
    "g": Fraction("0.0022046"),
    "oz": Fraction(1, 16),
}

_BLANK = re.compile(r"[-‐‑‒–—―−－一ー─_ ]*|n/a|none", re.IGNORECASE)
_DIE = rf"(?:\d{{0,9}}d|\d{{1,9}}[{LETTERS}])(?:\d{{1,9}}|%)"
_BONUS = r" ?(?:\+ ?-|[-+−–]) ?\d{1,7}(?!\d|\.\d|[a-wyz])"
_SUM = rf"(?:\d{{1,7}} ?\+ ?)?{_DIE}(?: ?\+ ?{_DIE}){{0,20}}(?:{_BONUS})?"
_FACTOR = r"(?:\d{1,3}(?:,\d{3}){1,2}|\d{1,7})"
_DICE = rf"(?:{_FACTOR} ?[x×*] ?)?(?:\({_SUM}\)|{_SUM})(?: ?[x×*] ?{_FACTOR})?"
# Books print the average beside the dice, before them or after.
_QUANTITY = rf"(?:{_FACTOR} \(({_DICE})\)|({_DICE})(?: \({_FACTOR}\))?+)"
_LEADING = re.compile(
    rf"{_QUANTITY}(?:(?: ?[x×])? (?![-+x×*/] )(?:of )?(?=\S)|(?=[cseg]p\b|cr\b|[$€£¥¤₡₵¢]))",
    re.IGNORECASE,
)
_LIKE_A_QUANTITY = re.compile(rf"[-+*/x×(\d ]{{0,12}}(?<![^\W\dx]){_DIE}\S* .*[^\W\d]{{2}}", re.I)
_INLINE_ROLL = re.compile(
    r"(?<!\\)(?:\[\[(?:/\w{1,10} )?([^\[\]#]{1,60})(?:#[^\[\]]{0,60})?\]\](?:\{[^{}]{0,60}\})?"
    r"|`dice(?:-mod|\+|-)?: ?([^`|\\]{1,60})(?:\\?\|[^`]{0,80})?`"
    r"|\{@dice ([^{}|]{1,60})(?:\|[^{}]{0,80})?\})"
    # Notes made for a dice roller repeat the dice, for whoever reads them without it.
    rf"(?: \(`{_DICE}`\))?"
)
_MARKED_DICE = re.compile(
    rf"^(?:dice: ?({_DICE})(?:\\?\|\w{{1,20}}){{0,9}}"
    rf"|[\[{{]{{1,2}}(?:roll:)?({_DICE})[\]}}]{{1,2}})",
    re.IGNORECASE,
)
_AMOUNT = re.compile(
    r"([$€£¥¤₡₵]?) ?(\d[\d.,'’ ]*(?:/\d+|e[-+]?\d{1,3})?|\.\d+) ?([^\d]{0,12})", re.I
)
_VULGAR = str.maketrans({"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅓": " 1/3", "⅔": " 2/3", "⁄": "/"})


def is_blank(cell: str) -> bool:
    return bool(_BLANK.fullmatch(cell))


def plain_rolls(text: str) -> str:
    """The text with "[[/r 1d6]]" and "`dice: 1d6|nodice`" as "1d6"."""

    def bare(found: re.Match[str]) -> str:
        inner = next(filter(None, found.groups())).strip()
        return inner if re.search(_DIE, inner, re.IGNORECASE) else found[0]

    return _INLINE_ROLL.sub(bare, text)


def quantity(cell: str) -> Formula | None:
    """The dice or the number that is all of a cell."""
    text = _MARKED_DICE.sub(r"\1\2", plain_rolls(cell[:200])).strip("x× ").lower()
    if found := re.fullmatch(_QUANTITY, text):
        text = re.sub(f"[{LETTERS}]", "d", found[1] or found[2])
        text = re.sub(rf"^({_FACTOR}) ?[x×*] ?(.*)", r"\2*\1", re.sub(r"\+ ?-", "-", text))
    elif found := re.fullmatch(r"(\d{1,6}) ?[-–] ?(\d{1,6})", text):
        text = f"1d{int(found[2]) - int(found[1]) + 1}{int(found[1]) - 1:+}"
    try:
        dice = Formula.parse(re.sub(r",(?=\d{3})|\.0+$", "", text))
    except Invalid:
        return None
    return dice if 1 <= dice.highest <= LARGEST_QUANTITY else None


def split_quantity(text: str) -> tuple[Formula | None, str]:
    """The dice that lead a row's text, and the rest of it."""
    if not re.match(r"[\d(\[{dD]", text):
        return None, text
    found = _LEADING.match(_MARKED_DICE.sub(r"\1\2", text))
    dice = quantity(found[1] or found[2]) if found else None
    return (dice, found.string[found.end() :]) if found and dice else (None, text)


def leads_with_dice(text: str) -> bool:
    return bool(_LIKE_A_QUANTITY.match(text[:200]))


def decimal_commas(cells: list[str]) -> bool:
    """Whether some of these numbers can only be read with a comma for the decimal point."""
    return any(re.search(r"\d,\d\d?(?![\d,])|\b0,\d|\.\d{3},\d", cell[:40]) for cell in cells)


@lru_cache(maxsize=256)  # prices and weights repeat
def amount(cell: str, decimal_comma: bool = False) -> tuple[Fraction, str] | None:
    """The number in "1,200 cr", "12k", "2,5" or "1 1/2 lb.", and its unit."""
    written = normalize("NFKC", cell[:41].translate(_VULGAR)).strip()
    found = _AMOUNT.fullmatch(written) if len(cell) <= 40 else None
    if not found:
        return None
    digits, unit = found[2].strip(), (found[1] + found[3]).strip(". ").lower()
    thousands = re.fullmatch(r"(\W?)k(?: (.*))?", unit)
    scale, unit = (1000, thousands[1] + (thousands[2] or "")) if thousands else (1, unit)
    try:
        if "/" in digits:
            return sum(map(Fraction, digits.split()), Fraction()), unit
        grouping = r"[.'’ ]" if decimal_comma else r"[,'’ ]"
        digits = re.sub(rf"(?<=\d){grouping}(?=\d{{3}}(?!\d))", "", digits)
        return Fraction(digits.replace(",", ".")) * scale, unit
    except (ValueError, ZeroDivisionError):
        return None


def chance(cell: str) -> Fraction | None:
    """A row's weight among the others: "3", "12.5%", "1/6" or "1 in 6"."""
    found = amount(cell.replace(" in ", "/").removeprefix("x"), decimal_commas([cell]))
    return found[0] if found and found[1] in ("", "%", "x") else None


def is_figure(cell: str) -> bool:
    """Whether a cell holds a number or dice, with at most a unit beside it."""
    if len(cell) > 40 or not re.search(r"[\d½¼¾]", cell):
        return False
    found = amount(cell)
    if found and (found[1] in CREDITS or found[1] in COINS or found[1] in (*POUNDS, "%")):
        return True
    return bool(parse_spans(cell) or quantity(cell))

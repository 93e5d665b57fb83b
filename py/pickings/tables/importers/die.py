"""The die that a heading, a title or a formula names."""

import re
from dataclasses import dataclass

from pickings.dice import Formula
from pickings.errors import Invalid

# W is German, k Polish and Czech, T Swedish.
LETTERS = "dwktкд"
_ONE = (
    rf"(?:\d{{0,9}}(?:d(?:\d{{1,9}}%?|%)|[{LETTERS}](?:100|[12]0|12|66|[3468])(?!\d))|\d{{1,2}}df)"
)
_NUMBER = r" ?(?:\+ ?-|[-+−]) ?\d{1,7}(?![\w.%])"
_LEVEL = r" ?\+ ?(?:location )?(?:level|lvl)"
# Keeping, dropping and exploding dice; other dice joined on; a modifier that is no number.
_BEYOND = (
    rf"(?:(?:k[hl]?|d[hl]|r[or]?|xo?|min|max|cs|!+)[<>=\d]*(?![a-z])"
    rf"|\)? ?(?:[-+*/×x;,&]|and)? ?\(?{_ONE}|\)? ?[*/×x] ?\d+|\)? ?\+ ?[@\w.]+|\)? ?- ?@[\w.]+"
    r"| \(?(?:with |at )?(?:dis)?advantage\)?| \(?(?:keep|drop|take) (?:the )?(?:high|low)est\)?"
    r"|,? \(?(?:explod|re-?roll)\w*\)?)"
)
_NAMED = re.compile(
    rf"(?<![\w.])(?P<plain>{_ONE}(?: ?\+ ?{_ONE}){{0,20}}(?:{_NUMBER})?)"
    rf"(?P<level>{_LEVEL})?(?P<beyond>{_BEYOND}{{0,9}})(?!\w)",
    re.IGNORECASE,
)
_TENS_AND_UNITS = re.compile(
    r"1?d([2-9])(?:\)?[*×x]10\)?\+|[;,&/x×]|and)?1?d([2-9])|1?d([2-9])\+\(?(?:10\*1?d\3|1?d\3\*10)"
)


@dataclass(frozen=True)
class NamedDie:
    written: str
    dice: Formula  # the plain dice in it
    adds_level: bool = False
    rollable: bool = True
    # The sides of dice that may be read as the digits of one number, as those of a d66 are.
    digits: tuple[int, ...] = ()


def named_die(text: str) -> NamedDie | None:
    """Refuses more dice, or larger ones, than a roll may have."""
    found = _NAMED.search(text[:200])
    if not found:
        return None
    written, plain = found[0].strip(), found["plain"].lower().replace(" ", "")
    if fate := re.fullmatch(r"(\d+)df(.*)", plain):
        plain = f"{fate[1]}d3-{2 * int(fate[1])}{fate[2]}"
    plain = re.sub(r"(?<=\d)%", "", re.sub(f"[{LETTERS}]", "d", plain)).replace("+-", "-")
    try:
        dice = Formula.parse("d100" if plain in ("d00", "1d00") else plain)
    except Invalid as error:
        raise Invalid(f"The table cannot be rolled with {written}. {error}") from None
    digits: tuple[int, ...] = ()
    if pair := _TENS_AND_UNITS.fullmatch(written.lower().replace(" ", "")):
        digits = int(pair[1] or pair[3]), int(pair[2] or pair[3])
    elif repeated := re.fullmatch(r"1?d(([3468])\2{1,2})", plain):
        digits = tuple(map(int, repeated[1]))
    return NamedDie(written, dice, bool(found["level"]), not found["beyond"], digits)


def without_die(title: str) -> str:
    """The title of "d100 Trinkets" or "Trinkets (roll d100)". "Loot for 2d6 raiders" stays."""
    found = _NAMED.search(title[:200])
    if not found:
        return title
    before = re.sub(
        r"(?i)(?:\(|^|(?<=[.?!:] ))(?:roll|dice:) ?$", "", title[: found.start()]
    ).rstrip("([:-–, ")
    after = title[found.end() :].lstrip(")]:-– ")
    return title if before and after else before + after

"""The small pieces that a screen draws dozens of. As functions they cost less than macros."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from urllib.parse import quote_plus

from markupsafe import Markup

from app.ui.filters import html, safe
from pickings.dice import Roll

MOST_PIPS = 12
MOST_FACES = 24
SHAPES = (4, 6, 8, 10, 12, 20, 100)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff][\u0590-\u08ff ]*(?<! )")


@lru_cache(maxsize=4096)
def _pair(name: str, value: str) -> str:
    return f"{quote_plus(name)}={quote_plus(value)}"


def do(action: object, /, **arguments: object) -> Markup:
    """The attribute that makes a button or form run an action. A list gives a field many values."""
    pairs = [
        _pair(name, str(one))
        for name, value in arguments.items()
        if value is not None
        for one in (value if isinstance(value, (list, tuple)) else (value,))
    ]
    return safe(f'data-do="{html(str(action))}{"?" if pairs else ""}{"&amp;".join(pairs)}"')


@cache
def icon(name: str) -> Markup:
    """A Lucide icon. The build ships those whose names appear in quotes in `py/app`."""
    return safe(f'<svg class="icon" aria-hidden="true"><use href="#i-{html(name)}"/></svg>')


def die(face: int, sides: int, kept: bool = True, tone: str = "") -> Markup:
    shape = f"d{sides}" if sides in SHAPES else "round"
    classes = f"die {shape} {html(tone)}" if kept else f"die {shape} dropped"
    label = f"d{sides:d}: {face:d}" + ("" if kept else ", not counted")
    return safe(f'<span class="{classes}" role="img" aria-label="{label}">{face:d}</span>')


def dice(roll: Roll) -> Markup:
    ask = roll.ask
    if 0 < len(roll.faces) <= MOST_FACES:
        pairs = zip(roll.faces, roll.kept, strict=True)
        return safe("".join(die(face, ask.sides, kept) for face, kept in pairs))
    if ask.reading in ("highest", "lowest"):
        return die(roll.value, ask.sides)
    result = plural(roll.value, "Hit") if ask.reading == "hits" else roll.value
    if ask.reading == "above":
        result = f"{roll.value} above {ask.hit_on}"
    return safe(f'<span class="tag">{ask.notation}: {result}</span>')


def pips(filled: int, total: int, label: str, spent: int = 0) -> Markup:
    """`filled` solid pips out of `total`, after `spent` crossed ones. `label` says it in words."""
    if max(total, filled + spent) > MOST_PIPS:
        shown = f"{filled:d}/{total:d}"
    else:
        shown = '<i class="spent"></i>' * spent + '<i class="on"></i>' * filled
        shown += "<i></i>" * (total - filled - spent)
    return safe(f'<span class="pips" role="img" aria-label="{html(label)}">{shown}</span>')


def odds(chance: Fraction | float, label: str = "", tone: str = "") -> Markup:
    """A small bar with its percentage."""
    return safe(
        f'<span class="odds {html(tone)}"><span>{html(label)}</span>'
        f'<svg aria-hidden="true"><rect width="{float(chance):.1%}" height="100%"/></svg>'
        f"<b>{html(percent(chance))}</b></span>"
    )


def rule(rule_id: str) -> Markup:
    """A link to a rule in the reference, or nothing."""
    if not rule_id:
        return safe("")
    name = html(rule_id)
    return safe(f'<a class="rule" href="#/rules/{name}" aria-label="Rule {name}">Rule</a>')


def percent(chance: Fraction | float) -> str:
    """Never rounds a possibility to 0% or a risk to 100%."""
    share = float(chance) * 100
    if 0 < chance < 1 and not 1 <= share <= 99:
        return "<0.1%" if share < 0.1 else ">99.9%" if share > 99.9 else f"{share:.1f}%"
    return f"{share:.1f}".removesuffix(".0") + "%" if share < 10 else f"{int(share + 0.5)}%"


def isolated(sentence: str) -> str:
    """Right-to-left names would otherwise swap places with the names and figures beside them."""
    return _RIGHT_TO_LEFT.sub("\u2068\\g<0>\u2069", sentence)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def amount(number: float) -> str:
    """With thousands marked, and at most two decimals."""
    return f"{number:,.2f}".rstrip("0").removesuffix(".")


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


GLOBALS = ("do", "icon", "die", "dice", "pips", "odds", "rule", "plural")
FILTERS = ("percent", "signed", "amount", "isolated")

"""The lines of the stash that an address asks for: searched, filtered, sorted or picked."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from app.forms import Form
from app.scavenging.goods.wording import title
from pickings.matching import matches
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import category_name
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.stash import COMMON, Line

ALL = "all"
SORTS = {
    "holder": "Holder",
    "newest": "Newest",
    "name": "Name",
    "worth": "Worth",
    "weight": "Weight",
    "category": "Category",
}
_KEYS: dict[str, Callable[[Line], Any]] = {
    "newest": lambda line: 0,
    "name": lambda line: (line.item.title.casefold(), line.tool),
    "worth": lambda line: -line.worth,
    "weight": lambda line: -line.load,
    "category": lambda line: (category_name(line.item.category), line.item.title.casefold()),
}


class Browsing(NamedTuple):
    words: str
    whose: str
    category: str
    sort: str

    @property
    def narrowed(self) -> bool:
        return (self.words, self.whose, self.category) != ("", ALL, ALL)


def browsing_in(form: Form) -> Browsing:
    whose, category = (form.get(name) if name in form else ALL for name in ("whose", "category"))
    return Browsing(form.get("q"), whose, category, form.choice("sort", SORTS, "holder"))


def fits(words: str, card: Card) -> bool:
    return matches(words, title(card), category_name(card.item.category), card.item.text)


def browse(lines: Sequence[Line], campaign: Campaign, how: Browsing) -> list[Line]:
    wanted = (
        line
        for line in lines
        if how.whose in (ALL, line.holder)
        and how.category in (ALL, line.item.category)
        and (not how.words or fits(how.words, line.card))
    )
    order = {COMMON: 0} | {one.id: n for n, one in enumerate(campaign.party, 1)}
    return sorted(wanted, key=_KEYS.get(how.sort, lambda line: order[line.holder]))


def picked_lots(form: Form, field: str) -> set[str]:
    """The first lot of each line that is picked."""
    return {line_id.rpartition("-")[0] for line_id in form.all(field)}


def picked(form: Form, lines: Sequence[Line], field: str = "pick") -> list[Line]:
    """A line that has gone since it was picked is left out."""
    ids = set(form.all(field)) - {""}
    lots = picked_lots(form, field)
    return [one for one in lines if one.parts[0][0].id in lots and one.id in ids] if ids else []

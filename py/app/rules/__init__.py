"""The rules reference: both games' rulebooks, searchable, with each rule's origin."""

from dataclasses import dataclass

from app.pages import Missing, Page, Tab
from app.request import Request
from app.routing import screen
from app.ui.view import View
from pickings.factions import rulebook as factions
from pickings.matching import ranked
from pickings.scavenging import rulebook as scavenging
from pickings.working import Origin, Rule

ORIGINS: dict[Origin, str] = {
    "Source": "Stated in the game’s own text.",
    "Context": "From the wider game, by way of fan references and the 2024 starter rules. "
    "Your book may differ.",
    "Borrowed": "From the Fallout 2d20 role-playing game, as fan implementations give it.",
    "SRD": "From the System Reference Document 5.1.",
    "Ours": "Our own figure or reading. It is not official.",
}


@dataclass(frozen=True)
class Book:
    tab: Tab
    rules: tuple[Rule, ...]


BOOKS = {
    "skirmish": Book(Tab("Skirmish", "swords", "/rules?game=skirmish"), factions.RULES),
    "scavenging": Book(Tab("Scavenging", "search", "/rules?game=scavenging"), scavenging.RULES),
}
TABS = tuple(book.tab for book in BOOKS.values())


class ReferenceView(View, template="rules/reference.html"):
    query: str
    found: list[tuple[str, Rule]] | None  # each with its game, while searching
    topics: dict[str, list[Rule]]
    origins: dict[Origin, str]


class RuleView(View, template="rules/rule.html"):
    shown: Rule
    origins: list[tuple[Origin, str]]
    near: list[Rule]


def _texts(entry: tuple[str, Rule]) -> tuple[str, ...]:
    rule = entry[1]
    return (rule.title, rule.id, rule.topic, rule.text, rule.ours, *rule.origins)


@screen("/rules")
def reference(request: Request) -> Page:
    """One game's topics, or what a search finds in both."""
    book = BOOKS[request.form.choice("game", BOOKS, "skirmish")]
    found, query = None, request.form.get("q")
    topics: dict[str, list[Rule]] = {}
    if query:
        books = sorted(BOOKS.values(), key=lambda other: other is not book)
        found = ranked(query, ((b.tab.label, rule) for b in books for rule in b.rules), _texts)
    else:
        for rule in book.rules:
            topics.setdefault(rule.topic, []).append(rule)
    view = ReferenceView(request.form.raw("q"), found, topics, ORIGINS)
    return Page(view, "Rules", tabs=TABS, tab=book.tab.label)


@screen("/rules/{rule}")
def one_rule(request: Request) -> Page:
    for book in BOOKS.values():
        for rule in book.rules:
            if rule.id == request.form.get("rule"):
                near = [one for one in book.rules if one.topic == rule.topic and one is not rule]
                meanings = ORIGINS | {"Ours": f"{ORIGINS['Ours']} {rule.ours}"}
                origins = [(origin, meanings[origin]) for origin in rule.origins]
                return Page(RuleView(rule, origins, near), rule.topic, up=book.tab.address)
    raise Missing("rule")

"""The rules reference: both games' rulebooks, searchable, with each rule's origin."""

from dataclasses import dataclass

from app.pages import Missing, Page, Tab
from app.request import Request
from app.routing import screen
from app.ui.view import Untyped
from pickings.factions import rulebook as factions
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


def _mentions(rule: Rule, words: list[str]) -> bool:
    text = " ".join((rule.id, rule.topic, rule.title, rule.text, rule.ours, *rule.origins))
    return all(word in text.casefold() for word in words)


@screen("/rules")
def reference(request: Request) -> Page:
    """One game's topics, or what a search finds in both."""
    book = BOOKS[request.form.choice("game", BOOKS, "skirmish")]
    words = request.form.get("q").casefold().split()
    topics: dict[str, list[Rule]] = {}
    for searched in sorted(BOOKS.values(), key=lambda b: b is not book) if words else [book]:
        for rule in searched.rules:
            if _mentions(rule, words):
                topic = f"{searched.tab.label}: {rule.topic}" if words else rule.topic
                topics.setdefault(topic, []).append(rule)
    context = {"topics": topics, "searching": bool(words), "origins": ORIGINS}
    return Page(Untyped("rules/reference.html", context), "Rules", tabs=TABS, tab=book.tab.label)


@screen("/rules/{rule}")
def one_rule(request: Request) -> Page:
    for book in BOOKS.values():
        for rule in book.rules:
            if rule.id == request.form.get("rule"):
                near = [other for other in book.rules if other.topic == rule.topic]
                context = {"shown": rule, "near": near, "origins": ORIGINS}
                return Page(Untyped("rules/rule.html", context), rule.topic, up=book.tab.address)
    raise Missing("rule")

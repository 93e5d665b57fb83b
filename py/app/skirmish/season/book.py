"""What the player has said that their book says: Tier limits, tables, results and prices."""

from collections.abc import Iterator
from functools import partial

from app.action_request import ActionRequest
from app.pages import Missing, Page
from app.request import Request
from app.routing import action, screen
from app.skirmish.crews import words
from app.skirmish.crews.crews import LIST_HISTORY
from app.skirmish.records import CREW, book_of, crew_address, save_book
from app.skirmish.season.words import PRICED
from app.skirmish.tabs import tabs
from app.tables.records import find_table, own_table_names
from app.tables.slots import Slot, import_address, table_slots
from app.ui.view import View
from app.ui.widgets import signed
from pickings.factions.crews import notation
from pickings.factions.crews.book import HIGHEST_TIER, AttachedTable, InjuryRoll, Price, TierLimits
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import MOST_MODELS
from pickings.factions.season import injuries
from pickings.factions.season.injuries import ROLLS

TIERS = range(1, HIGHEST_TIER + 1)

Row = tuple[str, str, str]  # a key, a name, and what is remembered of it


class TablesView(View, template="skirmish/season/tables.html"):
    crew: Crew
    # For each roll: its id and name, the choices, the one chosen, and where to paste a table.
    rolls: list[tuple[str, str, list[tuple[str, str]], str, str]]


class BookView(View, template="skirmish/season/book.html"):
    limits: list[TierLimits]
    tables: TablesView | None
    remembered: dict[str, list[Row]]


def tables_view(request: Request, crew: Crew) -> TablesView:
    rolls = []
    for roll, name in ROLLS.items():
        choices = {"": "None: roll a plain d10"} | own_table_names(request.records)
        table = injuries.table_for(crew, book_of(request), roll)
        if table and table.id not in choices:
            gone = find_table(request.records, table.id) is None
            choices[table.id] = table.name + (" (deleted)" if gone else "")
        paste = import_address(f"{crew.id}/{roll}", request.address)
        rolls.append((str(roll), name, list(choices.items()), table.id if table else "", paste))
    return TablesView(crew, rolls)


def _price_row(price: Price) -> Row:
    raised = price.figure and f"{price.figure.title()} +1"
    whose = ("a Grunt’s " if price.grunt else "a Champion’s ") if price.kind == "train" else ""
    name = f"{PRICED[price.kind]}: {whose}{raised or price.name}".rstrip(": ")
    rating = price.rating and f"Rating {signed(price.rating)}"
    terms = ", ".join(term for term in (words.dealt(price.change), rating) if term)
    return price.key, name, terms or "free"


@screen("/skirmish/book")
def book(request: Request) -> Page:
    known = book_of(request)
    crew = request.records.get(CREW, request.form.get("crew")) or request.recent(CREW)
    remembered = {
        "Results": [
            (face.key, f"{ROLLS[face.roll]} {face.row or face.number}", words.meaning(face.meaning))
            for face in sorted(known.faces, key=lambda face: (face.roll, face.number))
        ],
        "Prices": [_price_row(price) for price in sorted(known.prices, key=lambda p: p.key)],
        "Weapons": [(one.key, one.name, notation.weapon_profile(one)) for one in known.weapons],
    }
    limits = [known.limits_at(tier) for tier in TIERS]
    view = BookView(limits, tables_view(request, crew) if crew else None, remembered)
    up = crew_address(crew) if crew else "/skirmish/crews"
    return Page(view, "Your book", LIST_HISTORY, up, tabs(crew), "Crew")


@action("skirmish.tier_limits", "Tier limits")
def set_limits(request: ActionRequest) -> None:
    def limit(name: str, tier: int) -> int | None:
        return request.form.optional_integer(f"{name}{tier}", "A limit", 0, MOST_MODELS)

    limits = [TierLimits(tier, limit("champions", tier), limit("upgrades", tier)) for tier in TIERS]
    save_book(request, book_of(request).learning(*limits))


@action("skirmish.forget", "Forget an entry")
def forget(request: ActionRequest) -> None:
    save_book(request, book_of(request).forgetting(request.form.raw("key")))
    request.say("Forgotten. Crews keep what they have.")


def _attach(crew_id: str, roll: InjuryRoll, request: ActionRequest, table_id: str) -> None:
    table = find_table(request.records, table_id) if table_id else None
    if table_id and table is None:
        raise Missing("table")
    attached = AttachedTable(table.id, table.name) if table else None
    crew, known = injuries.attach(request.need(CREW, crew_id), book_of(request), roll, attached)
    request.records.put(CREW, crew)
    save_book(request, known)


@action("skirmish.attach_table", lambda roll: f"{ROLLS[roll]} table")
def attach_table(request: ActionRequest) -> None:
    roll = request.form.choice("roll", ROLLS)
    _attach(request.form.get("crew"), roll, request, request.form.get("table"))
    request.name_step(roll)


@table_slots
def slots(request: Request) -> Iterator[Slot]:
    known = book_of(request)
    for head in request.records.heads(CREW):
        if crew := request.records.get(CREW, head.id):
            for roll, name in ROLLS.items():
                table = injuries.table_for(crew, known, roll)
                assign = partial(_attach, crew.id, roll)
                yield Slot(f"{crew.id}/{roll}", crew.name, name, table.id if table else "", assign)

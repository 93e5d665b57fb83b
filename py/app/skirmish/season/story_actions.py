"""The Story Phase's third step: the choice of Story Actions, each of which has a screen."""

from collections.abc import Callable
from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Missing, Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.skirmish.crews.words import amounts, dealt, fate
from app.skirmish.records import anyway, board_of, book_of, game_address, play, side_of
from app.skirmish.season import recruiting, training, words
from app.skirmish.season.deals import Deal, PriceFields, conclude, deal_of, read_price
from app.skirmish.tabs import game_page
from app.ui.view import View
from pickings.factions.crews.book import Price, StoryAction
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.stash import STASH_LABELS
from pickings.factions.game.board import Board
from pickings.factions.season import story_actions
from pickings.factions.season.moves import SeasonMoves
from pickings.moves import Restriction

ABOUT: dict[StoryAction, str] = {
    "recruit": "Spend Caps on models",
    "train": "Spend XP on Upgrades",
    "modify": "Spend Parts on a weapon",
    "recuperate": "Heal an injury",
    "barter": "Gain Caps",
    "scout": "Gain Scouting Points",
    "own": "One that you name",
}


class ActionsView(View, template="skirmish/season/actions.html"):
    side: int
    crew: Crew
    fates: list[str]
    deeds: list[str]
    taken: int
    # Each has an address, a name, what it is for, and whether it would be one too many.
    choices: list[tuple[str, str, str, bool]]
    repeats: list[tuple[str, str, Restriction | None]]  # a price's key, and its words
    allowed: int = story_actions.ALLOWED

    @property
    def stash(self) -> list[tuple[str, int]]:
        return [(label, self.crew.stash[name]) for name, label in STASH_LABELS.items()]


class ActionView(View, template="skirmish/season/action.html"):
    crew: Crew
    title: str
    stash: str
    restriction: Restriction | None
    body: View


class TradeView(View, template="skirmish/season/trade.html"):
    named: bool
    price: PriceFields


def view(board: Board, side: int, moves: SeasonMoves) -> ActionsView:
    story, base = board.side(side).story, f"{game_address(board.game)}/story/{side}"
    choices = []
    for kind, about in ABOUT.items():
        extra = story_actions.action_restriction(board, side, kind) is not None
        choices.append((f"{base}/{kind}", words.PRICED[kind], about, extra))
    repeats = [
        (p.key, f"{p.name or words.PRICED[p.kind]}: {dealt(p.change) or 'free'}", move.restriction)
        for move in moves.named("trade")
        if isinstance(p := move.subject, Price)
    ]
    deeds, taken = [words.deed(deed) for deed in story.deeds], story_actions.taken(story.deeds)
    fates = [fate(one) for one in story.fates]
    return ActionsView(side, board.crew(side), fates, deeds, taken, choices, repeats)


def _trade_price(request: Request) -> Price:
    price = Price(request.form.choice("kind", story_actions.TRADES))
    return book_of(request).price_of(price) or price


def _trading(request: Request, deal: Deal) -> View:
    price = _trade_price(request)
    return TradeView(price.kind == "own", PriceFields(price, deal.crew))


BODIES: dict[str, Callable[[Request, Deal], View]] = {
    "recruit": recruiting.view,
    "train": training.training_view,
    "modify": training.modifying_view,
    "recuperate": training.recuperating_view,
}


@screen("/skirmish/game/{game}/story/{side}/{kind}")
def choose(request: Request) -> Page:
    board, kind = board_of(request), next((k for k in ABOUT if k == request.form.get("kind")), None)
    if kind is None or request.form.get("side") not in map(str, range(len(board.crews))):
        raise Missing("screen")
    deal = deal_of(request)
    if board.game.phase != "story" or board.side(deal.side).story.step != "actions":
        raise Redirect(game_address(board.game))
    shown = ActionView(
        deal.crew,
        words.PRICED[kind],
        amounts(vars(deal.crew.stash)) or "nothing",
        story_actions.action_restriction(board, deal.side, kind),
        BODIES.get(kind, _trading)(request, deal),
    )
    return replace(game_page(board, shown, "Story Action"), up=game_address(board.game))


@action("skirmish.trade", "Story Action")
def trade(request: ActionRequest) -> None:
    kind, side = _trade_price(request).kind, side_of(request)
    name = request.form.name(label="The action’s name") if kind == "own" else ""
    price = read_price(request.form, Price(kind, name))
    conclude(request, price, lambda board, go: story_actions.trade(board, side, price, go))


@action("skirmish.repeat_trade", "Story Action")
def repeat(request: ActionRequest) -> None:
    known = (price for price in book_of(request).prices if price.kind in story_actions.TRADES)
    price = next((price for price in known if price.key == request.form.raw("key")), None)
    if price is None:
        raise Missing("price")
    side, go = side_of(request), anyway(request)
    play(request, lambda board: story_actions.trade(board, side, price, go), reveal=False)


@action("skirmish.close_actions", "On to chems")
def close(request: ActionRequest) -> None:
    side = side_of(request)
    play(request, lambda board: story_actions.close(board, side), reveal=False)
    request.reveal(f"story-{side}")

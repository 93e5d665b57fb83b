"""What every Story Action's form has: a price, which is remembered, and a way to overrule."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from app.action_request import ActionRequest
from app.forms import Form
from app.request import Request
from app.skirmish.records import anyway, board_of, book_of, game_address, play, save_book
from app.skirmish.season import words
from app.ui.view import View
from pickings.errors import Invalid, Refused
from pickings.factions.crews.book import Book, Price
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.stash import MOST_IN_STASH, STASH_LABELS
from pickings.factions.crews.weapons import HIGHEST_RATING
from pickings.factions.game.board import Board
from pickings.factions.season import story_actions
from pickings.moves import Restriction

# What each action deals in, and whether it pays that out or takes it in (F30).
MAIN = {
    "recruit": ("caps", -1),
    "train": ("xp", -1),
    "modify": ("parts", -1),
    "barter": ("caps", 1),
    "scout": ("scouting", 1),
}
RATED = ("train", "modify")


@dataclass(frozen=True)
class Deal:
    board: Board
    side: int
    crew: Crew
    book: Book


def deal_of(request: Request) -> Deal:
    board, side = board_of(request), request.form.integer("side", "The side", 0, 1)
    return Deal(board, side, board.crew(side), book_of(request))


class PriceFields(View, template="skirmish/season/price.html"):
    price: Price
    crew: Crew
    limit: Restriction | None = None  # of the Tier, or of the model
    hint: str = "Your book’s figure. It is remembered."

    @property
    def main(self) -> tuple[str, int | None] | None:
        """Its label, and its amount if that is known."""
        if self.price.kind not in MAIN:
            return None
        name, sign = MAIN[self.price.kind]
        label = f"{STASH_LABELS[name]} {'gained' if sign > 0 else 'spent'}"
        return label, sign * self.price.change[name] if name in self.price.change else None

    @property
    def others(self) -> list[tuple[str, str, int | None]]:
        main = MAIN.get(self.price.kind, ("", 0))[0]
        return [
            (n, k, self.price.change.get(n) or None) for n, k in STASH_LABELS.items() if n != main
        ]

    @property
    def any_other(self) -> bool:
        return self.price.kind == "own" or any(value for _, _, value in self.others)

    @property
    def rated(self) -> bool:
        return self.price.kind in RATED

    @property
    def restriction(self) -> Restriction | None:
        return self.limit or story_actions.price_restriction(self.crew, self.price)


def read_price(form: Form, price: Price, usual: int | None = None) -> Price:
    """`usual` is what a blank amount means, if it means anything."""
    main, sign = MAIN.get(price.kind, ("", 0))
    change = {
        name: form.integer(name, label, -MOST_IN_STASH, MOST_IN_STASH, 0)
        for name, label in STASH_LABELS.items()
        if name != main
    }
    change = {name: count for name, count in change.items() if count}
    if main:
        amount = form.integer("amount", STASH_LABELS[main], 0, MOST_IN_STASH, usual)
        change = {main: sign * amount} | change
    if price.kind in RATED:
        lowest = 0 if price.kind == "train" else -HIGHEST_RATING
        price = replace(
            price, rating=form.integer("added", "The Rating", lowest, HIGHEST_RATING, 0)
        )
    return replace(price, change=change)


def conclude(request: ActionRequest, price: Price, rule: Callable[[Board, bool], Board]) -> None:
    """Take the action, remember its price, and go back to the Story Phase."""
    deal = deal_of(request)
    try:
        board = play(request, lambda board: rule(board, anyway(request)), reveal=False)
    except Refused as error:
        rule(deal.board, True)  # one that cannot be overruled is raised as it is
        raise Invalid(f"{error} Tick this to go ahead anyway.", "anyway") from error
    save_book(request, deal.book.learning(price))
    request.say(f"{words.deed(board.side(deal.side).story.deeds[-1])}.")
    request.go(game_address(board.game))
    request.reveal(f"story-{deal.side}")

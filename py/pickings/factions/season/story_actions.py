"""Story Actions (F30, F31). The prices are the player's, but for F31's Ratings."""

from collections.abc import Sequence
from dataclasses import replace

from pickings.factions.crews import roster
from pickings.factions.crews.book import Book, Price, Priced, Refit, StoryAction
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import Model, Upgrade, figure_range
from pickings.factions.crews.stash import STASH_LABELS
from pickings.factions.crews.story_state import Deed
from pickings.factions.crews.weapons import Modification, Weapon
from pickings.factions.game.board import Board
from pickings.factions.game.state import ModelRef
from pickings.factions.season.events import DeedDone
from pickings.factions.season.steps import story_at, with_story
from pickings.limits import LONGEST_NAME, named
from pickings.moves import Restriction, enforce
from pickings.tables.text import clipped

ALLOWED = 2
# One of these covers any number of models.
OPEN_ENDED = ("recruit", "train", "modify", "recuperate")
TRADES: tuple[StoryAction, ...] = ("barter", "scout", "own")  # these change only the Stash


def taken(deeds: Sequence[Deed]) -> int:
    kinds = [deed.price.kind for deed in deeds]
    return len({kind if kind in OPEN_ENDED else place for place, kind in enumerate(kinds)})


def action_restriction(board: Board, side: int, kind: Priced) -> Restriction | None:
    deeds = board.side(side).story.deeds
    if taken(deeds) < taken((*deeds, Deed(Price(kind)))) > ALLOWED:
        return Restriction(f"The crew has taken its {ALLOWED} Story Actions.", "F30", firm=False)
    return None


def restriction(board: Board, side: int, price: Price) -> Restriction | None:
    return price_restriction(board.crew(side), price) or action_restriction(board, side, price.kind)


def price_restriction(crew: Crew, price: Price) -> Restriction | None:
    for name, change in price.change.items():
        if crew.stash[name] + change < 0:
            reason = f"That costs {-change} {STASH_LABELS[name]}; the Stash has {crew.stash[name]}."
            return Restriction(reason, "F30", firm=False)
    return None


def champion_restriction(crew: Crew, model: Model, book: Book) -> Restriction | None:
    limit = book.limits_at(crew.tier).champions
    if model.rank_id == "grunt" or limit is None or crew.champions < limit:
        return None
    return Restriction(f"Tier {crew.tier} limits the Champions to {limit}.", "F28", firm=False)


def upgrade_restriction(crew: Crew, model: Model, price: Price, book: Book) -> Restriction | None:
    if price.figure and model.figure(price.figure) == figure_range(price.figure)[1]:
        return Restriction(f"{model.name}’s {price.figure.title()} can go no higher.")
    if not price.figure and model.has_perk(price.name):
        return Restriction(f"{model.name} has {price.name} already.")
    limit = book.limits_at(crew.tier).upgrades
    if limit is None or len(model.upgrades) < limit:
        return None
    return Restriction(f"Tier {crew.tier} limits a model’s Upgrades to {limit}.", "F28", firm=False)


def recruit_price(model: Model, book: Book) -> Price:
    """What one like it cost last time, or else its Rating in Caps."""
    name = model.profile or roster.stem_of(model.name)
    price = Price("recruit", name, change={"caps": -model.rating}, rating=model.rating)
    return book.price_of(price) or price


def training_price(model: Model, figure: str, perk: str, book: Book) -> Price:
    """As last time. An Upgrade that is new starts from the last one's cost, and F31's Rating."""
    grunt = model.rank_id == "grunt"
    others = book.prices_for("train")
    perks = [other.rating for other in others if not other.figure and other.grunt == grunt]
    rating = roster.usual_rating(model, figure) or sum(perks[-1:])
    price = Price("train", perk, figure, grunt, others[-1].change if others else {}, rating)
    return book.price_of(price) or price


def recruit(
    board: Board, side: int, model: Model, price: Price, book: Book, anyway: bool = False
) -> Board:
    enforce(champion_restriction(board.crew(side), model, book), anyway)
    crew = roster.joined(board.crew(side), model)
    deed = Deed(replace(price, name=""), crew.models[-1].name)
    return _done(board.with_crew(crew), side, deed, anyway)


def train(board: Board, who: ModelRef, price: Price, book: Book, anyway: bool = False) -> Board:
    model = board.model(who)
    upgrade = Upgrade(price.figure, price.name, price.rating)
    enforce(upgrade_restriction(board.crew(who.side), model, price, book), anyway)
    return _changed(board, who, roster.upgraded(model, upgrade), Deed(price, model.name), anyway)


def modify(
    board: Board, who: ModelRef, place: int, new: Weapon, price: Price, anyway: bool = False
) -> Board:
    model = board.model(who)
    old = model.weapons[place]
    new = replace(new, modifications=(*old.modifications, Modification(price.name, price.rating)))
    model = roster.rated(roster.with_weapon(model, place, new), price.rating)
    deed = Deed(replace(price, refit=Refit()), model.name, old.name)
    return _changed(board, who, model, deed, anyway)


def recuperate(
    board: Board, who: ModelRef, place: int | None, price: Price, anyway: bool = False
) -> Board:
    """Heal the lasting injury in that place, or with None end the model's absence or capture."""
    model = board.model(who)
    if place is None:
        new, deed = replace(model, state="", cause=""), Deed(price, model.name)
    else:
        injury = model.injuries[place]
        healed = replace(price, name=clipped(injury.name, LONGEST_NAME), figure=injury.figure)
        new, deed = roster.healed(model, place), Deed(healed, model.name)
    return _changed(board, who, new, deed, anyway)


def trade(board: Board, side: int, price: Price, anyway: bool = False) -> Board:
    if price.kind == "own":
        named("The action’s name", price.name)
    return _done(board, side, Deed(price), anyway)


def close(board: Board, side: int) -> Board:
    return with_story(board, side, replace(story_at(board, side, "actions"), step="chems"))


def _changed(board: Board, who: ModelRef, model: Model, deed: Deed, anyway: bool) -> Board:
    crew = roster.with_model(board.crew(who.side), model)
    return _done(board.with_crew(crew), who.side, deed, anyway)


def _done(board: Board, side: int, deed: Deed, anyway: bool) -> Board:
    """A crew that goes ahead without enough pays what it has."""
    story, crew, price = story_at(board, side, "actions"), board.crew(side), deed.price
    enforce(restriction(board, side, price), anyway)
    paid = {name: max(change, -crew.stash[name]) for name, change in price.change.items()}
    deed = replace(deed, price=replace(price, change={k: v for k, v in paid.items() if v}))
    board = with_story(board, side, replace(story, deeds=(*story.deeds, deed)))
    return board.with_crew(crew.banking(**paid)).noting(DeedDone(crew.name, deed))

"""The models' cards during a Game, and what is marked on them."""

from functools import cached_property, lru_cache

from markupsafe import Markup

from app.action_request import ActionRequest
from app.request import Request
from app.routing import action
from app.skirmish.game.moving import follow
from app.skirmish.game.wording import attack_name, explained, weapon_text
from app.skirmish.records import board_of, step_of, who_of
from app.ui.view import View
from pickings.factions.crews.abilities import key_of
from pickings.factions.crews.model import FIGURES, MOST_MODELS, STATISTICS
from pickings.factions.game import marks
from pickings.factions.game.board import Board
from pickings.factions.game.moves import GameMove, GameMoves, moves
from pickings.factions.game.profiles import Profile, profile
from pickings.factions.game.state import EXHAUSTED, Mark, ModelRef
from pickings.factions.game.weapons import attacks_of, weapon_of
from pickings.factions.perks import Perk, perks_called
from pickings.working import Working

OPEN_CARD = "skirmish.card"  # a key of `scratch`
SHORT_NOTE = 80  # characters: a longer one would push the Actions off a phone
USUAL_RADIATION = 3  # a tap goes round from here to none; the opened card counts higher


def _pips(now: Profile) -> dict[Mark, tuple[int, int]]:
    """For each mark, how many pips are filled, and how many there are."""
    state = now.condition
    return {
        "fatigue": (state.fatigue, EXHAUSTED),
        "harm": (state.harm, now.harm_limit),
        "injuries": (state.injuries, now.health),
        "radiation": (state.radiation, max(USUAL_RADIATION, state.radiation)),
    }


class Card(View, template="skirmish/game/card.html"):
    who: ModelRef
    now: Profile
    active: bool
    in_panel: bool  # there, the Actions show its weapons
    more: "OpenedCard | None" = None

    @cached_property
    def figures(self) -> dict[str, Working]:
        return {name: self.now.figure(name) for name in STATISTICS}

    @property
    def marks(self) -> list[tuple[Mark, int, int]]:
        return [(name, *counts) for name, counts in _pips(self.now).items()]

    @property
    def status(self) -> str:
        state = self.now.condition
        if state.out:
            return state.out.title()
        if state.exhausted or self.active:
            return "Exhausted" if state.exhausted else "Active"
        return "" if self.now.model.rank_id == "grunt" else self.now.model.rank

    @property
    def kit(self) -> list[str]:
        """Its weapons and perks by name. The opened card has the rest."""
        model = self.now.model
        weapons = () if self.in_panel else model.weapons
        ranged = (f"{one.name} {one.range}″" if one.range else one.name for one in weapons)
        notes = [model.notes] if self.in_panel and 0 < len(model.notes) <= SHORT_NOTE else []
        return [*ranged, *map(str, model.perks), *notes]


class OpenedCard(View, template="skirmish/game/opened_card.html"):
    who: ModelRef
    now: Profile
    crew_id: str
    moves: GameMoves

    @property
    def marks(self) -> list[tuple[Mark, str, int]]:
        return [(name, marks.MARKS[name], on) for name, (on, _) in _pips(self.now).items()]

    @property
    def figures(self) -> list[tuple[str, int]]:
        return [(name.title(), self.now.figure(name).value) for name in FIGURES]

    @property
    def weapons(self) -> list[tuple[str, str]]:
        return [(weapon.name, weapon_text(weapon)) for weapon in self.now.model.weapons]

    @property
    def attacks(self) -> list[tuple[GameMove, str]]:
        model = self.now.model
        return [
            (move, attack_name(kind, weapon_of(model, index)))
            for kind, index in attacks_of(model)
            if (move := self.moves.find(kind, (self.who, index)))
        ]

    @property
    def workings(self) -> list[tuple[str, Working]]:
        figures = ((name.title(), self.now.figure(name)) for name in FIGURES)
        changed = [(label, figure) for label, figure in figures if figure.steps[1:]]
        return [*changed, ("Control Area", self.now.control_area)]

    @property
    def perks(self) -> tuple[Perk, ...]:
        return perks_called(self.now.model.perk_ids)

    @property
    def texts(self) -> list[str]:
        """What each ability does, but for the known perks, which have switches."""
        model, switched = self.now.model, {key_of(perk.name) for perk in self.perks}
        abilities = [perk for perk in model.perks if perk.key not in switched]
        abilities += [one for weapon in model.weapons for one in weapon.traits + weapon.criticals]
        notes = [f"{weapon.name}: {weapon.notes}" for weapon in model.weapons if weapon.notes]
        return [*dict.fromkeys(map(explained, abilities)), *notes]


# A tap changes one or two cards of twenty, so the others are not drawn again.
@lru_cache(maxsize=4 * MOST_MODELS)
def _shut(who: ModelRef, now: Profile, active: bool, in_panel: bool) -> Markup:
    return Markup(Card(who, now, active, in_panel))


def card(request: Request, board: Board, who: ModelRef, in_panel: bool = False) -> Markup:
    now, active = profile(board, who), who == board.active
    if request.scratch.get(OPEN_CARD) != (board.game.id, who):
        return _shut(who, now, active, in_panel)
    more = OpenedCard(who, now, board.crew(who.side).id, moves(board, who))
    return Markup(Card(who, now, active, in_panel, more))


@action("skirmish.open_card")
def open_card(request: ActionRequest) -> None:
    tapped = (request.form.get("game"), who_of(request))
    request.scratch[OPEN_CARD] = None if request.scratch.get(OPEN_CARD) == tapped else tapped


@action("skirmish.mark", lambda mark, name: f"{marks.MARKS[mark]} on {name}")
def mark(request: ActionRequest) -> None:
    """A stepper gives its direction. A tap on the pips adds one, and clears them when full."""
    board, who, name = board_of(request), who_of(request), request.form.choice("what", marks.MARKS)
    value, top = _pips(profile(board, who))[name]
    if "by" in request.form:
        value = max(value + step_of(request), 0)
    else:
        value = value + 1 if value < top else 0
    follow(request, board, marks.mark(board, who, name, value))
    request.name_step(name, board.model(who).name)


@action("skirmish.engage", "Engaged")
def engage(request: ActionRequest) -> None:
    board, who = board_of(request), who_of(request)
    follow(request, board, marks.engage(board, who, not board.condition(who).engaged))

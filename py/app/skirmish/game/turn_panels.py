"""The Game's panel while no pool is in hand."""

from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from app.skirmish.game.panel import Panel
from app.skirmish.game.wording import attack_name, weapon_text
from app.skirmish.rummage.views import ChoiceView, FoundView, ReadyView
from pickings.factions.game import actions, confusion, recovery, rummaging, turns
from pickings.factions.game.moves import GameMove, decider
from pickings.factions.game.profiles import profile
from pickings.factions.game.state import ModelRef
from pickings.factions.game.weapons import attacks_of, weapon_of


class PickingPanel(Panel, template="skirmish/game/picking.html"):
    @property
    def standing(self) -> tuple[ModelRef, ...]:
        return self.board.standing(self.board.game.turn)

    @property
    def ready(self) -> list[tuple[ModelRef, GameMove]]:
        picks = ((who, self.moves.find("pick", who)) for who in self.standing)
        return [(who, move) for who, move in picks if move and not move.restriction]


@dataclass(frozen=True)
class ActionButton:
    move: GameMove
    text: str
    small: str = ""
    attack: bool = False


class TurnPanel(Panel, template="skirmish/game/turn.html"):
    card: Markup

    @property
    def who(self) -> ModelRef:
        return turns.active_model(self.board)

    @property
    def found(self) -> FoundView | None:
        done = self.board.game.rummage
        return FoundView(rummaging.under_way(self.board), brief=True) if done else None

    @cached_property
    def _actions(self) -> list[ActionButton]:
        board, who, find = self.board, self.who, self.moves.find
        model, engaged = board.model(who), board.condition(who).engaged
        listed = []

        def add(move: GameMove | None, text: str, small: str = "", attack: bool = False) -> None:
            if move:
                listed.append(ActionButton(move, text, small, attack))

        for kind, index in attacks_of(model):
            weapon = weapon_of(model, index)
            small = (
                weapon_text(weapon, brief=True)
                if weapon
                else f"{kind.title()} Attack, with your own pool"
            )
            add(find(kind, (who, index)), attack_name(kind, weapon), small, attack=True)
        add(find("move"), "Back Off" if engaged else "Get Moving")
        add(find("hurry"), "Hurry", f"{actions.HURRY} Fatigue")
        add(find("rummage"), "Rummage", "No Fatigue" if rummaging.is_free(board, who) else "")
        for patient in actions.patients(board):
            text = "Patch Up" if patient == who else f"Patch Up {self.name(patient)}"
            add(find("patch_up", patient), text, f"Harm −{actions.patch_up_amount(board)}")
        add(find("test", (who, None)), "Test")
        add(find("other_action"), "Other Action")
        return listed

    @property
    def open(self) -> list[ActionButton]:
        return [action for action in self._actions if not action.move.restriction]

    @property
    def barred(self) -> list[ActionButton]:
        return [action for action in self._actions if action.move.restriction]

    @property
    def barred_names(self) -> str:
        return ", ".join({action.text.partition(":")[0]: None for action in self.barred})

    @property
    def followers(self) -> list[ModelRef]:
        friends = self.board.standing(self.who.side)
        return [who for who in friends if self.moves.find("order", (who, False))]

    @property
    def control_area(self) -> int:
        return profile(self.board, self.who).control_area.value


class RummagePanel(Panel, template="skirmish/game/rummage.html"):
    setting: bool

    @property
    def step(self) -> ReadyView | ChoiceView:
        now = rummaging.under_way(self.board)
        if self.moves.find("drop_rummage"):
            return ReadyView(now, "Roll the Rummage", self.setting, in_game=True)
        return ChoiceView(now)


class ConfusionPanel(Panel, template="skirmish/game/confusion.html"):
    @property
    def fallen(self) -> str:
        fall = confusion.owed(self.board, decider(self.board))
        return fall.name if fall else ""

    @property
    def friends(self) -> tuple[ModelRef, ...]:
        return confusion.untested(self.board, decider(self.board))


class RecoveringPanel(Panel, template="skirmish/game/recovering.html"):
    @property
    def patient(self) -> str:
        who = recovery.choosing(self.board)
        return self.name(who) if who else ""


class RoundOverPanel(Panel, template="skirmish/game/round_over.html"):
    pass

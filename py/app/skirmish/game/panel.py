"""What every step of a Game's panel has: the board, its moves and the doses on offer."""

from dataclasses import dataclass
from functools import cached_property

from app.ui.view import View
from pickings.factions.game.board import Board
from pickings.factions.game.doses import Offer
from pickings.factions.game.moves import GameMove, GameMoves
from pickings.factions.game.state import ModelRef


@dataclass(frozen=True)
class Dose:
    move: GameMove
    label: str
    effect: str
    left: int
    change: str


class Panel(View):
    board: Board
    moves: GameMoves

    def name(self, who: ModelRef) -> str:
        return self.board.model(who).name

    def change(self, offer: Offer) -> str:
        """What the dose would do to the figures in view."""
        return ""

    @cached_property
    def _doses(self) -> list[Dose]:
        return [
            self._dose(move, move.subject)
            for move in self.moves.named("spend")
            if isinstance(move.subject, Offer)
        ]

    @property
    def offered(self) -> list[Dose]:
        return [dose for dose in self._doses if not dose.move.restriction]

    @property
    def withheld(self) -> list[Dose]:
        return [dose for dose in self._doses if dose.move.restriction]

    def _dose(self, move: GameMove, offer: Offer) -> Dose:
        chem, test = offer.chem, self.board.game.test
        label = chem.name
        if chem.moment == "ending turn":
            label = f"End the Turn with {chem.name}"
        elif offer.who != (test.model if test else self.board.active):
            label = f"{chem.name} for {self.name(offer.who)}"
        left = self.board.crew(offer.who.side).doses[chem.id]
        return Dose(move, label, chem.effect, left, self.change(offer))

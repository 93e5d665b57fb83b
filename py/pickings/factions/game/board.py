"""A Game together with its crews: what every rule of play takes and returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pickings.errors import Refused
from pickings.events import Event
from pickings.factions.chems import CHEMS, End
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import Model
from pickings.factions.game.state import Condition, Game, ModelRef, Side
from pickings.limits import within

_FRESH = Condition()


@dataclass(frozen=True)
class Board:
    """A deleted crew is stood in for by an empty one, whose id is in `missing`."""

    game: Game
    crews: tuple[Crew, ...]
    missing: tuple[str, ...] = ()
    events: tuple[Event, ...] = ()

    def crew(self, side: int) -> Crew:
        within("The side", side, 0, len(self.crews) - 1)
        return self.crews[side]

    def side(self, side: int) -> Side:
        within("The side", side, 0, len(self.crews) - 1)
        return self.game.sides[side]

    def model(self, who: ModelRef) -> Model:
        return self.crew(who.side).model(who.model)

    def condition(self, who: ModelRef) -> Condition:
        return self.side(who.side).conditions.get(who.model, _FRESH)

    def roster(self, side: int) -> tuple[ModelRef, ...]:
        """Those who play: an Absent or captured model sits out (F29), and so may any other."""
        benched = self.side(side).benched
        playing = (m for m in self.crew(side).models if not m.state and m.id not in benched)
        return tuple(ModelRef(side, model.id) for model in playing)

    def standing(self, side: int) -> tuple[ModelRef, ...]:
        return tuple(who for who in self.roster(side) if not self.condition(who).out)

    @property
    def active(self) -> ModelRef | None:
        return ModelRef(self.game.turn, self.game.active) if self.game.active else None

    def expect(self, phase: str) -> None:
        if self.game.phase != phase:
            raise Refused("The Game is not at that stage.", "F14")

    def with_game(self, game: Game) -> "Board":
        return replace(self, game=game)

    def with_side(self, number: int, side: Side) -> "Board":
        sides = list(self.game.sides)
        sides[number] = side
        return self.with_game(replace(self.game, sides=tuple(sides)))

    def with_crew(self, crew: Crew) -> "Board":
        return replace(self, crews=tuple(crew if old.id == crew.id else old for old in self.crews))

    def with_condition(self, who: ModelRef, condition: Condition) -> "Board":
        changed = {who.model: condition}
        return self.with_side(
            who.side,
            replace(self.side(who.side), conditions=self.side(who.side).conditions | changed),
        )

    def with_conditions(self, change: Callable[[Condition], Condition]) -> "Board":
        """The board with that change made to every model."""
        sides = tuple(
            replace(side, conditions={key: change(old) for key, old in side.conditions.items()})
            for side in self.game.sides
        )
        return self.with_game(replace(self.game, sides=sides))

    def ending(self, *ends: End) -> "Board":
        """The board without the doses that last until one of these ends."""

        def wear_off(old: Condition) -> Condition:
            left = tuple(chem for chem in old.effects if CHEMS[chem].ends not in ends)
            return old if left == old.effects else replace(old, effects=left)

        return self.with_conditions(wear_off)

    def noting(self, *events: Event) -> "Board":
        return replace(self, events=(*self.events, *events))


def new_game(game_id: str, crews: Sequence[Crew]) -> Game:
    return Game(game_id, tuple(Side(crew.id, crew.name) for crew in crews))


def load_board(game: Game, find: Callable[[str], Crew | None]) -> Board:
    """Join a Game to its crews as they are now, dropping what refers to models that have gone."""
    found = [find(side.crew) for side in game.sides]
    pairs = list(zip(game.sides, found, strict=True))
    crews = tuple(crew or Crew(side.crew, side.name) for side, crew in pairs)
    sides = tuple(_fitted(side, crew) for side, crew in zip(game.sides, crews, strict=True))
    missing = tuple(side.crew for side, crew in pairs if crew is None)
    board = Board(replace(game, sides=sides), crews, missing)

    def gone(who: ModelRef | None) -> bool:
        if who is None:
            return False
        return who.side >= len(crews) or who not in board.roster(who.side)

    if gone(board.active):
        board = board.with_game(
            replace(board.game, active="", acted=False, free_rummage_used=False)
        )
    if game.test and (gone(game.test.model) or gone(game.test.target)):
        board = board.with_game(replace(board.game, test=None)).ending("test")
    return board


def _fitted(side: Side, crew: Crew) -> Side:
    limits = {model.id: model.harm_limit for model in crew.models}
    return replace(
        side,
        name=crew.name,
        conditions={
            key: replace(old, harm=limits[key]) if old.harm > limits[key] else old
            for key, old in side.conditions.items()
            if key in limits
        },
        tested=tuple(key for key in limits if key in side.tested),
        story=side.story.only_for(limits),
    )

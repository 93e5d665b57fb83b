"""A Game together with its crews: what every rule of play takes and returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pickings.errors import Refused
from pickings.events import Event
from pickings.factions.chems import CHEMS, End
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import Model
from pickings.factions.game.state import Condition, Game, ModelRef, Progress, Side, Test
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
        conditions = self.side(side).conditions
        return tuple(who for who in self.roster(side) if not conditions.get(who.model, _FRESH).out)

    def standing_with(self, wanted: Callable[[Condition], object]) -> list[ModelRef]:
        """Few models have any condition, so this is quicker than asking each."""
        found = (
            ModelRef(number, key)
            for number, side in enumerate(self.game.sides)
            for key, condition in side.conditions.items()
            if wanted(condition) and not condition.out
        )
        return [who for who in found if who in self.roster(who.side)]

    def opponents(self, who: ModelRef) -> tuple[ModelRef, ...]:
        return self.standing(1 - who.side) if self.crews[1:] else ()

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

    def with_test(self, test: Test | None) -> "Board":
        return self.with_game(replace(self.game, test=test))

    def with_progress(self, progress: Progress) -> "Board":
        return self.with_game(replace(self.game, progress=progress))

    def ending(self, end: End) -> "Board":
        """The board without the doses, and the limits on Attacks, that last until then."""

        def wear_off(old: Condition) -> Condition:
            effects = tuple(chem for chem in old.effects if CHEMS[chem].ends != end)
            uses = tuple(use for use in old.uses if use.until != end)
            same = (effects, uses) == (old.effects, old.uses)
            return old if same else replace(old, effects=effects, uses=uses)

        return self.with_conditions(wear_off)

    def noting(self, *events: Event) -> "Board":
        return replace(self, events=(*self.events, *events))


def new_game(game_id: str, crews: Sequence[Crew]) -> Game:
    return Game(game_id, tuple(Side(crew.id, crew.name) for crew in crews))

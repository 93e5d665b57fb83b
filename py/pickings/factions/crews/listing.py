"""What the readers make of a roster, a typed list or a catalogue, before it is anyone's crew."""

from dataclasses import dataclass, fields, replace

from pickings.factions.crews.model import Model
from pickings.factions.crews.weapons import HIGHEST_RATING, MOST_WEAPONS, Weapon
from pickings.limits import LONGEST_NAME, at_most, check_length, named, within

LARGEST_FILE = 4 * 1024**2  # bytes, whether zipped or unpacked
MOST_FILES = 30
MOST_ENTRIES = 200
MOST_SETS = 60


@dataclass(frozen=True)
class Question:
    """A line that can be read in several ways. An answer is an index into `readings`."""

    line: int
    text: str
    readings: tuple[str, ...]
    answer: int | None = None


@dataclass(frozen=True)
class Listing:
    name: str
    models: tuple[Model, ...]
    faction: str = ""
    source: str = ""  # the roster's id in its builder
    remarks: tuple[str, ...] = ()  # what was assumed, or kept only as a note
    questions: tuple[Question, ...] = ()
    typed: str = ""  # the list itself, which is read again with each answer

    @property
    def unanswered(self) -> Question | None:
        return next((question for question in self.questions if question.answer is None), None)


@dataclass(frozen=True)
class WeaponSet:
    weapons: tuple[Weapon, ...] = ()
    rating: int = 0  # of the model that carries it

    def __post_init__(self) -> None:
        at_most("weapons in a set", self.weapons, MOST_WEAPONS)
        within("The Rating", self.rating, 0, HIGHEST_RATING)


@dataclass(frozen=True)
class Entry(Model):
    """A model in a catalogue, which has yet to be armed."""

    weapon_sets: tuple[WeaponSet, ...] = ()
    group: str = ""  # the entry that it is one choice of

    def __post_init__(self) -> None:
        super().__post_init__()
        within("The number of weapon sets", len(self.weapon_sets), 1, MOST_SETS)
        check_length("A group’s name", self.group, LONGEST_NAME)

    def carrying(self, chosen: WeaponSet) -> Model:
        model = Model(**{field.name: getattr(self, field.name) for field in fields(Model)})
        return replace(model, weapons=chosen.weapons, rating=chosen.rating)


@dataclass(frozen=True)
class Catalogue:
    id: str
    name: str
    models: tuple[Entry, ...] = ()

    def __post_init__(self) -> None:
        named("A catalogue’s name", self.name)
        at_most("models in a catalogue", self.models, MOST_ENTRIES)

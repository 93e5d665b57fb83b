"""Filling a crew's roster quickly: pasted lines, duplicates and the sample crew."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from pickings.errors import Invalid
from pickings.factions.crews.abilities import Ability
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import MOST_MODELS, RANKS, STATISTICS, Model
from pickings.factions.crews.stash import Stash
from pickings.factions.perks import PERKS
from pickings.limits import LONGEST_NAME, at_most, check_length

EXAMPLE_LINE = "Boss, Leader, 5 5 6 5 5 5 3, 3"
LONGEST_PASTE = 20_000

# Three numbers in a row are statistics even with no comma before them; fewer may end a name.
_FIGURES = r"(?<!\S)(-?\d{1,12}(?: -?\d{1,12}){2,})(?!\S)"
_PERK_IDS = {perk.name.lower(): Ability(perk.name) for perk in PERKS.values()}
_ANY_PERK = "|".join(_PERK_IDS)

_SAMPLE = """
Marguerite Flint, Leader, 5 6 5 6 5 5 3, 3, Spotter
Deacon Ash, Champion, 6 4 6 4 3 4 2, 2, Strong Back
Magpie, Champion, 3 6 4 4 5 6 3, 2, Sticky Fingers, Fortune Finder
Tuppence, Grunt, 3 4 3 3 4 5 2, 1, Scrapper
Old Wick, Grunt, 4 4 4 3 4 3 1, 1, Rad Resistant
Kettle, Grunt, 5 4 5 1 3 3 1, 2, Machine
"""


def with_model(crew: Crew, model: Model) -> Crew:
    """The crew with this model in the place of the one with its id, or at the end."""
    models = {other.id: other for other in crew.models} | {model.id: model}
    return replace(crew, models=tuple(models.values()))


def without_model(crew: Crew, model_id: str) -> Crew:
    gone = crew.model(model_id)
    return replace(crew, models=tuple(model for model in crew.models if model is not gone))


def duplicated(crew: Crew, model_id: str, new_id: str) -> Crew:
    """The crew with a copy right after the model: Scav gives Scav 2, and Scav 2 gives Scav 3."""
    original = crew.model(model_id)
    name = unused_name(original.name, {model.name for model in crew.models})
    after = crew.models.index(original) + 1
    copy = replace(original, id=new_id, name=name)
    return replace(crew, models=(*crew.models[:after], copy, *crew.models[after:]))


def unused_name(name: str, taken: set[str]) -> str:
    stem = re.sub(r" \d+$", "", name)[: LONGEST_NAME - 5]
    number = 1
    while name in taken:
        number += 1
        name = f"{stem} {number}"
    return name


@dataclass(frozen=True)
class Pasted:
    """The crew with its new models, and those of them whose line gave no statistics."""

    crew: Crew
    added: tuple[Model, ...]
    defaulted: tuple[Model, ...]


def paste(crew: Crew, text: str, new_id: Callable[[], str]) -> Pasted:
    """Add a model for each line: a name, then any of class, statistics, Health, perks and notes."""
    check_length("The list", text, LONGEST_PASTE, "lines")
    added, defaulted = [], []
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip():
            try:
                model, figures = _read_line(line, new_id())
                added.append(replace(model, **figures))  # type: ignore[arg-type]
            except Invalid as error:
                raise Invalid(f"Line {number}: {error}", "lines") from error
            if not figures:
                defaulted.append(model)
            at_most("models in a crew", (*crew.models, *added), MOST_MODELS, "lines")
    if not added:
        raise Invalid(f"Write one model a line, like “{EXAMPLE_LINE}”.", "lines")
    return Pasted(replace(crew, models=(*crew.models, *added)), tuple(added), tuple(defaulted))


def _cells(line: str) -> list[str]:
    """The name and what follows it, parted by separators or by a run of numbers."""
    first, *others = (re.split(_FIGURES, " ".join(c.split())) for c in re.split(r"[,;\t]", line))
    name, _, last = first[0].strip().rpartition(" ")
    if first[1:] and name and last.lower() in RANKS:
        first[:1] = name, last
    return [piece.strip() for cell in (first, *others) for piece in cell]


def _read_line(line: str, model_id: str) -> tuple[Model, dict[str, int]]:
    name, *cells = _cells(line)
    model = Model(model_id, name)
    runs, perks, notes = [], [], []
    for cell in filter(None, cells):
        if rank := next((rank for rank in RANKS if rank == cell.lower()), None):
            model = replace(model, rank_id=rank)
        elif re.fullmatch(f"(?:(?:{_ANY_PERK}) ?)+", cell.lower()):
            perks += [_PERK_IDS[perk] for perk in re.findall(_ANY_PERK, cell.lower())]
        elif all(re.fullmatch(r"-?\d{1,12}", word) for word in cell.split()):
            runs.append([int(word) for word in cell.split()])
        else:
            notes.append(cell)
    return replace(model, perks=tuple(dict.fromkeys(perks)), notes=", ".join(notes)), _figures(runs)


def _figures(runs: list[list[int]]) -> dict[str, int]:
    numbers = [number for run in runs for number in run]
    # Statistics written together must be complete, or Health would slide into Luck's place.
    together = next((run for run in runs if run[1:]), numbers)
    for given in (together, numbers):
        if len(given) not in (0, len(STATISTICS), len(STATISTICS) + 1):
            raise Invalid(
                f"Give seven statistics (S P E C I A L) and then Health, like “{EXAMPLE_LINE}”. "
                f"This line has {len(given)}."
            )
    return dict(zip((*STATISTICS, "health"), numbers, strict=False))


def sample_crew(new_id: Callable[[], str]) -> Crew:
    """A crew of our own invention, with enough perks and doses to show what the app does."""
    crew = Crew(
        new_id(),
        "The Culvert Saints",
        "Drain dwellers",
        doses={"psycho": 1, "stimpak": 1, "buffout": 1, "hydra": 1, "calmex": 1},
        stash=Stash(caps=40, parts=6, scouting=3),
    )
    return paste(crew, _SAMPLE, new_id).crew

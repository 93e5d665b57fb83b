"""Filling a crew's roster quickly: pasted lines, duplicates and the sample crew."""

import re
from collections.abc import Callable
from dataclasses import replace

from pickings.errors import Invalid
from pickings.factions.crew import MOST_MODELS, RANKS, STATISTICS, Crew, Model, Stash
from pickings.factions.perks import PERKS
from pickings.limits import LONGEST_NAME, at_most, short

EXAMPLE_LINE = "Boss, Leader, 5 5 6 5 5 5 3, 3"
LONGEST_PASTE = 20_000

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


def with_pasted(crew: Crew, text: str, new_id: Callable[[], str]) -> Crew:
    """Add a model for each line: a name, then any of class, statistics, Health and perks."""
    short("The list", text, LONGEST_PASTE, "lines")
    models = list(crew.models)
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip():
            try:
                models.append(_read_model(line, new_id()))
            except Invalid as error:
                raise Invalid(f"Line {number}: {error}", "lines") from error
            at_most("models in a crew", models, MOST_MODELS, "lines")
    if len(models) == len(crew.models):
        raise Invalid(f"Write one model a line, like “{EXAMPLE_LINE}”.", "lines")
    return replace(crew, models=tuple(models))


def _read_model(line: str, model_id: str) -> Model:
    name, *cells = (cell.strip() for cell in re.split(r"[,;\t]", line))
    model = Model(model_id, name)
    perks = {perk.name.lower(): perk.id for perk in PERKS.values()}
    numbers: list[int] = []
    for cell in filter(None, cells):
        if cell.title() in RANKS:
            model = replace(model, rank=cell.title())
        elif cell.lower() in perks:
            model = replace(model, perks=tuple(dict.fromkeys((*model.perks, perks[cell.lower()]))))
        elif all(re.fullmatch(r"-?\d{1,12}", word) for word in cell.split()):
            numbers += map(int, cell.split())
        else:
            raise Invalid(
                f"“{cell[:40]}” is not a class ({', '.join(RANKS)}), a number or a known perk."
            )
    if len(numbers) not in (0, len(STATISTICS), len(STATISTICS) + 1):
        raise Invalid(
            f"Give seven statistics and then Health, like “{EXAMPLE_LINE}”. "
            f"This line has {len(numbers)}."
        )
    for figure, number in zip((*STATISTICS, "health"), numbers, strict=False):
        model = replace(model, **{figure: number})  # type: ignore[arg-type]
    return model


def sample_crew(new_id: Callable[[], str]) -> Crew:
    """A crew of our own invention, with enough perks and doses to show what the app does."""
    crew = Crew(
        new_id(),
        "The Culvert Saints",
        "Drain dwellers",
        doses={"psycho": 1, "stimpak": 1, "buffout": 1, "hydra": 1, "calmex": 1},
        stash=Stash(caps=40, parts=6, scouting=3),
    )
    return with_pasted(crew, _SAMPLE, new_id)

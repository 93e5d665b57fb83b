"""A crew of our own invention, with enough weapons, perks and doses to show what the app does."""

from collections.abc import Callable

from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import Model, Rank
from pickings.factions.crews.notation import read_abilities, read_weapon
from pickings.factions.crews.stash import Stash

# fmt: off
_MODELS: tuple[tuple[str, Rank, str, str, int, tuple[str, ...]], ...] = (
    ("Marguerite Flint", "leader", "5 6 5 6 5 5 3 3", "Spotter", 47,
     ('Sluice carbine, Rifle 18", 4P, Aim +1, Pierce', "Boathook, Melee, 3S, Pushback 2")),
    ("Deacon Ash", "champion", "6 4 6 4 3 4 2 2", "Strong Back", 36,
     ("Manhole maul, Melee, 5S, Wind Up, Unwieldy 6, Maim",
      'Tar bomb, Grenade 7", 3A, Area 2", One and Done, Ignite 2')),
    ("Magpie", "champion", "3 6 4 4 5 6 3 2", "Sticky Fingers, Fortune Finder", 33,
     ('Rivet spitter, Pistol 9", 3A, Fast, Suppress 1',)),
    ("Tuppence", "grunt", "3 4 3 3 4 5 2 1", "Scrapper", 17,
     ('Eel darts, Pistol 7", 3A, Poison 2',)),
    ("Old Wick", "grunt", "4 4 4 3 4 3 1 1", "Rad Resistant", 19,
     ('Drainpipe blunderbuss, Rifle 10", 3P, Storm 2, Maim',)),
    ("Kettle", "grunt", "5 4 5 1 3 3 1 2", "Machine", 28,
     ('Steam vent, Heavy 5", 3S, Area 1", Slow, Ignite 1', "Pincers, Melee, 3S")),
)
# fmt: on


def sample_crew(new_id: Callable[[], str]) -> Crew:
    crew_id, models = new_id(), []
    for name, rank, figures, perks, rating, weapons in _MODELS:
        s, p, e, c, i, a, luck, health = map(int, figures.split())
        models.append(
            Model(
                *(new_id(), name, rank, s, p, e, c, i, a, luck, health),
                perks=read_abilities(perks)[0],
                weapons=tuple(map(read_weapon, weapons)),
                rating=rating,
            )
        )
    return Crew(
        crew_id,
        "The Culvert Saints",
        "Drain dwellers",
        tuple(models),
        {"psycho": 1, "stimpak": 1, "buffout": 1, "hydra": 1, "calmex": 1},
        Stash(caps=40, parts=6, scouting=3),
    )

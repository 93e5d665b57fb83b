"""A model as a crew card, a preview or a catalogue shows it."""

from collections import Counter
from collections.abc import Iterable

from app.skirmish.crews import words
from app.ui.view import View
from pickings.factions.crews import notation
from pickings.factions.crews.model import FIGURES, Model
from pickings.factions.crews.roster import stem_of
from pickings.factions.crews.weapons import Weapon
from pickings.factions.perks import harm_limit


def armament(weapons: Iterable[Weapon]) -> list[tuple[str, str]]:
    """Each one's name, and the rest of it."""
    return [
        (
            weapon.name,
            notation.weapon_profile(weapon).replace(" (", "\u00a0(")
            + "".join(f" · {modification.name}" for modification in weapon.modifications),
        )
        for weapon in weapons
    ]


class ProfileView(View, template="skirmish/crews/profile.html"):
    """Its text, copied or typed from a print, is read back by the typed list."""

    model: Model
    rated: bool = True

    @property
    def kind(self) -> str:
        model = self.model
        return model.profile if stem_of(model.profile) != stem_of(model.name) else ""

    @property
    def figures(self) -> list[tuple[str, int, bool]]:
        """A label, a value, and whether the season has changed it."""
        model = self.model
        changed = {one.figure for one in model.upgrades} | {one.figure for one in model.injuries}
        return [
            (
                "Health " if name == "health" else name[0].upper(),
                model.figure(name),
                name in changed,
            )
            for name in FIGURES
        ]

    @property
    def harm_limit(self) -> int:
        return harm_limit(self.model.harm_limit, self.model.perk_ids)

    @property
    def weapons(self) -> list[tuple[str, str]]:
        return armament(self.model.weapons)

    @property
    def state(self) -> str:
        return words.state(self.model)

    @property
    def upgrades(self) -> str:
        times = Counter(map(words.upgrade, self.model.upgrades))
        return ", ".join(text.replace("+1", f"+{count}") for text, count in times.items())

    @property
    def injuries(self) -> str:
        listed = ", ".join(map(words.injury, self.model.injuries))
        return listed.replace(" −", "\u00a0−")

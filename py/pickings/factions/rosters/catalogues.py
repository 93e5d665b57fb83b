"""A faction's catalogue: entries that link, by id, to each other and to their game system."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from pickings.errors import Invalid
from pickings.factions.crews.listing import MOST_FILES, MOST_SETS, Catalogue, Entry, WeaponSet
from pickings.factions.crews.weapons import Weapon
from pickings.factions.rosters import profiles
from pickings.factions.rosters.files import Node, decoded, tree_of
from pickings.factions.rosters.profiles import Reader
from pickings.limits import LONGEST_NAME, at_most
from pickings.tables.text import clipped

DEEPEST_LINK = 12
MOST_FOLLOWED = 20_000
_CHILDREN = ("selectionEntries", "selectionEntryGroups", "entryLinks")


def opened(data: object) -> Node:
    root = tree_of(decoded(data).text)
    if root and root.tag == "roster":
        raise Invalid("This is a roster, not a catalogue. Import it as a crew.")
    if root is None or root.tag not in ("catalogue", "gameSystem"):
        raise Invalid("This is not a catalogue (.cat, .catz) or a game system (.gst, .gstz).")
    return root


def missing_system(root: Node, files: Sequence[Node]) -> str:
    """Why a catalogue cannot be read yet, if it cannot."""
    systems = [file for file in files if file.tag == "gameSystem"]
    if any(root["gameSystemId"] in (system["id"], "") for system in systems):
        return ""
    name = profiles.name_of(root, otherwise="This catalogue")
    other = "".join(
        f" {profiles.name_of(s, otherwise='That')} is another one." for s in systems[-1:]
    )
    return f"{name} needs its game system, a .gst or .gstz file, which has its weapons.{other}"


def read_all(files: object) -> Catalogue:
    """Several catalogues make one, with those that are only linked to last."""
    if not isinstance(files, list | tuple):
        raise Invalid("Give a list of files: a catalogue and its game system.")
    at_most("files", files, MOST_FILES)
    roots = list({(root.tag, root["id"]): root for root in map(opened, files)}.values())
    linked = {link["targetId"] for root in roots for link in root.all("catalogueLinks")}
    own = sorted(
        (root for root in roots if root.tag == "catalogue"),
        key=lambda root: (root["id"] in linked, root["name"]),
    )
    if not own:
        raise Invalid("A faction’s catalogue, a .cat or .catz file, is needed too.")
    first, *others = (
        read(root, roots)[0] for root in own if root["library"] != "true" or not own[1:]
    )
    return replace(first, models=sum((other.models for other in others), first.models))


def read(root: Node, files: Sequence[Node]) -> tuple[Catalogue, tuple[str, ...]]:
    """The catalogue, and what was assumed or left out."""
    if reason := missing_system(root, files):
        raise Invalid(reason)
    name = profiles.name_of(root, otherwise="Catalogue")
    nodes = [node for file in (*files, root) for node in file.walk()]
    rules = (rule for node in nodes for rule in node.all("rules", "sharedRules"))
    linker = _Linker({node["id"]: node for node in nodes}, Reader(profiles.rule_texts(rules)))
    top = root.all("selectionEntries", "entryLinks") or root.all("sharedSelectionEntries")
    entries = [entry for option in linker.options(top, ()) for entry in linker.entries(option, ())]
    if not entries:
        raise Invalid(f"{name} is for another game: no profile in it has S, P, E, C, I, A and L.")
    models = tuple(replace(entry, id=str(number)) for number, entry in enumerate(entries))
    return Catalogue(re.sub(r"[^\w-]", "", root["id"] or name)[:60] or "own", name, models), tuple(
        linker.reader.remarks
    )


@dataclass(frozen=True)
class _Option:
    """An entry or a group, together with any link that led to it."""

    name: str
    group: bool
    cost: float
    least: int  # how many of it, or of a group's choices, must be taken
    model: Node | None
    weapons: tuple[Weapon, ...]
    rules: list[Node]
    categories: list[str]
    children: list["_Option"]

    @property
    def has_model(self) -> bool:
        return bool(self.model) or any(child.has_model for child in self.children)

    @property
    def armed(self) -> bool:
        return not self.has_model and bool(self.weapons or any(c.armed for c in self.children))


@dataclass
class _Linker:
    by_id: dict[str, Node]
    reader: Reader
    followed: int = 0

    def options(self, nodes: list[Node], path: tuple[Node, ...]) -> list[_Option]:
        found = []
        for node in nodes:
            self.followed += 1
            if self.followed > MOST_FOLLOWED or len(path) > DEEPEST_LINK:
                raise Invalid("This catalogue’s entries are too many, or nested too deep.")
            target = self._target(node)
            if target and target not in path and "true" not in (node["hidden"], target["hidden"]):
                found.append(self._option(node, target, (*path, target)))
        return found

    def _target(self, node: Node) -> Node | None:
        if node["targetId"] and node["targetId"] not in self.by_id:
            name = profiles.name_of(node, otherwise="An entry")
            self.reader.remarks[f"{name} is in none of these files, so it is left out."] = None
        return self.by_id.get(node["targetId"]) if node["targetId"] else node

    def _option(self, link: Node, target: Node, path: tuple[Node, ...]) -> _Option:
        def own(*lists: str) -> list[Node]:
            return target.all(*lists) + (link.all(*lists) if link is not target else [])

        info = [*own("profiles", "rules"), *filter(None, map(self._target, own("infoLinks")))]
        least = [
            c["value"] for c in own("constraints") if (c["type"], c["scope"]) == ("min", "parent")
        ]
        return _Option(
            profiles.name_of(target, link, otherwise="Model"),
            "Group" in target.tag,
            profiles.cost_of(link) or profiles.cost_of(target),
            max((int(value[0]) for value in least if value[:1].isdecimal()), default=0),
            next(filter(profiles.is_model, info), None),
            tuple(self.reader.weapon(one) for one in info if profiles.is_weapon(one)),
            [one for one in info if not one.all("characteristics")],
            [self.by_id.get(one["targetId"], one)["name"] for one in own("categoryLinks")],
            self.options(own(*_CHILDREN), path),
        )

    def entries(self, option: _Option, above: tuple[_Option, ...]) -> Iterator[Entry]:
        path = (option, *above)
        if option.model:
            classes = next((o.categories for o in path if profiles.rank_in(o.categories)), [])
            model = self.reader.model(option.name, option.model, classes, option.rules)
            wrappers = [one for one in above if not one.group]
            kits = _together([_kits(one, carrier=True) for one in (option, *wrappers)])
            sets = dict.fromkeys(WeaponSet(weapons, max(round(cost), 0)) for weapons, cost in kits)
            group = clipped(wrappers[0].name, LONGEST_NAME) if wrappers else ""
            yield Entry(**vars(model), weapon_sets=tuple(sets), group=group)
        for child in option.children:
            yield from self.entries(child, () if option.model else path)


_Kit = tuple[tuple[Weapon, ...], float]


def _kits(option: _Option, carrier: bool = False) -> list[_Kit]:
    """Each way of taking an option: its weapons, and what they cost."""
    armed = [child for child in option.children if child.armed]
    free = [child for child in armed if not child.least and not child.group]
    if option.group and option.least < len(armed):
        choices = free if any(child.least for child in armed if not child.group) else armed
    else:
        # Some list a model's sets with no group. Unpriced ones on a priced model are all its own.
        choices = free if carrier and (not option.cost or any(c.cost for c in free)) else []
    parts = [_kits(child) for child in armed if not any(child is one for one in choices)]
    chosen = [kit for child in choices for kit in _kits(child)]
    return _together([[(option.weapons, option.cost)], *filter(None, [chosen]), *parts])


def _together(parts: list[list[_Kit]]) -> list[_Kit]:
    return [
        (tuple(w for weapons, _ in kits for w in weapons), sum(cost for _, cost in kits))
        for kits in islice(product(*parts), MOST_SETS)
    ]

"""Files as New Recruit and BattleScribe write them, with models and weapons of our own."""

import io
import json
import zipfile
from xml.sax.saxutils import escape, quoteattr

SINGULAR = {"categories": "category", "sharedRules": "rule", "sharedProfiles": "profile"}


def xml(tag, node):
    """A tree as New Recruit's JSON has it, written as XML."""
    values, inside = "", ""
    for name, value in node.items():
        if isinstance(value, list):
            child = SINGULAR.get(name) or name.replace("sharedS", "s").replace("ies", "ys")[:-1]
            inside += f"\n<{name}>{''.join(xml(child, one) for one in value)}</{name}>"
        elif name in ("description", "customNotes"):
            inside += f"<{name}>{escape(value)}</{name}>"
        elif name == "$text":
            inside += escape(str(value))
        else:
            values += f" {name}={quoteattr(str(value))}"
    return f"<{tag}{values}>{inside}</{tag}>"


def as_xml(tag, node):
    schema = {"xmlns": f"http://www.battlescribe.net/schema/{tag}Schema"}
    return ('<?xml version="1.0" encoding="UTF-8"?>\n' + xml(tag, node | schema)).encode()


def as_json(roster):
    return json.dumps({"roster": roster}).encode()


def zipped(data, name="crew.ros"):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return buffer.getvalue()


def profile(name, **given):
    listed = [{"name": key.replace("_", " "), "$text": value} for key, value in given.items()]
    return {"name": name, "id": f"p-{name}", "characteristics": listed}


class Dialect:
    """`caps` is the one with Wound, Effect and a cost in Caps. The other has Class and Rating."""

    def __init__(self, caps):
        self.caps = caps

    def cost(self, value):
        return {"costs": [{"name": "Caps" if self.caps else "Rating", "value": value}]}

    def model(self, name, ranks, special, health, perks):
        figures = dict(zip("SPECIAL", special, strict=True))
        if self.caps:
            return profile(name, **figures, Wound=health, Perks=perks)
        innate = ", ".join(f"{perk} (Innate)" for perk in perks.split(", ") if perk != "-")
        return profile(name, Class=", ".join(ranks), **figures, Health=health, Perks=innate or "—")

    def weapon(self, name, kind, test, traits, effect):
        if self.caps:
            return profile(name, Name=name, Type=kind, Test=test, Traits=traits, Effect=effect)
        return profile(name, Type=kind, Test=test, Traits=traits, Critical_Effect=effect)

    @property
    def carbine(self):
        return self.weapon("Ferry carbine", "Rifle (18”)", "4P", "Storm(3),Aim(+1)", "Pierce Maim")

    @property
    def gaff(self):
        return self.weapon("Gaff", "melee", "3S +1 per Rope", "Wind up, Barbed", "-")

    @property
    def sling(self):
        return self.weapon("Net sling", 'Pistol "8', "3A", "-", "Suppress (2)")

    def roster(self, deckhands=3, luck=3):
        def selection(name, number=1, **more):
            return {"id": f"s-{name}", "name": name, "number": number, **more}

        def ranked(*names):
            return {"categories": [{"name": name} for name in ("Unit", *names)]}

        ranks = ("Champion", "Leader")
        skipper = selection(
            "Skipper",
            customName="Nell",
            customNotes="Owes the ferryman",
            profiles=[self.model("Skipper", ranks, (5, 6, 5, 6, 4, 4, luck), 3, "Sea Legs, Burly")],
            rules=[{"name": "Sea Legs", "description": "Never slips"}],
            selections=[
                selection(
                    "Ferry carbine",
                    profiles=[self.carbine],
                    selections=[selection("Gaff", profiles=[self.gaff])],
                    **self.cost(44),
                )
            ],
            **ranked(*ranks),
        )
        pilot = selection(
            "Pilot",
            profiles=[
                self.model("Pilot", ["Champion"], (3, 5, 4, 4, 6, 4, 2), "-", "rad resistant")
            ],
            selections=[selection("Net sling", profiles=[self.sling], **self.cost(25))],
        )
        hands = selection(
            "Deckhand",
            deckhands,
            profiles=[self.model("Deckhand", ["Grunt"], (4, 3, 4, 3, 3, 4, 1), 1, "-")],
            selections=[
                selection("Gaff", deckhands, profiles=[self.gaff], **self.cost(12 * deckhands))
            ],
            **ranked("Grunt"),
        )
        mate = selection("Mate", selections=[pilot], **ranked("Champion"))
        force = {
            "catalogueName": "Ferryfolk",
            "selections": [selection("Ploys"), skipper, mate],
            "forces": [{"selections": [hands]}],
        }
        return {"id": "r1", "name": "Low Tide", "gameSystemName": "Our game", "forces": [force]}

    def catalogue(self):
        """The catalogue and its game system."""

        def link(target, cost=None, **more):
            priced = self.cost(cost) if cost else {}
            return (
                {"id": f"l-{target}-{cost}", "name": "Old name", "targetId": target} | priced | more
            )

        must = {"constraints": [{"type": "min", "value": 1, "scope": "parent"}]}
        weapons = {"carbine": self.carbine, "gaff": self.gaff, "sling": self.sling}
        if self.caps:
            shared = [{"id": k, "name": w["name"], "profiles": [w]} for k, w in weapons.items()]
            sets = {
                "entryLinks": [
                    link("carbine", 44, entryLinks=[link("gaff", **must)]),
                    link("sling", 31),
                ]
            }
            system, own = {"sharedSelectionEntries": shared}, {}
            loose = {"entryLinks": [link("gaff", 12), link("sling", 15)]}
        else:

            def armed(cost, *keys):
                info = [link(weapons[key]["id"]) for key in keys]
                return {"id": f"set-{cost}", "name": "A set", "infoLinks": info} | self.cost(cost)

            sets = {"selectionEntries": [armed(44, "carbine", "gaff"), armed(31, "sling")]}
            training = {"id": "luck", "name": "Increase Luck by 1"} | self.cost(9)
            system = {
                "sharedSelectionEntryGroups": [{"id": "train", "selectionEntries": [training]}]
            }
            own = {"sharedProfiles": list(weapons.values())}
            group = {"id": "g2", "selectionEntries": [armed(12, "gaff"), armed(15, "sling")]}
            loose = {"selectionEntryGroups": [group], "entryLinks": [link("train")]}
        skipper = {
            "id": "skipper",
            "name": "Skipper",
            "profiles": [self.model("Skipper", ["Leader"], (5, 6, 5, 6, 4, 4, 3), 3, "Burly")],
            "categoryLinks": [link("leader")],
            "selectionEntryGroups": [{"id": "g1", "name": "Weapons"} | sets],
        }
        hand = {
            "id": "hand",
            "name": "Deckhand",
            "profiles": [self.model("Deckhand", ["Grunt"], (4, 3, 4, 3, 3, 4, 1), 1, "-")],
        } | loose
        entries = [{"id": "ploys", "name": "Ploys"}, skipper, hand]
        catalogue = {"id": "ferry", "name": "Ferryfolk", "gameSystemId": "sys"} | own
        system |= {
            "id": "sys",
            "name": "Our game",
            "categoryEntries": [{"id": "leader", "name": "Leader"}],
        }
        return as_xml("catalogue", catalogue | {"selectionEntries": entries}), as_xml(
            "gameSystem", system
        )


CAPS, RATING = DIALECTS = Dialect(caps=True), Dialect(caps=False)

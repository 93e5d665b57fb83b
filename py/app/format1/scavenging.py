"""Campaigns, stashes and locations of format 1."""

from typing import Any
from zlib import crc32

from app.format1.log import event

_SKILLS: tuple[str, ...] = (
    "Investigation",
    "Stealth",
    "Sleight of Hand",
    "Engineering",
    "Strength",
)
_SKILLS += ("Athletics", "Dexterity", "Acrobatics", "Attack")
_TOOLS: tuple[str, ...] = ("Thieves’ Tools", "Engineering Kit", "Armorer’s Tools")
_TOOLS += ("Chemist’s Supplies", "Gunsmith’s Tools", "Medical Kit")
_LOCATION_CATEGORIES = (
    "Residential",
    "Commercial",
    "Industry",
    "Medical",
    "Agriculture",
    "Military",
)
_PLACE_STATE = ("entry", "successes", "picked_clean", "finds", "known")
_PROBLEM_STATE: tuple[str, ...] = ("mood", "woken", "arrived", "exposure", "known")
_PROBLEM_STATE += ("overcome", "sprung", "damaged", "jammed", "harm", "claimed")
_USUAL_NAMES = {
    "inhabitants": {"other": "Others"}
    | {kind: kind.title() for kind in ("animals", "zombies", "raiders", "scavengers", "robots")},
    "obstacles": {
        "lock": "Mechanical lock",
        "electronic": "Electronic lock",
        "collapse": "Collapse",
        "trap": "Trap",
        "other": "Other obstacle",
    },
    "hazards": {"ongoing": "Radiation", "occasional": "Falling masonry"},
}


def campaign(value: Any) -> Any:
    offers = _keyed(value.get("own_offers", {}), _LOCATION_CATEGORIES)
    party = [_character(one) for one in value["party"]]
    house = value.get("house", {}) | {"dcs": "generous", "wealth": "generous"}
    return value | {"party": party, "own_offers": offers, "house": house}


def stash(value: Any) -> Any:
    """It becomes the first page, whole."""
    lots = [_lot(item) for item in value.get("items", ())]
    purses = {"": value["credits"]} if value.get("credits") else {}
    return _without(value, "items", "credits") | {"lots": lots, "purses": purses}


def _lot(value: Any) -> Any:
    quantity, holder = value.get("quantity", 1), value.get("holder", "")
    item = {"notes": ""} | _without(value, "id", "quantity", "holder", "shares")
    tools = _keyed(value.get("shares", {}), _TOOLS)
    shares = [{"quantity": quantity, "holder": holder}]
    worth = item.get("value") or 0
    if 1 <= worth == int(worth) and (tools or _is_heap(item)):
        shares = [
            {"quantity": credits * quantity, "holder": holder, "tool": tool}
            for tool, credits in (tools or {"": int(worth)}).items()
            if credits
        ]
        item = _heap(item, "scrap" if tools else "junk")
    return {"id": value["id"], "item": item, "shares": shares, "tools": list(tools)}


def _is_heap(item: Any) -> bool:
    return item.get("category") == "junk" and item["name"] in ("Junk", "Scrap")


def _heap(item: Any, heap: str) -> Any:
    """Junk and scrap were one item with a value, and are now counted in credits."""
    name = "" if item["name"] == heap.capitalize() else item["name"]
    weight = item.get("weight") and item["weight"] / item["value"]
    return item | {"name": name, "heap": heap, "value": 1, "weight": weight}


def _find(value: Any) -> Any:
    quantity, worth = value.get("quantity", 1), value.get("worth", 0)
    item = {"name": value["name"] or "?", "category": value["category"], "value": worth / quantity}
    memory = {"id": value["item"], "item": item, "shares": [], "spent": quantity}
    kept = _without(value, "item", "name", "quantity", "worth")
    return kept | {"lots": [value["item"]], "memory": memory}


def _id(label: str, standard: tuple[str, ...]) -> str:
    """Labels served as ids. A GM's own still do."""
    return label.lower().replace("’", "").replace(" ", "-") if label in standard else label


def _keyed(value: Any, standard: tuple[str, ...]) -> Any:
    return {_id(label, standard): field for label, field in value.items()}


def _character(value: Any) -> Any:
    tools = [_id(tool, _TOOLS) for tool in value.get("proficiencies", ())]
    modifiers = _keyed(value.get("modifiers", {}), _SKILLS)
    return value | {"modifiers": modifiers, "proficiencies": list(dict.fromkeys(tools))}


def location(value: Any) -> Any:
    places = [_place(place) for place in value["places"]]
    if places[1:] and not value.get("surprise"):  # made by hand, so a re-roll keeps them
        value = value | {"pinned": [*dict.fromkeys((*value.get("pinned", ()), "inner"))]}
    visit = value.get("visit")
    approach = {"outside": visit.get("outside", []) if visit else []}
    return value | {"places": places, "visit": visit and _visit(visit), "approach": approach}


def _renamed(value: Any, **names: str) -> Any:
    return {names.get(name, name): field for name, field in value.items()}


def _without(value: Any, *names: str) -> Any:
    return {name: field for name, field in value.items() if name not in names}


def _state_apart(value: Any, names: tuple[str, ...]) -> Any:
    state = {name: value[name] for name in names if name in value}
    return _without(value, *names) | {"state": state}


def _place(value: Any) -> Any:
    place = _state_apart(_without(value, "supplies", "fixed_level", "party_size"), _PLACE_STATE)
    place["category"] = _id(value["category"], _LOCATION_CATEGORIES)
    place["state"]["finds"] = [_find(one) for one in value.get("finds", ())]
    supplies = value.get("supplies", ())
    place["ranges"] = [_without(one, "taken", "owed") for one in supplies]
    for rolls in ("taken", "owed"):
        place["state"][rolls] = {one["category"]: one[rolls] for one in supplies if one.get(rolls)}
    if value.get("fixed_level"):
        basis = _level_basis(value["fixed_level"]["steps"])
        place["state"]["fixed_level"] = basis | {"party_size": value.get("party_size", 0)}
    for family, usual_names in _USUAL_NAMES.items():
        place[family] = [_problem(one, usual_names) for one in value.get(family, ())]
    for group in place["inhabitants"]:  # so that they do not all have the same leader
        group["seed"] = crc32(f"{value['name']} {group['id']}".encode()) % 5_000
    return place


def _level_basis(steps: Any) -> Any:
    """Format 1 saved the working itself, in words."""
    basis = {"base": steps[0]["value"]}
    for step in steps[1:]:
        label = step["label"]
        if label.endswith(" searched"):
            basis["degree"] = label.split()[0]
        elif label in ("problem", "problems", "secured"):
            basis["secured" if label == "secured" else "problems"] = step["value"]
    return basis


def _problem(value: Any, usual_names: dict[str, str]) -> Any:
    usual = "Locked box" if value.get("complication") else usual_names.get(value["kind"])
    named = {"own_name": "" if value["name"] == usual else value["name"]}
    if "skill" in value:  # which was matched in any case
        known = (skill for skill in _SKILLS if skill.casefold() == value["skill"].casefold())
        named["skill"] = _id(next(known, value["skill"]), _SKILLS)
    return _state_apart(_without(value, "name"), _PROBLEM_STATE) | named


def _visit(value: Any) -> Any:
    visit = _renamed(_without(value, "outside"), underway="action")
    if action := visit.get("action"):
        if result := action.get("result"):
            action = action | {"result": result | {"skill": _id(result["skill"], _SKILLS)}}
        visit["action"] = action | {"news": [event(one) for one in action.get("news", ())]}
    return visit

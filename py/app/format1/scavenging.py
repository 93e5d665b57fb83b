"""Campaigns, stashes and locations of format 1."""

from typing import Any

from app.format1.log import event


def campaign(value: Any) -> Any:
    return value


def stash(value: Any) -> Any:
    return value


def location(value: Any) -> Any:
    places = [_renamed(place, supplies="ranges") for place in value["places"]]
    return value | {"places": places, "visit": value.get("visit") and _visit(value["visit"])}


def _renamed(value: Any, **names: str) -> Any:
    return {names.get(name, name): field for name, field in value.items()}


def _visit(value: Any) -> Any:
    visit = _renamed(value, underway="action")
    if action := visit.get("action"):
        visit["action"] = action | {"news": [event(one) for one in action.get("news", ())]}
    return visit

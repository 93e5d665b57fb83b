"""Campaigns, stashes and locations of format 1."""

from typing import Any

from app.format1.log import event


def campaign(value: Any) -> Any:
    return value


def stash(value: Any) -> Any:
    return value


def location(value: Any) -> Any:
    underway = (value.get("visit") or {}).get("underway")
    if not underway:
        return value
    news = [event(one) for one in underway.get("news", ())]
    return value | {"visit": value["visit"] | {"underway": underway | {"news": news}}}

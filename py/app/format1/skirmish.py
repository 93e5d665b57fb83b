"""Crews and Games of format 1."""

from typing import Any


def crew(value: Any) -> Any:
    return value


def game(value: Any) -> Any:
    return value | {"sides": [_side(side) for side in value["sides"]]}


def _side(old: Any) -> Any:
    side = dict(old)
    story = {key: side.pop(key) for key in ("fallen", "casualties", "sold") if key in side}
    side["story"] = story | {"step": old.get("story", "injuries")}
    side["conditions"] = {key: _condition(one) for key, one in old.get("conditions", {}).items()}
    return side


def _condition(old: Any) -> Any:
    return {"last_pools" if key == "weapons" else key: value for key, value in old.items()}

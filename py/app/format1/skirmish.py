"""Crews and Games of format 1."""

from typing import Any

_RANKS = {"Leader": "leader", "Champion": "champion", "Grunt": "grunt"}


def crew(value: Any) -> Any:
    models, rummage = value.get("models", ()), value.get("rummage", {})
    # Format 1 knew who was Rummaging only by name and perks.
    named = [model for model in models if model["name"] == rummage.get("model")]
    named.sort(key=lambda model: model.get("perks") != rummage.get("perks"))
    rummage = rummage | {"model_id": named[0]["id"] if named else ""}
    return value | {"models": [_model(model) for model in models], "rummage": rummage}


def _model(old: Any) -> Any:
    model = {key: value for key, value in old.items() if key != "rank"}
    model["rank_id"] = _RANKS[old.get("rank", "Grunt")]
    model["perks"] = [{"name": perk.replace("-", " ").title()} for perk in old.get("perks", ())]
    return model


def game(value: Any) -> Any:
    new = value | {"sides": [_side(side) for side in value["sides"]]}
    if value.get("rummage") is not None:
        new["rummage"] = value["rummage"] | {"model_id": value.get("active", "")}
    return new


def _side(old: Any) -> Any:
    side = dict(old)
    story = {key: side.pop(key) for key in ("fallen", "casualties", "sold") if key in side}
    side["story"] = story | {"step": old.get("story", "injuries")}
    side["conditions"] = {key: _condition(one) for key, one in old.get("conditions", {}).items()}
    return side


def _condition(old: Any) -> Any:
    return {"last_pools" if key == "weapons" else key: value for key, value in old.items()}

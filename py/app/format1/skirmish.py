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
    new["progress"] = {key: new.pop(key) for key in ("acted", "free_rummage_used") if key in new}
    new["rounds"] = max(value.get("rounds", 4), value.get("round", 1))
    if value.get("test") is not None:
        new["test"] = _test(value["test"])
    if value.get("rummage") is not None:
        new["rummage"] = value["rummage"] | {"model_id": value.get("active", "")}
    return new


def _side(old: Any) -> Any:
    side = dict(old)
    story = {key: side.pop(key) for key in ("fallen", "casualties", "sold") if key in side}
    side["story"] = story | {"step": old.get("story", "injuries")}
    tested = side.pop("tested", [])
    if name := side.pop("shaken_by", ""):
        # Format 1 knew the fallen model only by name, so its id is sure only if it alone is down.
        down = [
            k for k, one in old.get("conditions", {}).items() if one.get("out") == "Incapacitated"
        ]
        side["falls"] = [
            {"model": down[0] if len(down) == 1 else "", "name": name, "tested": tested}
        ]
    side["conditions"] = {key: _condition(one) for key, one in old.get("conditions", {}).items()}
    return side


def _condition(old: Any) -> Any:
    new = {"last_pools" if key == "weapons" else key: value for key, value in old.items()}
    return new | {"out": old.get("out", "").lower()}


def _test(old: Any) -> Any:
    test = dict(old)
    figures = ("endurance", "harm", "harm_limit", "endurance_shift")
    target = {key: test.pop(key) for key in figures if key in test}
    target["model"] = test.pop("target", None)
    return test | {"targets": [] if old["kind"] in ("test", "confusion") else [target]}

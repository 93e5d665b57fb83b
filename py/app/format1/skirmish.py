"""Crews and Games of format 1."""

import re
from typing import Any

_RANKS = {"Leader": "leader", "Champion": "champion", "Grunt": "grunt"}


def crew(value: Any) -> Any:
    models, rummage = value.get("models", ()), value.get("rummage", {})
    # Format 1 knew who was Rummaging only by name and perks.
    named = [model for model in models if model["name"] == rummage.get("model")]
    named.sort(key=lambda model: model.get("perks") != rummage.get("perks"))
    rummage = rummage | {"model_id": named[0]["id"] if named else ""}
    new = {key: one for key, one in value.items() if not key.startswith("injury_table")}
    if table := value.get("injury_table"):
        new["tables"] = {"serious": {"id": table, "name": value.get("injury_table_name", "")}}
    new["history"] = [_summary(past) for past in value.get("history", ())]
    return new | {"models": [_model(model) for model in models], "rummage": rummage}


def _summary(old: Any) -> Any:
    summary = {key: value for key, value in old.items() if key != "injuries"}
    return summary | {"fates": [_fate(line) for line in old.get("injuries", ())]}


def _fate(line: str) -> Any:
    """It was saved as “Ada: Limp (rolled 3)”, or as “Ada: rolled 3”."""
    match = re.fullmatch(r"(?s)(.{1,120}?): (?:(.*) \(rolled (-?\d+)\)|rolled (-?\d+))", line)
    if not match:
        return {"model": "", "meaning": {"name": line}, "serious": True}
    roll = int(match[3] or match[4])
    return {"model": match[1], "roll": roll, "meaning": {"name": match[2] or ""}, "serious": True}


def _casualty(old: Any) -> Any:
    """There was no Aftermath: a model was ticked for a Serious Injury."""
    return {
        "aftermath": {"meaning": {"outcome": "serious"}},
        "serious": {"number": old.get("roll"), "meaning": {"name": old.get("result", "")}},
        "rerolls": old.get("rerolls", 0),
    }


def _model(old: Any) -> Any:
    model = {key: value for key, value in old.items() if key != "rank"}
    model["rank_id"] = _RANKS[old.get("rank", "Grunt")]
    model["perks"] = [{"name": perk.replace("-", " ").title()} for perk in old.get("perks", ())]
    return model


def game(value: Any) -> Any:
    new = value | {"sides": [_side(side, value.get("phase")) for side in value["sides"]]}
    new["progress"] = {key: new.pop(key) for key in ("acted", "free_rummage_used") if key in new}
    new["rounds"] = max(value.get("rounds", 4), value.get("round", 1))
    if value.get("test") is not None:
        new["test"] = _test(value["test"])
    if value.get("rummage") is not None:
        new["rummage"] = value["rummage"] | {"model_id": value.get("active", "")}
    return new


def _side(old: Any, phase: Any) -> Any:
    side = dict(old)
    story = {key: side.pop(key) for key in ("fallen", "casualties", "sold") if key in side}
    tested = side.pop("tested", [])
    if name := side.pop("shaken_by", ""):
        # Format 1 knew the fallen model only by name, so its id is sure only if it alone is down.
        down = [
            k for k, one in old.get("conditions", {}).items() if one.get("out") == "Incapacitated"
        ]
        side["falls"] = [
            {"model": down[0] if len(down) == 1 else "", "name": name, "tested": tested}
        ]
    story["casualties"] = {key: _casualty(one) for key, one in old.get("casualties", {}).items()}
    side["story"] = story | {"step": old.get("story", "injuries") if phase == "story" else "result"}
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

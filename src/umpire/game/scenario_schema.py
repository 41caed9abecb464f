"""The JSON Schema of a ruleset's scenarios: one to publish, and a plainer one that the editor makes its forms from."""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import BaseModel

from umpire.core.names import key
from umpire.game.palette import Hint
from umpire.game.ruleset import AnyRuleset
from umpire.game.scenario import FORMAT

Schema = dict[str, Any]

SIZE_PATTERN = r"^[0-9.]+ *[xX×] *[0-9.]+$"  # noqa: RUF001
A_HEX: Schema = {"type": ["string", "integer"]}
"""Other readers of YAML take 0712 for a number."""
A_CAMPAIGN: Schema = {"boards": [{}]}


def schema_for(ruleset: AnyRuleset, typed: Mapping[str, Any]) -> Schema:
    """The plain schema that a scenario should fit: it has no `$ref`, no nulls and no shorthand. Do not change it."""
    return plain_schema(ruleset, is_campaign=any(key(name) == "boards" and value for name, value in typed.items()))


def has_campaigns(ruleset: AnyRuleset) -> bool:
    return ruleset.suited_to(A_CAMPAIGN) is not ruleset


@cache
def plain_schema(ruleset: AnyRuleset, *, is_campaign: bool) -> Schema:
    model = (ruleset.suited_to(A_CAMPAIGN) if is_campaign else ruleset).scenario_model
    schema, options = _inlined(model, "Scenario", ruleset.palette.hints), _options(ruleset)
    keys = schema["properties"]
    keys["format"] |= {"minimum": FORMAT, "maximum": FORMAT}
    keys["ruleset"]["enum"] = [ruleset.rulebook.name]
    keys["options"] = options
    keys |= {name: options["properties"][name] for name in ruleset.palette.loose_options}
    return schema


def schema_json(ruleset: AnyRuleset) -> str:
    """The schema to publish. It allows the shorthand that people type, but only the usual spelling of a key."""
    parts: Schema = {}
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A scenario for {ruleset.rulebook.title}",
        **(_battle_or_campaign if has_campaigns(ruleset) else _battle_only)(ruleset, parts),
        "$defs": dict(sorted(parts.items())),
    }
    return json.dumps(schema, indent=1) + "\n"


def _battle_or_campaign(ruleset: AnyRuleset, parts: Schema) -> Schema:
    battle, campaign = (_published(plain_schema(ruleset, is_campaign=flag), parts) for flag in (False, True))
    return {"if": {"required": ["boards"], "properties": {"boards": {"minItems": 1}}}, "then": campaign, "else": battle}


def _battle_only(ruleset: AnyRuleset, parts: Schema) -> Schema:
    """The plain schema keeps a campaign's keys, so that a file which has them can be read and corrected."""
    battle = plain_schema(ruleset, is_campaign=False)
    keys = _without(battle["properties"], "boards", "links", *["table"] * ("map" in battle["properties"]))
    return _without(_published(battle | {"properties": keys}, parts), "title")


def _inlined(model: type[BaseModel], name: str, hints: Mapping[str, Hint]) -> Schema:
    whole = model.model_json_schema()

    def plain(part: Schema) -> Schema:
        choices = [choice for choice in part.get("anyOf", ()) if choice.get("type") != "null"]
        if len(choices) == 1:
            return plain(choices[0] | _without(part, "anyOf")) | {"x-optional": True}
        if "$ref" in part:
            return plain_model(whole["$defs"][part["$ref"].rpartition("/")[2]])
        inner = {"items": plain(part["items"])} if "items" in part else {}
        return {word: value for word, value in part.items() if value not in (None, [])} | inner

    def plain_model(part: Schema) -> Schema:
        owner = part["title"]
        keys = {k: _hinted(plain(v), k, hints.get(f"{owner}.{k}")) for k, v in part.get("properties", {}).items()}
        return _hinted(_without(part, "$defs", "description"), owner, hints.get(owner)) | {
            "x-model": owner,
            "properties": keys,
        }

    return plain_model(whole | {"title": name})


def _options(ruleset: AnyRuleset) -> Schema:
    """An option's own title is the heading that it stands under."""
    schema = type(ruleset.rulebook.printed.options).model_json_schema()
    keys = {
        name: part | {"title": _words(name), "x-group": part["title"]} for name, part in schema["properties"].items()
    }
    return _without(schema, "description") | {"title": "Options", "x-model": "Options", "properties": keys}


def _hinted(part: Schema, name: str, hint: Hint | None) -> Schema:
    hint = hint or Hint()
    words = {
        "description": hint.description,
        "x-unset": hint.unset,
        "x-names": list(hint.names),
        "x-bare": hint.bare,
        "x-rolls": hint.rolls,
    }
    return part | {"title": hint.title or _words(name)} | {word: value for word, value in words.items() if value}


def _words(name: str) -> str:
    """`AirPoint` as `Air point`, and `mg-targets` as `MG targets`."""
    words = re.sub("(?<=[a-z])(?=[A-Z])", "-", name).lower().split("-")
    spoken = " ".join(word.upper() if word == "i" or set(word).isdisjoint("aeiouy") else word for word in words)
    return spoken[0].upper() + spoken[1:]


def _published(part: Schema, parts: Schema) -> Schema:
    """Each model goes into `parts`. A campaign's comes second, and is named apart where it differs."""
    told = {word: value for word, value in part.items() if not word.startswith("x-")}
    if "x-hexes" in part:
        return told | {"type": ["array", *A_HEX["type"]], "items": A_HEX}
    if "x-hex" in part:
        return told | A_HEX
    if "items" in part:
        return told | {"items": _published(part["items"], parts)}
    if "on" in part.get("enum", ()):
        return _without(told, "type") | {"enum": [*part["enum"], True, False]}
    if "x-model" not in part:
        return told
    model = _without(told, "title", "description")
    model["properties"] = {name: _published(inner, parts) for name, inner in part["properties"].items()}
    if part["x-model"] in ("TablePlan", "HexMap"):
        size = model["properties"]["size"]
        model["properties"]["size"] = size | {"type": ["array", "string"], "pattern": SIZE_PATTERN}
    if "x-bare" in part:
        model["type"] = ["object", "string"]
    name = part["x-model"] if parts.get(part["x-model"], model) == model else f"Campaign{part['x-model']}"
    parts[name] = model
    return {word: told[word] for word in ("title", "description") if word in told} | {"$ref": f"#/$defs/{name}"}


def _without(part: Schema, *words: str) -> Schema:
    return {word: value for word, value in part.items() if word not in words}

"""A scenario as plain data, whether or not it can be played: spelled out for the editor, or shortened for a file."""

import math
import re
from contextlib import suppress
from typing import Any

from umpire.core.errors import Misplaced
from umpire.core.models import SWITCH_WORDS
from umpire.core.names import key, quote, spelled
from umpire.game.scenario import Where
from umpire.game.scenario_schema import Schema
from umpire.ground.hex_maps import typed_list

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
LAST_KEYS = ("area", "line", "crest", "units", "formations")
"""These are long, so they end their part of a file."""


def spelled_out(typed: Any, schema: Schema, where: Where = ()) -> Any:
    """With each key in its usual spelling, numbers as numbers, and no shorthand.

    A wrong word or an unknown key is kept as it is. A wrong shape, which no form could show, raises `Misplaced`."""
    if "properties" in schema:
        return _spelled_part(typed, schema, where)
    if "prefixItems" in schema:
        return _spelled_pair(typed, schema["prefixItems"], where)
    if "items" in schema:
        typed = typed_list(typed) if "x-hexes" in schema else typed
        if not isinstance(typed, list):
            raise _misshapen("a list, such as [a, b]", where)
        return [spelled_out(item, schema["items"], (*where, n)) for n, item in enumerate(typed)]
    if schema.get("type") in (None, "object"):
        return typed
    if not isinstance(typed, str):
        raise _misshapen("one word, number or text", where)
    return _spelled_word(typed, schema)


def shortened(data: Any, schema: Schema) -> Any:
    """Spelled-out data as people type it, with its keys in their usual order."""
    if isinstance(data, dict):
        return _shortened_part(data, schema)
    if isinstance(data, list):
        return [shortened(item, schema.get("items", {"type": "string"} if schema else {})) for item in data]
    if isinstance(data, float) and data.is_integer():
        return int(data)
    if isinstance(data, str) and "title" not in schema and schema.get("type") != "string":
        return _guessed(data)
    return data


def _spelled_part(typed: Any, schema: Schema, where: Where) -> dict[str, Any]:
    if isinstance(typed, str) and "x-bare" in schema:
        typed = {schema["x-bare"]: typed}
    if not isinstance(typed, dict):
        raise _misshapen("a set of 'key: value' lines", where)
    known, part = schema["properties"], {}
    for word, value in typed.items():
        name = spelled(word, known) or word
        if name in part:
            raise Misplaced(f"{quote(name)} is given twice. Keep one.", *where, word)
        if value is not None:
            part[name] = spelled_out(value, known.get(name, {}), (*where, name))
    return part


def _spelled_pair(typed: Any, schemas: list[Schema], where: Where) -> list[Any]:
    if isinstance(typed, str) and where[-1] == "size":
        typed = re.split("[xX\N{MULTIPLICATION SIGN}]", typed)
    are_numbers = schemas[0].get("type") in ("number", "integer")
    fault = _misshapen("two numbers, such as [12, 7.5]" if are_numbers else "two words, such as [a, b]", where)
    if not isinstance(typed, list) or len(typed) != len(schemas) or not all(isinstance(word, str) for word in typed):
        raise fault
    pair = [_spelled_word(word, schema) for word, schema in zip(typed, schemas, strict=True)]
    if are_numbers and any(isinstance(number, str) for number in pair):
        raise fault
    return pair


def _spelled_word(typed: str, schema: Schema) -> Any:
    if choices := schema.get("enum"):
        return spelled(SWITCH_WORDS.get(key(typed), typed) if "on" in choices else typed, choices) or typed
    if schema["type"] == "boolean":
        return TRUTHS.get(typed.lower(), typed)
    if schema["type"] in ("integer", "number"):
        with suppress(ValueError):
            if math.isfinite(number := float(typed)) and abs(number) < 1e9:
                return int(number) if number.is_integer() else number
    return typed


def _misshapen(shape: str, where: Where) -> Misplaced:
    name = next((part for part in reversed(where) if isinstance(part, str)), "This")
    subject = f"Each entry of {quote(name)}" if where and isinstance(where[-1], int) else quote(name)
    return Misplaced(f"{subject} should be {shape}.", *where)


def _shortened_part(data: dict[str, Any], schema: Schema) -> Any:
    known = schema.get("properties", {})
    if list(data) == [schema.get("x-bare")] and isinstance(word := data[schema["x-bare"]], str):
        return word
    order = [*(name for name in known if name not in LAST_KEYS), *(name for name in LAST_KEYS if name in known)]
    names = [*(name for name in order if name in data), *(name for name in data if name not in known)]
    part = {name: shortened(data[name], known.get(name, {})) for name in names}
    if "size" in known and isinstance(part.get("size"), list):
        part["size"] = " x ".join(map(str, part["size"]))
    return part


def _guessed(word: str) -> Any:
    """A value that no schema describes is written bare if it looks like a number or a truth."""
    if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", word):
        return int(word)
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,5})\.[0-9]{0,3}[1-9]", word):
        return float(word)
    return {"true": True, "false": False}.get(word, word)

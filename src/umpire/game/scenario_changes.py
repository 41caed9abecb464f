"""Laying a variant's changes over a scenario's plain data, and finding the change that a fault comes from."""

from itertools import chain
from typing import Any, get_args

from pydantic import BaseModel

from umpire.core.errors import Misplaced
from umpire.core.names import key, quote, spelled
from umpire.game.scenario import Troops, Where
from umpire.game.victory import Level

Part = type[BaseModel] | None


def laid_over(base: Any, changes: Any, model: Part, where: Where = ()) -> Any:
    """`model` reads `base`, or each of its entries. Only a list of things that can have a name is merged."""
    if isinstance(base, dict) and isinstance(changes, dict):
        return _by_key(base, changes, model, where)
    has_names = model and "name" in model.model_fields and not issubclass(model, Troops)
    if isinstance(base, list) and isinstance(changes, list) and has_names:
        return _by_name(base, changes, model, where)
    return changes


def traced(path: Where, changed: Any, changes: Any) -> Where:
    """As much of a path in the `changed` data as the `changes` have, as a path in those."""
    for step in path[:1]:
        if isinstance(step, int) and isinstance(changed, list) and isinstance(changes, list) and step < len(changed):
            own = step if changed is changes else _place_of(changed[step], changes)
            return () if own is None else (own, *traced(path[1:], changed[step], changes[own]))
        if isinstance(changed, dict) and isinstance(changes, dict) and (word := spelled(str(step), changes)):
            return word, *traced(path[1:], changed.get(spelled(word, changed)), changes[word])
    return ()


def name_at(path: Where, data: Any) -> str:
    """The name of the innermost named thing on a path."""
    try:
        return name_at(path[1:], data[path[0]]) or _name_of(data)
    except (LookupError, TypeError):
        return _name_of(data)


def _by_key(base: dict[str, Any], changes: dict[str, Any], model: Part, where: Where) -> dict[str, Any]:
    fields = {str(field.alias): field.annotation for field in model.model_fields.values()} if model else {}
    changed, seen = dict(base), set()
    for word, value in changes.items():
        name = spelled(word, [*fields, *base]) or word
        if name in seen:
            raise Misplaced(f"{quote(name)} is given twice. Keep one.", *where, word)
        seen.add(name)
        changed[name] = laid_over(base.get(name), value, _model_in(fields.get(name)), (*where, word))
    return changed


def _by_name(base: list[Any], changes: list[Any], model: Part, where: Where) -> list[Any]:
    """The order of victory levels decides the game, so a new one goes before the next old one that is named."""
    places = {key(name): place for place, old in enumerate(base) if (name := _name_of(old))}
    changed, added = [[old] for old in base], list[Any]()
    for number, entry in enumerate(changes):
        if (place := places.get(key(_name_of(entry)))) is None:
            added.append(entry)
            continue
        *before, old = changed[place]
        if model and issubclass(model, Level):
            before, added = before + added, []
        own = {word: value for word, value in entry.items() if key(word) != "name"}
        changed[place] = [*before, _by_key(old, own, model, (*where, number))]
    return [*chain(*changed), *added]


def _place_of(entry: Any, entries: list[Any]) -> int | None:
    name = key(_name_of(entry))
    return next(
        (n for n, other in enumerate(entries) if other is entry or (name and key(_name_of(other)) == name)), None
    )


def _name_of(entry: Any) -> str:
    name = entry.get(spelled("name", entry)) if isinstance(entry, dict) else None
    return "" if name is None else str(name)


def _model_in(annotation: Any) -> Part:
    """The model of a key's value, or of each of its entries."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)

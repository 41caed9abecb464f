"""The base of everything that users type: forgiving about spelling, strict about meaning."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import ErrorDetails

from umpire.core.errors import Misplaced
from umpire.core.names import find, key, quote

SWITCH_WORDS = {"true": "on", "yes": "on", "false": "off", "no": "off"}


def _printable(text: str) -> str:
    if any(ch < " " and ch not in "\n\t" for ch in text):
        raise ValueError("Remove the control character from this text.")
    return text


def _one_line(text: str) -> str:
    if not key(text):
        raise ValueError("A name needs at least one letter or digit.")
    return " ".join(_printable(text).split())


Name = Annotated[str, StringConstraints(min_length=1, max_length=80), AfterValidator(_one_line)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=10_000), AfterValidator(_printable)]
Unused = Annotated[Any, SkipJsonSchema(), Field(exclude=True)]
"""For an inherited key that a model has no use for. It is refused like any unknown key."""


class Model(BaseModel):
    """Keys and choices match whatever their case or punctuation. A key with no value is left out."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=lambda name: name.replace("_", "-"),
        validate_by_name=True,
        serialize_by_alias=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, typed: Any) -> Any:
        if not isinstance(typed, Mapping):
            return typed
        fields = _choices_by_key(cls)
        spelled: dict[str, Any] = {}
        for word, value in typed.items():
            name = find(word, fields, "key", str(word))
            if name in spelled:
                raise Misplaced(f"'{name}' is given twice. Keep one.", str(word))
            if isinstance(value, bool) and name in _numeric_keys(cls):
                raise Misplaced(f"'{name}' should be a number, not {value}.", str(word))
            spelled[name] = _choose(value, fields[name], name)
        return {name: value for name, value in spelled.items() if value is not None}


M = TypeVar("M", bound=BaseModel)


def parse(model: type[M], data: object) -> M:
    """Build a model, or raise `Misplaced` for the first fault."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise explain(error) from None


def explain(error: ValidationError) -> Misplaced:
    """A validation error's first fault, in plain words."""
    fault = error.errors(include_url=False)[0]
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, Misplaced):
        return Misplaced(str(cause), *fault["loc"], *cause.path)
    return Misplaced(str(cause) if isinstance(cause, ValueError) else _plain_words(fault), *fault["loc"])


@contextmanager
def under(*path: str | int) -> Iterator[None]:
    """A fault that is raised inside is placed under this path of a file."""
    try:
        yield
    except (Misplaced, ValidationError) as error:
        fault = error if isinstance(error, Misplaced) else explain(error)
        raise Misplaced(str(fault), *path, *fault.path) from None


def merged(base: Any, changes: Any) -> Any:
    """`base` with `changes` laid over it, key by key, matching keys whatever their spelling."""
    if not (isinstance(base, Mapping) and isinstance(changes, Mapping)):
        return changes
    result = dict(base)
    spelling = {key(str(name)): name for name in base}
    for word, value in changes.items():
        name = spelling.get(key(str(word)), word)
        result[name] = merged(result.get(name), value)
    return result


def respelled(typed: Mapping[str, Any], known: Iterable[str], what: str, *path: str | int) -> dict[str, Any]:
    """A mapping with each key in its known spelling."""
    if not isinstance(typed, Mapping):
        raise Misplaced(f"Give each {what} and its value as a mapping, not as {quote(typed)}.", *path)
    choices = list(known)
    return {find(word, choices, what, *path, word): value for word, value in typed.items()}


def _plain_words(fault: ErrorDetails) -> str:
    name = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), "")
    subject = quote(name) if name else "This"
    kind, value = fault["type"], fault["input"]
    if name == "[key]":
        return f"Unknown key {quote(value)}. It should be {_wanted(fault)}."
    if kind in ("unexpected_keyword_argument", "extra_forbidden"):
        return f"Unknown key {subject}. Remove it."
    if kind == "string_pattern_mismatch":
        return f"{subject} cannot be {quote(value)}. Has it been retyped?"
    if kind == "union_tag_not_found":
        return "'kind' is missing. Add it."
    if kind == "union_tag_invalid":
        return f"'kind' should be one of {fault['ctx']['expected_tags']}, not {quote(fault['ctx']['tag'])}."
    if kind == "missing":
        last = fault["loc"][-1]
        return f"{subject} is missing. Add it." if isinstance(last, str) else f"{subject} has too few numbers."
    if kind == "too_long":
        return f"{subject} has more entries than the limit of {fault['ctx']['max_length']}."
    if kind == "too_short":
        return f"{subject} needs at least {fault['ctx']['min_length']} valid entries."
    got = "" if isinstance(value, Mapping | list | tuple) else f", not {quote(value)}"
    return f"{subject} should be {_wanted(fault)}{got}."


def _wanted(fault: ErrorDetails) -> str:
    shapes = {
        ("int_",): "a whole number",
        ("float_", "finite_"): "a number, such as 12 or 7.5",
        ("bool_",): "true or false",
        ("tuple_", "list_"): "a list, such as [a, b]",
        ("dict_", "model_"): "a set of 'key: value' lines",
        ("string_type",): "text",
    }
    for prefixes, shape in shapes.items():
        if fault["type"].startswith(prefixes):
            return shape
    return fault["msg"].removeprefix("Input should be ").replace("String should have", "text of")


def _choose(value: Any, choices: tuple[str, ...], name: str) -> Any:
    if not choices or value is None:
        return value
    word = SWITCH_WORDS.get(key(str(value)), value) if "on" in choices else value
    return find(word, choices, name.replace("-", " "), name)


@cache
def _choices_by_key(model: type[BaseModel]) -> dict[str, tuple[str, ...]]:
    return {f.alias or name: tuple(choices_of(f.annotation)) for name, f in model.model_fields.items() if not f.exclude}


@cache
def _numeric_keys(model: type[BaseModel]) -> set[str]:
    fields = model.model_fields.values()
    return {str(f.alias) for f in fields if f.annotation in (int, float, int | None, float | None)}


def choices_of(annotation: object) -> Iterator[str]:
    """The words that a field allows, if it is a choice."""
    if get_origin(annotation) is Literal:
        yield from (word for word in get_args(annotation) if isinstance(word, str))
    elif get_origin(annotation) in (Union, UnionType):
        for member in get_args(annotation):
            yield from choices_of(member)

"""Rulebooks and their procedures. A rulebook registers under the entry point group `umpire.rulebooks`."""

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from importlib.metadata import EntryPoints, entry_points
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, cast, get_args

from pydantic import model_validator

from umpire.core.dice import Dice, Seeded, Typed
from umpire.core.errors import Misplaced
from umpire.core.files import read_yaml
from umpire.core.models import Model, Name, Text, choices_of, merged, parse, respelled
from umpire.core.names import find, listing
from umpire.core.odds import exact_odds
from umpire.core.rulings import Ruling

if TYPE_CHECKING:
    from umpire.core.hex_plans import HexPlan
    from umpire.core.manual import Manual


class HouseHeading(Model):
    """What a file of house rules says of itself. Its changes are merged into the charts."""

    title: Name | None = None
    notes: Text = ""


class Chart(Model):
    """Every row must be there, and each pair of numbers in `rising` must be in that order."""

    rising: ClassVar[tuple[tuple[str, str], ...]] = ()

    @model_validator(mode="after")
    def _whole_and_in_order(self) -> Self:
        for name, field in type(self).model_fields.items():
            _check_whole(getattr(self, name), field.annotation, str(field.alias))
        for low, high in self.rising:
            if getattr(self, low) > getattr(self, high):
                low, high = (name.replace("_", "-") for name in (low, high))
                raise Misplaced(f"'{low}' cannot be more than '{high}'.")
        return self


def _check_whole(rows: object, annotation: object, *path: str) -> None:
    if isinstance(rows, dict):
        keys, values = get_args(annotation)
        for name in choices_of(keys):
            if name not in rows:
                raise Misplaced(f"'{name}' is missing. Add it.", *path)
            _check_whole(rows[name], values, *path, name)


class BaseRules(Model):
    """Charts, units and switches. A rulebook narrows `options` to a model with one field a switch."""

    options: Model
    house_rules: HouseHeading | None = None


R = TypeVar("R", bound=BaseRules)
Inputs = TypeVar("Inputs", bound=Model)

Wording = Mapping[str, Mapping[str, Any] | None]
"""By input, how its `Question` on a form differs from the plain one; or None, if these rules have no use for it."""


@dataclass(frozen=True)
class Procedure(Generic[Inputs, R]):
    """One rule that ends in an outcome, as a function of typed inputs, the rules and a dice source.

    Its `remarks` are shown beside its odds. One that asks for hexes has a `plan` to tap them on."""

    name: str
    title: str
    inputs: type[Inputs]
    outcomes: tuple[str, ...]
    run: Callable[[Inputs, R, Dice], str]
    wording: Callable[[R], Wording] = lambda rules: {}
    remarks: Callable[[Inputs, R], Sequence[str]] = lambda inputs, rules: ()
    plan: Callable[[Mapping[str, str], R], "HexPlan | None"] = lambda answers, rules: None

    def described(self) -> dict[str, str]:
        """Each input's name, with what it means and the words that it allows."""
        return {
            str(f.alias): f"{f.description or ''} {listing(choices_of(f.annotation), 'or')}".strip()
            for f in self.inputs.model_fields.values()
        }

    def odds(self, inputs: Mapping[str, object], rules: R) -> dict[str, Fraction]:
        given = parse(self.inputs, inputs)
        odds = exact_odds(lambda dice: self.run(given, rules, dice))
        return {outcome: odds[outcome] for outcome in sorted(odds, key=self.outcomes.index)}

    def resolve(self, inputs: Mapping[str, object], rules: R, faces: Sequence[int] | None = None) -> Ruling:
        dice = Seeded(secrets.token_hex(16)) if faces is None else Typed(faces)
        outcome = self.run(parse(self.inputs, inputs), rules, dice)
        if isinstance(dice, Typed):
            dice.check_all_used()
        return Ruling(outcome, dice.take_steps())


@dataclass(frozen=True)
class Switch:
    """A game option, as the new-game page shows it. Its `group` is the `title` of the option's field."""

    name: str
    choices: tuple[str, ...]
    value: str
    help: str
    group: str

    @property
    def is_changed(self) -> bool:
        return self.value != self.choices[0]


@dataclass(frozen=True)
class Rulebook(Generic[R]):
    """A ruleset's numbers and procedures. `folder` holds `data/*.yaml`, `manual.yaml` and `scenarios/`.

    Lists of rulebooks go by `place`, and then by name. The `preface` says what else the players must own."""

    name: str
    title: str
    credit: str
    folder: Path
    model: type[R]
    procedures: tuple[Procedure[Any, R], ...]
    place: int = 100
    preface: str = ""

    def rules(self, options: Mapping[str, object] | None = None, changes: Mapping[str, Any] | None = None) -> R:
        """The printed rules with `changes` to their charts and units, and with `options` switched."""
        data = merged(self._data, changes or {})
        chosen = respelled(options or {}, self.option_names, "option", "options")
        return parse(self.model, merged(data, {"options": chosen}))

    def typed_rules(self, options: Mapping[str, object], changes: Mapping[str, Any]) -> R:
        """The same, with a fault's path as in a file that has the keys `options` and `rules`."""
        try:
            return self.rules(options, changes)
        except Misplaced as fault:
            prefix = () if fault.path[:1] == ("options",) else ("rules",)
            raise Misplaced(str(fault), *prefix, *fault.path) from None

    def switched(self, rules: R, options: Mapping[str, object] | None) -> R:
        """`rules` with `options` switched: the same object, if that changes nothing."""
        chosen = respelled(options or {}, self.option_names, "option")
        switched = parse(type(rules.options), merged(rules.options.model_dump(), chosen)) if chosen else rules.options
        if switched == rules.options:
            return rules
        parts = {name: getattr(rules, name) for name in type(rules).model_fields}  # and nothing cached
        parts["options"] = switched
        return cast(R, rules.model_construct(**parts))

    def kept_rules(self, kept: Mapping[str, Any]) -> R:
        """The rules in a record, with today's numbers for any chart that did not exist when it was made."""
        return parse(self.model, merged({name: part for name, part in self._data.items() if name != "units"}, kept))

    @cached_property
    def printed(self) -> R:
        return self.rules()

    @cached_property
    def chart_names(self) -> list[str]:
        return [str(f.alias) for name, f in self.model.model_fields.items() if name not in BaseRules.model_fields]

    @cached_property
    def option_names(self) -> list[str]:
        options = self.model.model_fields["options"].annotation
        assert options is not None
        return [field.alias for field in options.model_fields.values()]

    @cached_property
    def manual(self) -> "Manual":
        from umpire.core.manual import read_manual  # no command needs it

        return read_manual(self.folder)

    @cached_property
    def _data(self) -> dict[str, Any]:
        files = sorted((self.folder / "data").glob("*.yaml"))
        return {name: value for file in files for name, value in read_yaml(file).data.items()}


def switches(rules: BaseRules) -> list[Switch]:
    return [
        Switch(
            f.alias or name,
            tuple(choices_of(f.annotation)),
            getattr(rules.options, name),
            f.description or "",
            f.title or "Options",
        )
        for name, f in type(rules.options).model_fields.items()
    ]


@cache
def _entries() -> EntryPoints:
    return entry_points(group="umpire.rulebooks")


@cache
def rulebooks() -> Mapping[str, Rulebook[Any]]:
    books = {entry.name: entry.load() for entry in _entries()}
    return dict(sorted(books.items(), key=lambda entry: (entry[1].place, entry[0])))


def find_procedure(name: str) -> tuple[Procedure[Any, Any], Rulebook[Any]]:
    """The procedure with a name such as `odc.fire`, and its rulebook. An exact name loads no other rulebook."""
    known = _procedures_of(entry.load() for entry in _entries() if entry.name == str(name).partition(".")[0])
    known = known if str(name) in known else _procedures_of(rulebooks().values())
    return known[find(name, known, "procedure")]


def _procedures_of(books: Iterable[Rulebook[Any]]) -> dict[str, tuple[Procedure[Any, Any], Rulebook[Any]]]:
    return {f"{book.name}.{procedure.name}": (procedure, book) for book in books for procedure in book.procedures}

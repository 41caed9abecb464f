"""Rulebooks and their procedures. A rulebook registers under the entry point group `umpire.rulebooks`."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, Generic, TypeVar

from umpire.core.dice import Dice, Seeded, Typed
from umpire.core.files import read_yaml
from umpire.core.models import Model, choices_of, merged, parse, respelled
from umpire.core.names import find, listing
from umpire.core.odds import exact_odds
from umpire.core.rulings import Ruling


class BaseRules(Model):
    """Charts, units and switches. A rulebook narrows `options` to a model with one field a switch."""

    options: Model


R = TypeVar("R", bound=BaseRules)
Inputs = TypeVar("Inputs", bound=Model)


@dataclass(frozen=True)
class Procedure(Generic[Inputs, R]):
    """One rule that ends in an outcome, as a function of typed inputs, the rules and a dice source."""

    name: str
    title: str
    inputs: type[Inputs]
    outcomes: tuple[str, ...]
    run: Callable[[Inputs, R, Dice], str]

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
    """A game option, as the new-game page shows it."""

    name: str
    choices: tuple[str, ...]
    value: str
    help: str


@dataclass(frozen=True)
class Rulebook(Generic[R]):
    """A ruleset's numbers and procedures. `folder` holds `data/*.yaml`, `texts.yaml` and `scenarios/`."""

    name: str
    title: str
    credit: str
    folder: Path
    model: type[R]
    procedures: tuple[Procedure[Any, R], ...]

    def rules(self, options: Mapping[str, object] | None = None, changes: Mapping[str, Any] | None = None) -> R:
        """The printed rules with `changes` to their charts and units, and with `options` switched."""
        data = merged(self._data, changes or {})
        chosen = respelled(options or {}, self.option_names, "option", "options")
        return parse(self.model, merged(data, {"options": chosen}))

    def kept_rules(self, kept: Mapping[str, Any]) -> R:
        """The rules in a record, with today's numbers for any chart that did not exist when it was made."""
        return parse(self.model, merged({name: part for name, part in self._data.items() if name != "units"}, kept))

    @cached_property
    def option_names(self) -> list[str]:
        options = self.model.model_fields["options"].annotation
        assert options is not None
        return [field.alias for field in options.model_fields.values()]

    @cached_property
    def texts(self) -> Mapping[str, str]:
        """Each rule's text, by the number that rulings cite."""
        return dict(read_yaml(self.folder / "texts.yaml").data)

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
        )
        for name, f in type(rules.options).model_fields.items()
    ]


@cache
def rulebooks() -> Mapping[str, Rulebook[Any]]:
    return {entry.name: entry.load() for entry in entry_points(group="umpire.rulebooks")}


def find_procedure(name: str) -> tuple[Procedure[Any, Any], Rulebook[Any]]:
    """The procedure with a name such as `odc.fire`, and its rulebook."""
    known = {f"{book.name}.{p.name}": (p, book) for book in rulebooks().values() for p in book.procedures}
    return known[find(name, known, "procedure")]

"""Rules that list their types of unit by name."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar

from pydantic import field_validator

from umpire.core.errors import Misplaced
from umpire.core.names import find, key, quote, suggestion
from umpire.core.procedures import BaseRules


class HasAliases(Protocol):
    @property
    def aliases(self) -> tuple[str, ...]: ...


U = TypeVar("U", bound=HasAliases)


class RulesWithUnits(BaseRules, Generic[U]):
    """A subclass declares `units`, after its charts. Every type of unit has the `essential` key."""

    essential: ClassVar[str]

    if TYPE_CHECKING:
        units: dict[str, U]

    @field_validator("units", mode="before", check_fields=False)
    @classmethod
    def _changed_or_new(cls, units: Any) -> Any:
        """A house rule that misses a listed unit's name would otherwise pass for a new unit."""
        listed: dict[str, str] = {}
        for name, unit in units.items() if isinstance(units, dict) else ():
            if key(name) in listed:
                raise Misplaced(f"{quote(name)} already means {listed[key(name)]}. Use that name, or a new one.", name)
            if isinstance(unit, dict) and cls.essential not in map(key, unit):
                article, hint = (
                    "an" if cls.essential[0] in "aeiou" else "a",
                    suggestion(name, [*dict.fromkeys(listed.values())]),
                )
                raise Misplaced(f"A new unit needs {article} '{cls.essential}'. {hint}", name)
            aliases = unit.get("aliases") if isinstance(unit, dict) else None
            listed |= {key(str(word)): name for word in (name, *(aliases if isinstance(aliases, list) else ()))}
        return units

    def unit_name(self, typed: str, *path: str | int) -> str:
        """The listed name of a unit, from any spelling of it or of an alias."""
        return self.unit_names[find(typed, self.unit_names, "unit", *path)]

    def unit(self, typed: str) -> U:
        return self.units[self.unit_name(typed)]

    @cached_property
    def unit_names(self) -> dict[str, str]:
        """The listed name for each name and alias."""
        aliases = {alias: name for name, unit in self.units.items() for alias in unit.aliases}
        return aliases | {name: name for name in self.units}

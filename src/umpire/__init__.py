"""An umpire for tabletop wargames. The names exported here are the public Python interface."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from umpire.core.errors import Refused, Stale, UmpireError
from umpire.core.house_rules import rules_under
from umpire.core.procedures import find_procedure
from umpire.core.rulings import Ruling, Step

if TYPE_CHECKING:
    from umpire.game.advice import advise
    from umpire.game.bots import Computer
    from umpire.game.catalog import load_scenario, scenarios
    from umpire.game.game import Game, new_game
    from umpire.game.quick_orders import price_list, quick_battle
    from umpire.game.records import load_game
    from umpire.game.scene import Gesture
    from umpire.game.verify import verify
    from umpire.lab.simulation import simulate

__all__ = [
    "Computer",
    "Game",
    "Gesture",
    "Refused",
    "Ruling",
    "Stale",
    "Step",
    "UmpireError",
    "advise",
    "load_game",
    "load_scenario",
    "new_game",
    "odds",
    "price_list",
    "quick_battle",
    "resolve",
    "scenarios",
    "simulate",
    "verify",
]

# Imported on first use, so that asking for odds does not wait for the geometry.
_HOMES = {
    "Computer": "game.bots",
    "Game": "game.game",
    "Gesture": "game.scene",
    "advise": "game.advice",
    "load_game": "game.records",
    "load_scenario": "game.catalog",
    "new_game": "game.game",
    "price_list": "game.quick_orders",
    "quick_battle": "game.quick_orders",
    "scenarios": "game.catalog",
    "simulate": "lab.simulation",
    "verify": "game.verify",
}


def odds(
    procedure: str,
    /,
    *,
    options: Mapping[str, object] | None = None,
    house_rules: str | Path | None = None,
    **inputs: object,
) -> dict[str, Fraction]:
    """The exact chance of each possible outcome of a procedure such as `odc.fire`."""
    found, rulebook = find_procedure(procedure)
    return found.odds(inputs, rules_under(rulebook, house_rules, options))


def resolve(
    procedure: str,
    /,
    *,
    dice: Sequence[int] | None = None,
    options: Mapping[str, object] | None = None,
    house_rules: str | Path | None = None,
    **inputs: object,
) -> Ruling:
    """Run a procedure with the given faces, in the order that the rules roll them, or else with fresh dice."""
    found, rulebook = find_procedure(procedure)
    return found.resolve(inputs, rules_under(rulebook, house_rules, options), dice)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'umpire' has no attribute {name!r}")
    return getattr(import_module(f"umpire.{_HOMES[name]}"), name)

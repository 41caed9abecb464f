"""The shape of the fire table and the shock table, and of the list of their misprints."""

from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer

from umpire.core.models import Model
from umpire.core.names import listing, quote

DIE = 10
Face = Annotated[int, Field(ge=1, le=DIE)]

Target = Literal["massed", "mixed", "line", "skirmisher", "covered", "hard"]
FireColumn = Literal["1A", "1B", "1C", "2A", "2B", "2C", "3A", "3B", "3C", "4A", "4B", "4C", "5A", "5B", "5C"]
LOSSES = "0", "0.5", "1", "1.5", "2"

Ratio = Literal["50%", "75%", "100%", "150%", "200%", "300%"]
RATIOS: dict[int, Ratio] = {int(ratio[:-1]): ratio for ratio in get_args(Ratio)}
ShockColumn = Literal["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]
SHOCK_COLUMNS: tuple[ShockColumn, ...] = get_args(ShockColumn)
EFFECTS = "*", "B2", "D1", "DR", "DR1", "R"
CELLS = tuple(f"{attacker}/{defender}" for attacker in reversed(EFFECTS) for defender in EFFECTS)
"""From the worst for the attacker."""


def _loss(typed: str) -> str:
    if (loss := typed.replace(",", ".").removesuffix(".0")) not in LOSSES:
        raise ValueError(f"A loss is {listing(LOSSES, 'or')}, not {quote(typed)}.")
    return loss


def _cell(typed: str) -> str:
    if typed.upper() not in CELLS:
        raise ValueError(f"A cell is two of {listing(EFFECTS)}, such as DR/*, not {quote(typed)}.")
    return typed.upper()


def _ten(typed: Any) -> Any:
    cells = typed.split() if isinstance(typed, str) else typed
    if isinstance(cells, list | tuple) and len(cells) != DIE:
        raise ValueError(f"Give {DIE} results, one for each roll. This has {len(cells)}.")
    return cells


Loss = Annotated[str, AfterValidator(_loss)]
Cell = Annotated[str, AfterValidator(_cell)]
_ON_ONE_LINE = PlainSerializer(" ".join, return_type=str)
FireTable = dict[Target, dict[FireColumn, Annotated[tuple[Loss, ...], BeforeValidator(_ten), _ON_ONE_LINE]]]
ShockTable = dict[Ratio, dict[ShockColumn, Annotated[tuple[Cell, ...], BeforeValidator(_ten), _ON_ONE_LINE]]]


class FireMisprint(Model):
    target: Target
    column: FireColumn
    roll: Face
    cell: Loss


class ShockMisprint(Model):
    ratio: Ratio
    column: ShockColumn
    roll: Face
    cell: Cell


class Misprints(Model):
    fire: Annotated[tuple[FireMisprint, ...], Field(max_length=900)] = ()
    shock: Annotated[tuple[ShockMisprint, ...], Field(max_length=600)] = ()

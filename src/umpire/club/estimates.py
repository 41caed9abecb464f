"""How long each format would take for a field."""

import math
from dataclasses import dataclass

from umpire.club.brackets import depth
from umpire.club.events import FORMATS, Format, Plan
from umpire.club.round_robin import group_count
from umpire.club.rounds import most_entrants, swiss_rounds

DAYS_A_MONTH = 365.25 / 12


@dataclass(frozen=True, slots=True)
class Estimate:
    """At most, if each round runs to its deadline and nothing is replayed."""

    format: Format
    rounds: int
    months: int


def estimates(plan: Plan, field: int) -> list[Estimate]:
    """For each format that the field fits, with the plan's other settings."""
    plans = (plan.model_copy(update={"format": name}) for name in FORMATS)
    counts = ((each.format, rounds_for(each, field)) for each in plans if 2 <= field <= most_entrants(each))
    return [Estimate(name, rounds, math.ceil(rounds * plan.days_a_round / DAYS_A_MONTH)) for name, rounds in counts]


def rounds_for(plan: Plan, field: int) -> int:
    match plan.format:
        case "single-elimination":
            return depth(field)
        case "double-elimination":
            return 2 * depth(field) + 1
        case "round-robin":
            return _all_meet(field)
        case "groups":
            groups = group_count(field, plan.groups)
            sizes = [len(range(first, field, groups)) for first in range(groups)]
            return max(map(_all_meet, sizes)) + _playoff(sum(min(size, plan.from_each_group) for size in sizes))
    return swiss_rounds(plan, field) + _playoff(min(plan.playoff, field))


def _all_meet(field: int) -> int:
    return field - 1 + field % 2


def _playoff(field: int) -> int:
    return depth(field) if field > 1 else 0

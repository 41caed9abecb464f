"""Advice on a set-up, worked out from one side's view of the table."""

from collections.abc import Iterator

from umpire.game.advice import Advice, Flaw
from umpire.rules.ancients.advice import army, flaws, stances
from umpire.rules.ancients.advice.situation import Situation
from umpire.rules.ancients.battle.state import Battle

MOST_ADVICE = 6
CHECKS = (
    army.unguarded,
    stances.caught_in_column,
    stances.open_flank,
    stances.back_to_the_water,
    stances.in_rough_ground,
    army.out_of_command,
    stances.masked,
)
"""The gravest first."""


class BattleAdvisor:
    def is_setting_up(self, view: Battle) -> bool:
        return view.phase in ("fords", "set-up")

    def advice(self, view: Battle, side: str) -> list[Advice]:
        situation = Situation(view, side)
        return [advice for check in CHECKS for advice in check(situation)][:MOST_ADVICE] if situation.blocks else []

    def flaws(self, state: Battle) -> Iterator[Flaw]:
        yield from flaws.bad_places(state.setting)
        yield from flaws.crowded_zones(state.setting)
        yield from flaws.objectives_out_of_reach(state.setting)

"""Advice on a set-up, worked out from one side's view of the table."""

from collections.abc import Iterator

from umpire.game.advice import Advice, Flaw
from umpire.rules.odc.advice import approaches, armor, flaws, forward, reserve, support, withdrawal
from umpire.rules.odc.advice.situation import Situation
from umpire.rules.odc.battle.state import Battle

MOST_ADVICE = 6
MOST_OF_A_KIND = 3
CHECKS = (
    approaches.uncovered,
    armor.exposed,
    forward.too_far_forward,
    support.unsupported,
    withdrawal.no_way_back,
    reserve.no_reserve,
)


class BattleAdvisor:
    def is_setting_up(self, view: Battle) -> bool:
        return view.phase == "set-up"

    def advice(self, view: Battle, side: str) -> list[Advice]:
        return advice_at(view, side, is_backed=False)

    def flaws(self, state: Battle) -> Iterator[Flaw]:
        yield from flaws.crowded_zones(state)
        yield from flaws.objectives_out_of_reach(state)


def advice_at(view: Battle, side: str, *, is_backed: bool) -> list[Advice]:
    """The gravest of each kind is sure of a place. A side that `is_backed` has troops to spare on another board."""
    situation = Situation(view, side, is_backed=is_backed)
    if not (situation.places and situation.forces):
        return []
    kinds = [sorted(check(situation), key=lambda found: -found.weight) for check in CHECKS]
    chosen = [kind[rank] for rank in range(MOST_OF_A_KIND) for kind in kinds if rank < len(kind)][:MOST_ADVICE]
    chosen.sort(key=lambda found: -found.weight)
    return [Advice(found.kind, side, found.text, found.figures, view.setting.name or None) for found in chosen]

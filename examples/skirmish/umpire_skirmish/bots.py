"""Two computer players: one by rule of thumb, and one that rehearses."""

from random import Random

from umpire.game.search import Searcher
from umpire.ground.measure import as_far_toward, hundredths
from umpire_skirmish.battle import Action, Battle, Move, Pass, Shoot

TRIES = 8


def plans(view: Battle) -> list[Action]:
    """For the two enemies who are closest to each other: a shot if there is one, an advance, and waiting."""
    reach, unit, target = min((view.shot(a, b).range, a, b) for a in view.own for b in view.enemies)
    to = as_far_toward(view.soldiers[unit].at, view.soldiers[target].at, hundredths(view.rules.move))
    return [*([Shoot(unit, target)] if reach <= view.rules.long.reach else []), Move(unit, to), Pass()]


class Standard:
    def __init__(self, chance: Random) -> None:
        """A bot that needs luck takes it from `chance`, so that a seeded game repeats."""

    def choose(self, view: Battle, seat: str) -> Action:
        return plans(view)[0]


class Strong(Searcher[Battle, Action]):
    work = 200

    def choose(self, view: Battle, seat: str) -> Action:
        self.begin_half_turn()
        leads = dict.fromkeys(plans(view), 0)
        for luck in range(TRIES):
            tried = {plan: self._lead_after(view, plan, luck) for plan in leads}
            if self.budget.is_spent:
                break
            leads = {plan: lead + tried[plan] for plan, lead in leads.items()}
        return max(leads, key=leads.__getitem__)

    def _lead_after(self, view: Battle, plan: Action, luck: int) -> int:
        """Two turns on, if both sides then play as `Standard` does."""
        game = self.rehearsal(view, (view.half_turns, luck))
        game.play(view.side, plan)
        bots = dict.fromkeys(view.scenario.seats, Standard(self.chance))
        game.play_on(bots, until=lambda state: state.half_turns >= view.half_turns + 4)
        return sum(-lost if side == view.side else lost for side, lost in game.state.lost.items())

"""What to expect of an order, a volley or a bout, for previews and bots. All come from the rules' exact odds."""

from dataclasses import dataclass
from functools import cache, lru_cache, partial

from umpire.core.odds import exact_odds
from umpire.rules.ancients import melee
from umpire.rules.ancients.command import OBEYED, Order, command_roll
from umpire.rules.ancients.hits import Handful, Strength
from umpire.rules.ancients.melee import Bout
from umpire.rules.ancients.rules import Rules
from umpire.rules.ancients.shooting import Volley, missiles

REMEMBERED = 8192


@dataclass(frozen=True, slots=True)
class Prospect:
    """The attacker's chances in a bout, and the stands that each unit can expect to lose."""

    wins: float
    loses: float
    cost: float
    harm: float


@dataclass(frozen=True, slots=True)
class Damage:
    """The hits to expect of a volley, and the chance that it takes a stand."""

    hits: float
    takes_a_stand: float


class Chances:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.of_bout = lru_cache(REMEMBERED)(self._of_bout)
        self._of_order = lru_cache(REMEMBERED)(self._to_be_obeyed)

    def of_order(self, order: Order) -> float:
        """The chance that it is obeyed."""
        span = self.rules.command.span
        return self._of_order(Order(order.rank, (order.distance // span + 0.5) * span, order.earlier))

    def of_volley(self, volley: Volley, target: Strength) -> Damage:
        odds = _hits(missiles(volley, self.rules))
        telling = sum(chance for hits, chance in odds if target.after(hits, self.rules).stands < target.stands)
        return Damage(sum(hits * chance for hits, chance in odds), telling)

    def _to_be_obeyed(self, order: Order) -> float:
        return float(exact_odds(partial(command_roll, order, self.rules)).get(OBEYED, 0))

    def _of_bout(self, bout: Bout) -> Prospect:
        wins = loses = cost = harm = 0.0
        defense = _hits(melee.defense(bout, self.rules))
        for dealt, first in _hits(melee.attack(bout, self.rules)):
            for taken, second in defense:
                clash, chance = melee.judge(bout, dealt, taken, self.rules), first * second
                wins += chance * clash.outcome.startswith("defender")
                loses += chance * clash.outcome.startswith("attacker")
                cost += chance * (bout.attacker.strength.stands - clash.attacker.stands)
                harm += chance * (bout.defender.strength.stands - clash.defender.stands)
        return Prospect(wins, loses, cost, harm)


def _hits(handful: Handful) -> tuple[tuple[int, float], ...]:
    return _plain_hits(handful.count, handful.needs)


@cache
def _plain_hits(count: int, needs: int) -> tuple[tuple[int, float], ...]:
    odds = exact_odds(partial(Handful(count, needs).roll, what="", rule=""))
    return tuple((hits, float(chance)) for hits, chance in sorted(odds.items()))

"""Sharing an army out among the objectives, so that it is strong enough where most is at stake."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from umpire.game.victory import Objective
from umpire.ground.measure import Point, hundredths, point, within
from umpire.ground.table import region
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.stakes import Prizes
from umpire.rules.ancients.bots.ways import Goal, ways_of
from umpire.rules.ancients.bots.worth import might, to_break

MOVES_A_TURN = 1.3
DELAY = 0.9
"""What each move of distance leaves of a unit's use at an objective."""
FOCUS = 0.65
"""What each move of distance leaves of the likelihood that an enemy makes for it."""
HOLDING = 1.4
"""How much stronger troops are for holding the ground already."""
TOKEN = 0.25
"""The might that any objective is reckoned to need."""
BRINK, HOPELESS = 2, 2.0
"""An army so few units from breaking does not face odds that are longer than these."""
NEVER = 100.0
"""In moves."""

Party = list[Unit]


@dataclass(frozen=True, slots=True)
class _Front:
    """`uses` has the might that each party would bring to it."""

    stake: float
    opposed: float
    uses: Sequence[float]

    def worth(self, sent: float) -> float:
        """The stake, by the chance of having the objective with so much might."""
        return self.stake * sent**2 / (sent**2 + self.opposed**2)


def shared_out(battle: Battle, places: Mapping[Unit, Point], prizes: Prizes) -> list[tuple[Objective, list[Unit]]]:
    """The units for each objective that is worth having: the best sharing found by moving one party at a time."""
    if not prizes:
        return []
    parties, numbers = _parties(battle, places), range(len(prizes))
    fronts = [
        _Front(stake, opposed, [sum(_use(battle, u, trip(battle, u, places[u], o)) for u in p) for p in parties])
        for (o, stake), opposed in zip(prizes, _opposition(battle, prizes), strict=True)
    ]
    fronts = _without_lost_causes(battle, fronts)
    nearest = [max(numbers, key=lambda number: fronts[number].uses[party]) for party in range(len(parties))]
    starts = nearest, *([number] * len(parties) for number in numbers)
    _, best = max((_improved(fronts, start) for start in starts), key=lambda found: found[0])
    return [
        (objective, [unit for party, chosen in zip(parties, best, strict=True) if chosen == number for unit in party])
        for number, (objective, _) in enumerate(prizes)
    ]


def turns_left(battle: Battle) -> int:
    return max(battle.setting.scenario.turns - max(battle.turn, 1) + 1, 1)


def contested_within(battle: Battle, objective: Objective) -> int:
    """ER1: how near its middle a unit denies it to the enemy."""
    return hundredths(objective.radius + battle.rules.table.contested)


def trip(battle: Battle, unit: Unit, at: Point, objective: Objective) -> float:
    """In moves. A unit that keeps to a zone never gets to ground that it cannot contest from there."""
    if name := unit.group.formation.keeps_to:
        zone = region(battle.setting.scenario.zone_named(name).outline)
        if not zone.comes_near(point(objective.at), contested_within(battle, objective)):
            return NEVER
    return min(ways_of(battle).trip(unit, at, Goal(point(objective.at), hundredths(objective.radius))), NEVER)


def _without_lost_causes(battle: Battle, fronts: list[_Front]) -> list[_Front]:
    """A17: an army that is about to break gives up what it cannot hold, to save a lesser objective."""
    if (margin := to_break(battle, battle.side)) > BRINK or margin >= turns_left(battle):
        return fronts
    return [replace(front, stake=0) if front.opposed > HOPELESS * sum(front.uses) else front for front in fronts]


def _parties(battle: Battle, places: Mapping[Unit, Point]) -> list[Party]:
    """Neighbors on the march stay together. From ground that is already held, single units can be spared."""
    held = [o for o in battle.setting.scenario.objectives if battle.holders.get(o.name) == battle.side]
    alone = [u for u, at in places.items() if any(within(at, point(o.at), contested_within(battle, o)) for o in held)]
    left, parties = [unit for unit in places if unit not in alone], [[unit] for unit in alone]
    reach = 3 * battle.setting.stand + battle.setting.touching
    while left:
        party = [left.pop(0)]
        for member in party:
            near = [unit for unit in left if within(places[unit], places[member], reach)]
            party += near[: battle.rules.command.brigade - len(party)]
            left = [unit for unit in left if unit not in party]
        parties.append(party)
    return parties


def _opposition(battle: Battle, prizes: Prizes) -> list[float]:
    opposed = [TOKEN] * len(prizes)
    for foe, block in battle.troops[battle.enemy].items():
        trips = [trip(battle, foe, block.at, objective) for objective, _ in prizes]
        pulls = [stake * FOCUS ** (moves - min(trips)) for moves, (_, stake) in zip(trips, prizes, strict=True)]
        for number, (moves, pull) in enumerate(zip(trips, pulls, strict=True)):
            opposed[number] += _use(battle, foe, moves) * pull / sum(pulls)
    return [
        against / HOLDING if battle.holders.get(objective.name) == battle.side else against * HOLDING
        for (objective, _), against in zip(prizes, opposed, strict=True)
    ]


def _use(battle: Battle, unit: Unit, moves: float) -> float:
    in_time = min(max(turns_left(battle) * MOVES_A_TURN + 1 - moves, 0.01), 1)
    return float(might(battle, unit) * DELAY**moves * in_time)


def _improved(fronts: Sequence[_Front], chosen: list[int]) -> tuple[float, list[int]]:
    sent = [sum(f.uses[party] for party, at in enumerate(chosen) if at == number) for number, f in enumerate(fronts)]

    def adds(number: int, party: int, sign: int) -> float:
        front = fronts[number]
        return front.worth(sent[number] + sign * front.uses[party]) - front.worth(sent[number])

    for _ in range(2 * len(chosen)):
        changes = (
            (adds(at, party, -1) + adds(to, party, 1), party, to)
            for party, at in enumerate(chosen)
            for to in range(len(fronts))
            if to != at
        )
        better, party, to = max(changes, default=(0, 0, 0))
        if round(better, 9) <= 0:
            break
        sent[chosen[party]] -= fronts[chosen[party]].uses[party]
        sent[to] += fronts[to].uses[party]
        chosen[party] = to
    return sum(front.worth(total) for front, total in zip(fronts, sent, strict=True)), chosen

"""Which objective each unit is for, whether it is to attack or to hold, and how badly it is pressed for time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from umpire.game.victory import Objective
from umpire.ground.measure import Point, distance, hundredths, middle, point
from umpire.ground.table import region
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle import objectives, rivers
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots import posts
from umpire.rules.ancients.bots.stakes import stakes
from umpire.rules.ancients.bots.ways import Goal, guards_of_the_river, ways_of
from umpire.rules.ancients.bots.worth import is_line_troops, is_mounted, might

MOVES_A_TURN = 1.5
DELAY = 0.9
"""What each move of distance leaves of a unit's use at an objective."""
FOCUS = 0.65
"""What each move of distance leaves of the likelihood that an enemy makes for it."""
HOLDING = 1.4
"""How much stronger troops are for holding the ground already."""
TOKEN = 0.25
"""The might that any objective is reckoned to need."""
CALM, PRESSED = 0.5, 2.0
"""What a move toward the goal is worth with time to spare, and with none."""
FIGHTING = 3
"""The turns that it takes to clear an objective."""


@dataclass(frozen=True, slots=True)
class Task:
    """A unit with a `post` holds it, and any other attacks. `urge` is what a move toward the goal is worth."""

    goal: Goal
    urge: float
    post: Pose | None = None


def assign(battle: Battle, places: Mapping[Unit, Point]) -> dict[Unit, Task]:
    """`places` has all of the side's units, a teammate's too."""
    weights = stakes(battle.setting, battle.side)
    prizes = [(o, weight) for o, weight in zip(battle.setting.scenario.objectives, weights, strict=True) if weight]
    if not prizes:
        return _hunt(battle, places)
    fronts, tasks = _fronts(battle, prizes, places), dict[Unit, Task]()
    for front, units in zip(fronts, _shared_out(fronts, list(places)), strict=True):
        tasks |= _tasks_at(battle, front.objective, {unit: places[unit] for unit in units})
    return {unit: tasks[unit] for unit in places} | _scouting(battle, places)


@dataclass(frozen=True, slots=True)
class _Front:
    objective: Objective
    stake: float
    opposed: float
    uses: Mapping[Unit, float]

    def worth(self, sent: float) -> float:
        """The stake, by the chance of having the objective with so much might."""
        return self.stake * sent**2 / (sent**2 + self.opposed**2)


def _fronts(battle: Battle, prizes: Sequence[tuple[Objective, float]], places: Mapping[Unit, Point]) -> list[_Front]:
    opposed = [TOKEN] * len(prizes)
    for foe, block in battle.troops[battle.enemy].items():
        trips = [_trip(battle, foe, block.at, objective) for objective, _ in prizes]
        pulls = [stake * FOCUS ** (trip - min(trips)) for trip, (_, stake) in zip(trips, prizes, strict=True)]
        for number, (trip, pull) in enumerate(zip(trips, pulls, strict=True)):
            opposed[number] += _use(battle, foe, trip) * pull / sum(pulls)
    return [
        _Front(
            objective,
            stake,
            against / HOLDING if battle.holders.get(objective.name) == battle.side else against * HOLDING,
            {unit: _use(battle, unit, _trip(battle, unit, at, objective)) for unit, at in places.items()},
        )
        for (objective, stake), against in zip(prizes, opposed, strict=True)
    ]


def _ring(objective: Objective) -> Goal:
    return Goal(point(objective.at), hundredths(objective.radius))


def _turns_left(battle: Battle) -> int:
    return battle.setting.scenario.turns - max(battle.turn, 1) + 1


def _trip(battle: Battle, unit: Unit, at: Point, objective: Objective) -> float:
    """In moves. One that may not leave its zone never gets to ground that it cannot contest from there."""
    ring = _ring(objective)
    if name := unit.group.formation.keeps_to:
        zone = region(battle.setting.scenario.zone_named(name).outline)
        if not zone.comes_near(ring.at, ring.radius + hundredths(battle.rules.table.contested)):
            return 100
    return min(ways_of(battle).trip(unit, at, ring), 100)


def _use(battle: Battle, unit: Unit, trip: float) -> float:
    in_time = min(max(_turns_left(battle) * MOVES_A_TURN + 1 - trip, 0.01), 1)
    return float(might(battle, unit) * DELAY**trip * in_time)


def _shared_out(fronts: Sequence[_Front], units: Sequence[Unit]) -> list[list[Unit]]:
    """The best sharing found by moving one unit at a time: from each at its nearest front, and from all at one."""
    numbers = range(len(fronts))
    nearest = [max(numbers, key=lambda number: fronts[number].uses[unit]) for unit in units]
    starts = nearest, *([number] * len(units) for number in numbers)
    _, best = max((_improved(fronts, units, start) for start in starts), key=lambda found: found[0])
    return [[unit for unit, chosen in zip(units, best, strict=True) if chosen == number] for number in numbers]


def _improved(fronts: Sequence[_Front], units: Sequence[Unit], chosen: list[int]) -> tuple[float, list[int]]:
    sent = [sum(f.uses[u] for u, c in zip(units, chosen, strict=True) if c == n) for n, f in enumerate(fronts)]

    def adds(number: int, unit: Unit, sign: int) -> float:
        front = fronts[number]
        return front.worth(sent[number] + sign * front.uses[unit]) - front.worth(sent[number])

    for _ in range(2 * len(units)):
        changes = (
            (adds(chosen[place], unit, -1) + adds(to, unit, 1), place, to)
            for place, unit in enumerate(units)
            for to in range(len(fronts))
            if to != chosen[place]
        )
        better, place, to = max(changes, default=(0, 0, 0))
        if better <= 1e-9:
            break
        sent[chosen[place]] -= fronts[chosen[place]].uses[units[place]]
        sent[to] += fronts[to].uses[units[place]]
        chosen[place] = to
    return sum(front.worth(total) for front, total in zip(fronts, sent, strict=True)), chosen


def _tasks_at(battle: Battle, objective: Objective, places: Mapping[Unit, Point]) -> dict[Unit, Task]:
    if not places:
        return {}
    is_held = battle.holders.get(objective.name) == battle.side
    trip = min(_trip(battle, unit, at, objective) for unit, at in places.items())
    hurry = min((trip / MOVES_A_TURN + FIGHTING) / _turns_left(battle), 1)
    urge = CALM if is_held else CALM + (PRESSED - CALM) * hurry**2
    foes = objectives.units_at(battle, battle.enemy, objective, battle.rules.table.contested)
    if is_held or not foes:
        line = posts.manned(battle, objective, places)
        return {unit: Task(Goal(line[next(iter(line))].at), urge, post) for unit, post in line.items()}
    nearest = min(map(battle.at, foes), key=lambda at: distance(at, point(objective.at)))
    return _attack(battle, places, nearest, urge)


def _attack(battle: Battle, places: Mapping[Unit, Point], at: Point, urge: float) -> dict[Unit, Task]:
    """Over a guarded river, troops go round the guards while there is time. Archers go straight up, to shoot."""
    direct, round_about, ways = Goal(at), Goal(at, guards=guards_of_the_river(battle)), ways_of(battle)

    def goes_round(unit: Unit) -> bool:
        is_in_time = ways.trip(unit, places[unit], round_about) <= _turns_left(battle) * MOVES_A_TURN
        return is_in_time and (is_line_troops(unit) or is_mounted(unit))

    return {unit: Task(round_about if goes_round(unit) else direct, urge) for unit in places}


def _hunt(battle: Battle, places: Mapping[Unit, Point]) -> dict[Unit, Task]:
    """With no ground worth having, the army goes for the nearest enemy."""
    center = middle(places.values())
    goal = min(posts.threats(battle), key=lambda at: distance(at, center))
    urge = CALM + (PRESSED - CALM) / _turns_left(battle)
    return _attack(battle, places, goal, urge)


def _scouting(battle: Battle, places: Mapping[Unit, Point]) -> dict[Unit, Task]:
    """ER6: until a real ford is found, light troops ride to the places that are left."""
    setting, tasks = battle.setting, dict[Unit, Task]()
    if battle.side == setting.hider or battle.real_fords or battle.is_flooded:
        return tasks
    sites = [middle(setting.fords[name].polygons()[0]) for name in rivers.untried_fords(battle)]
    for scout in [unit for unit in places if unit.type.light][: len(sites)]:
        sites.remove(site := min(sites, key=lambda at: distance(at, places[scout])))
        tasks[scout] = Task(Goal(site, 0), PRESSED)
    return tasks

"""Each unit's task for the turn: to attack, to hold a post, to scout or to retire; and how badly it is pressed."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import median

from umpire.game.victory import Objective
from umpire.ground.measure import Point, ahead, distance, middle, point, within
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle import objectives, rivers
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots import fronts, posts
from umpire.rules.ancients.bots.fronts import MOVES_A_TURN, turns_left
from umpire.rules.ancients.bots.stakes import Prizes, stakes
from umpire.rules.ancients.bots.ways import Goal, guards_of_the_river, is_dry, ways_of
from umpire.rules.ancients.bots.worth import is_line_troops, is_mounted, to_break

CALM, PRESSED = 0.6, 3.0
"""What a move toward the goal is worth with time to spare, and with none."""
FIGHTING = 3
"""The turns that it takes to clear an objective."""
OUT_OF_HARM = 1700
RETREAT = 600
SAFE_MARGIN = 5
"""An army with more units than this to lose before it breaks does not spare its battered ones."""

Places = Mapping[Unit, Point]


@dataclass(frozen=True, slots=True)
class Task:
    """A unit with a `post` holds it, and any other attacks. `urge` is what a move toward the goal is worth."""

    goal: Goal
    urge: float
    post: Pose | None = None


def assign(battle: Battle, places: Places, prizes: Prizes | None = None) -> dict[Unit, Task]:
    """`places` has all of the side's units, a teammate's too. The `prizes` are usually all that are at stake."""
    prizes = stakes(battle.setting, battle.side) if prizes is None else prizes
    tasks = _scouting(battle, places) | {u: _retiring(battle, places[u]) for u in places if _is_spared(battle, u)}
    fit = {unit: at for unit, at in places.items() if unit not in tasks}
    for objective, units in fronts.shared_out(battle, fit, prizes):
        if units:
            tasks |= _tasks_at(battle, objective, {unit: places[unit] for unit in units})
    return tasks if len(tasks) == len(places) else tasks | _hunt(battle, fit)


def _tasks_at(battle: Battle, objective: Objective, places: Places) -> dict[Unit, Task]:
    is_held = battle.holders.get(objective.name) == battle.side
    moves = median(fronts.trip(battle, unit, at, objective) for unit, at in places.items())
    urge = CALM if is_held else _urge(battle, moves)
    foes = objectives.units_at(battle, battle.enemy, objective, battle.rules.table.contested)
    if foes and not is_held:
        return _attack(
            battle, places, min(map(battle.at, foes), key=lambda at: distance(at, point(objective.at))), urge
        )
    line = posts.manned(battle, objective, places)
    goal = Goal(next(iter(line.values())).at)
    return {unit: Task(goal, urge, post) for unit, post in line.items()}


def _urge(battle: Battle, moves: float) -> float:
    return CALM + (PRESSED - CALM) * min((moves / MOVES_A_TURN + FIGHTING) / turns_left(battle), 1) ** 2


def _attack(battle: Battle, places: Places, at: Point, urge: float) -> dict[Unit, Task]:
    """Over a guarded river, troops go round the guards while there is time. Archers go straight up, to shoot."""
    direct, round_about, ways = Goal(at), Goal(at, guards=guards_of_the_river(battle)), ways_of(battle)

    def task(unit: Unit) -> Task:
        moves = ways.trip(unit, places[unit], round_about)
        if (is_line_troops(unit) or is_mounted(unit)) and moves <= turns_left(battle) * MOVES_A_TURN + 1:
            return Task(round_about, max(urge, _urge(battle, moves)))
        return Task(direct, urge)

    return {unit: task(unit) for unit in places}


def _hunt(battle: Battle, places: Places) -> dict[Unit, Task]:
    """With no ground worth having, the army goes for the nearest enemy."""
    center = middle(places.values())
    return _attack(battle, places, min(posts.threats(battle), key=lambda at: distance(at, center)), _urge(battle, 0))


def _is_spared(battle: Battle, unit: Unit) -> bool:
    """A17: a unit on its last stand leaves the fight, unless only it keeps an objective from the enemy."""
    setting, side = battle.setting, battle.side
    if battle.strength(unit).stands > 1 or to_break(battle, side) > SAFE_MARGIN:
        return False
    held = (o for o in setting.scenario.objectives if battle.holders.get(o.name) == side)
    guards = (objectives.units_at(battle, side, objective, battle.rules.table.contested) for objective in held)
    return not any(unit in there and all(battle.strength(other).stands == 1 for other in there) for there in guards)


def _retiring(battle: Battle, at: Point) -> Task:
    front, plan = posts.front_at(battle, at), battle.setting.plan
    is_exposed = any(within(at, foe, OUT_OF_HARM) for foe in posts.threats(battle))
    backs = (plan.nearest_on(ahead(at, front + turn, -RETREAT), RETREAT // 2) for turn in (0, -45, 45, -90, 90))
    to = next((back for back in backs if is_exposed and is_dry(battle, at, back)), at)
    return Task(Goal(to), CALM * is_exposed, Pose(to, front))


def _scouting(battle: Battle, places: Places) -> dict[Unit, Task]:
    """ER6: until a real ford is found, light troops go to the places that are left."""
    setting, tasks = battle.setting, dict[Unit, Task]()
    if battle.side == setting.hider or battle.real_fords or battle.is_flooded:
        return tasks
    sites = [middle(setting.fords[name].polygons()[0]) for name in rivers.untried_fords(battle)]
    for scout in [unit for unit in places if unit.type.light][: len(sites)]:
        sites.remove(site := min(sites, key=lambda at: distance(at, places[scout])))
        tasks[scout] = Task(Goal(site, 0), PRESSED, Pose(site, posts.front_at(battle, site)))
    return tasks

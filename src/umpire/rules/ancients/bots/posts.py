"""Where to stand to hold an objective: a line that faces the enemy, on the best ground by it."""

from collections.abc import Iterator, Mapping
from itertools import product

from umpire.game.victory import Objective
from umpire.ground.measure import Point, ahead, bearing, distance, hundredths, middle, offset, point
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle.going import shelter_of
from umpire.rules.ancients.battle.setting import Setting, Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.bots.ways import WATERS
from umpire.rules.ancients.bots.worth import precedence

SECTOR = 45
"""Degrees: a line changes its front only when the enemy has come round by so much."""
SLANTS = 0, -15, 15, -30, 30, -45, 45
FILES, RANKS = (0, -1, 1, -2, 2, -3, 3), 4
SEARCH_STEP = 50
ECHELON = 0, -40, 40, -80, 80, -130
"""How far a wing may stand forward or back of the middle, for better ground."""
WING, REAR = 0.7, 2.5
"""In dice: what a post loses for each place from the middle, and for each rank behind the first."""
SLANT = 0.02
UNFIT = -100.0
FAR = 10**6


def threats(battle: Battle) -> list[Point]:
    """Where the enemy is; or else where it will come from."""
    scenario, formations = battle.setting.scenario, (group.formation for group in battle.setting.groups[battle.enemy])
    seen = [block.at for block in battle.troops[battle.enemy].values()]
    zones = (name for formation in formations for name in formation.zone_by_die or [formation.zone] if name)
    return seen or [middle(scenario.zone_named(name).outline) for name in zones] or [battle.setting.plan.center]


def front_at(battle: Battle, at: Point) -> int:
    """The direction of the enemy, the nearest counting most."""
    pulls = [(foe, max(distance(at, foe), battle.setting.stand) ** -3) for foe in threats(battle)]
    x, y = (sum((foe[axis] - at[axis]) * pull for foe, pull in pulls) * FAR**2 for axis in (0, 1))
    return bearing((0, 0), (round(x), round(y)))


def manned(battle: Battle, objective: Objective, places: Mapping[Unit, Point]) -> dict[Unit, Pose]:
    """A post for each unit, the best first: foot in the middle, then shooters, and horse on the wings."""
    setting = battle.setting
    front = (front_at(battle, point(objective.at)) + SECTOR // 2) // SECTOR * SECTOR % 360
    if (key := (manned, objective.name, front)) not in setting.answers:
        setting.answers[key] = _line(setting, objective, front)
    line: list[Pose] = setting.answers[key]
    taken: dict[Unit, Pose] = {}
    for rank in sorted({precedence(unit) for unit in places}):
        units = [unit for unit in places if precedence(unit) == rank]
        spots = [line[number % len(line)] for number in range(len(taken), len(taken) + len(units))]
        taken |= matched({unit: places[unit] for unit in units}, spots)
    return taken


def matched(places: Mapping[Unit, Point], spots: list[Pose]) -> dict[Unit, Pose]:
    """Each spot gets a unit, and two units change places wherever that shortens the longer walk."""
    units = list(places)

    def walk(unit: int, spot: int) -> int:
        return distance(places[units[unit]], spots[spot].at) ** 2

    for _, first, second in product(range(2), range(len(units)), range(len(units))):
        if walk(first, second) + walk(second, first) < walk(first, first) + walk(second, second):
            units[first], units[second] = units[second], units[first]
    return dict(zip(units, spots, strict=True))


def _line(setting: Setting, objective: Objective, front: int) -> list[Pose]:
    """Its middle is on the objective."""
    frontage = setting.footprint(Pose((0, 0), 0)).width

    def merit(center: Pose) -> float:
        wings = (Pose(offset(center.at, center.facing, 0, hand * frontage), center.facing) for hand in (-1, 1))
        ground = 2 * _ground(setting, center) + sum(max(_ground(setting, wing), -1) for wing in wings) / 2
        slant = abs((center.facing - front + 180) % 360 - 180)
        return ground - SLANT * slant - distance(center.at, point(objective.at)) / frontage

    center = max(_centers(setting, objective, front), key=merit)
    merits, heads = {}, {}
    for rank, file in product(range(RANKS), FILES):
        if not rank:
            beside = (Pose(offset(center.at, center.facing, step, file * frontage), center.facing) for step in ECHELON)
            heads[file] = max(beside, key=lambda post: _ground(setting, post)) if file else center
        post = Pose(ahead(heads[file].at, center.facing, -rank * (setting.stand + 10)), center.facing)
        merits[post] = _ground(setting, post) - WING * abs(file) - REAR * rank
    others = sorted((post for post in merits if post != center and merits[post] > UNFIT / 2), key=lambda p: -merits[p])
    return [center, *others]


def _centers(setting: Setting, objective: Objective, front: int) -> Iterator[Pose]:
    reach = hundredths(objective.radius) + setting.stand // 2 - SEARCH_STEP // 2
    step = max(SEARCH_STEP, reach // 8)
    for slant, steps in product(SLANTS, range(-(reach // step), reach // step + 1)):
        facing = (front + slant) % 360
        yield Pose(ahead(point(objective.at), facing, steps * step), facing)


def _ground(setting: Setting, post: Pose) -> float:
    """The dice that the ground gives to a unit that is charged there."""
    chart, table = setting.rules.melee, setting.table
    kinds = table.kinds_at(post.at)
    if kinds & WATERS or not all(map(setting.plan.holds, setting.footprint(post).corners)):
        return UNFIT
    before, beyond, behind = (
        "river" in table.kinds_at(ahead(post.at, post.facing, length))
        for length in (setting.stand, 2 * setting.stand, -2 * setting.stand)
    )
    shelter = {"open": 0, "cover": chart.cover + 1, "fort": chart.fort + 4}[shelter_of(kinds)]
    wet_feet = "river" in table.kinds_at(ahead(post.at, post.facing, setting.stand // 2))
    bank = (chart.bank if before else chart.bank / 2 * beyond) - wet_feet / 2 - behind
    return shelter + chart.hill * ("hill" in kinds) + bank - ("marsh" in kinds)

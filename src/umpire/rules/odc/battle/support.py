"""O11-O15, OR13: laying artillery and air attacks on the table."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import listing, quote, spelled
from umpire.ground.crowds import Crowd
from umpire.ground.measure import Point, Template, hundredths, point
from umpire.rules.odc import air, artillery
from umpire.rules.odc.actions import Strike
from umpire.rules.odc.battle.engagements import is_engaged
from umpire.rules.odc.battle.events import Called, Event, Struck
from umpire.rules.odc.battle.harm import aftermath
from umpire.rules.odc.battle.hiding import lurking, spotted
from umpire.rules.odc.battle.measuring import as_target
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.battle.views import known_to
from umpire.rules.odc.chances import Harm
from umpire.rules.odc.damage import Effect
from umpire.rules.odc.rules import Aircraft, Rules
from umpire.rules.odc.scenario import AirPoint, Battery
from umpire.rules.odc.units import Target

Attack = Callable[[int, Target, Rules, Dice], Effect]
Call = Callable[..., Called]
Targets = Iterable[tuple[Unit, Target]]
CALLERS = {"command": {"command"}, "contact": {"command"}, "observers": {"command", "observer"}}


def on_call(battle: Battle) -> list[str]:
    """The batteries, or the air points, that may still attack in this phase."""
    if battle.phase == "artillery":
        names = [name for name in battle.setting.batteries[battle.side] if name not in battle.used]
    else:
        points = battle.setting.sides[battle.side].air
        names = [point.name for point in points if point.name not in battle.used and _flies(battle, point)]
    if battle.briefing:
        return [name for name in names if name in battle.briefing.support]
    return [] if battle.setting.name else names


def _flies(battle: Battle, air_point: AirPoint) -> bool:
    """O21: a fighter makes no ground attack."""
    if (air_point.turns and battle.turn not in air_point.turns) or (battle.side, air_point.name) in battle.shot_down:
        return False
    return battle.setting.options.aircraft_types == "off" or battle.setting.rules.air.dice[air_point.type] > 0


def has_a_choice(battle: Battle) -> bool:
    """A side with hidden units is always asked, or the pause would show that one of them sees something."""
    if not on_call(battle):
        return False
    known = known_to(battle, battle.side)
    return any(open_targets(known)) or bool(lurking(known, known.side) and known.enemies(known.side))


def open_targets(battle: Battle) -> Iterator[Unit]:
    """Enemy units that an impact area may be laid for."""
    lookouts = None if battle.phase == "air" else callers(battle).centers
    for enemy in battle.enemy_of(battle.side).members:
        is_seen = lookouts is None or battle.setting.table.first_to_see(battle.at(enemy), lookouts) is not None
        if is_seen and not enemy.type.flies and not is_engaged(battle, enemy):
            yield enemy


def spotter_of(battle: Battle, enemies: Sequence[Unit]) -> Unit | None:
    """O13: a unit that may call a battery and sees one of these. One that the enemy knows of comes first."""
    lookouts, unseen = callers(battle), None
    for enemy in enemies:
        if (number := battle.setting.table.first_to_see(battle.at(enemy), lookouts.centers)) is not None:
            spotter = lookouts.members[number]
            if spotter.id not in battle.hidden:
                return spotter
            unseen = unseen or spotter
    return unseen


def callers(battle: Battle) -> Crowd[Unit]:
    """Those that may call a battery, the hidden ones last."""
    own, setting = battle.troops[battle.side], battle.setting
    if setting.options.spotting not in CALLERS and not (battle.hidden or battle.adrift or setting.has_morale):
        return own
    able = sorted((unit for unit in own.members if _may_call(battle, unit)), key=lambda u: u.id in battle.hidden)
    return Crowd({unit: own.places[unit] for unit in able})


def _may_call(battle: Battle, unit: Unit) -> bool:
    """O13, O23: an HQ counts as a command stand."""
    roles = CALLERS.get(battle.setting.options.spotting)
    has_the_role = roles is None or unit.type.role in roles or battle.is_hq(unit)
    return has_the_role and unit.id not in battle.adrift and battle.spirit(unit) != "retreat"


def impact_area(battle: Battle, name: str, at: Point, angle: int) -> Template:
    rules = battle.setting.rules
    guns = rules.artillery.rocket_area if _fires_rockets(battle, name) else rules.artillery.area
    areas = rules.air.area if battle.phase == "air" else guns
    return Template(at, angle, *point(areas[battle.setting.scenario.table.measure]))


def _fires_rockets(battle: Battle, name: str) -> bool:
    return battle.setting.options.rockets == "on" and battle.phase != "air" and battery_named(battle, name).rockets


def _aircraft(battle: Battle, name: str) -> Aircraft | None:
    if battle.setting.options.aircraft_types == "off":
        return None
    return next(point.type for point in battle.setting.sides[battle.side].air if point.name == name)


def under(battle: Battle, area: Template) -> list[Unit]:
    """OR13: the units that an attack on the area would strike, enemies first."""
    units = battle.enemy_of(battle.side).under(area)
    if battle.setting.options.friendly_fire == "on":
        units += battle.troops[battle.side].under(area)
    return [unit for unit in units if not unit.type.flies]


def flak(battle: Battle, area: Template) -> list[Unit]:
    """O14, OR17: enemy anti-aircraft units that are in range of the area's nearest edge, and not in close combat."""
    guns = [unit for unit in battle.enemies(battle.side) if unit.type.anti_aircraft]
    guns.sort(key=lambda gun: gun.id in battle.hidden)
    return [gun for gun in guns if area.gap(battle.at(gun)) <= flak_range(battle, gun) and not is_engaged(battle, gun)]


def flak_range(battle: Battle, unit: Unit) -> int:
    """O25: modern heavy anti-aircraft units reach the whole table."""
    weight = unit.type.anti_aircraft
    if weight == "heavy" and battle.setting.rules.is_modern:
        return sum(battle.setting.scenario.table.extent)
    return hundredths(battle.setting.rules.air.anti_aircraft[weight]) if weight else 0


def battery_named(battle: Battle, name: str) -> Battery:
    return battle.setting.batteries[battle.side][name]


def harm_to(battle: Battle, name: str, unit: Unit, guns: int, target: Target | None = None) -> Harm:
    """The odds against one unit in the area, with `guns` anti-aircraft units in range of an air attack."""
    chances, target = battle.setting.chances, target or as_target(battle, unit)
    if battle.phase == "air":
        return chances.air_strike(guns, _aircraft(battle, name), target)
    return chances.barrage(battery_named(battle, name).weight, _fires_rockets(battle, name), target)


def named(battle: Battle, typed: str) -> str:
    names = on_call(battle)
    if name := typed if typed in names else spelled(typed, names):
        return name
    raise Refused(f"{quote(typed)} cannot attack now. On call: {listing(names)}.", "OR13")


def lay(battle: Battle, action: Strike) -> tuple[str, Template, Unit | None]:
    """Check an attack, and return the name of what makes it, its area and its spotter."""
    battle = known_to(battle, battle.side)
    name = named(battle, action.name)
    area = impact_area(battle, name, action.at, action.angle)
    struck = under(battle, area)
    enemies = [unit for unit in struck if unit.side != battle.side]
    if not enemies:
        raise Refused("No enemy unit has its center in the impact area.", "OR13")
    for unit in struck:
        if is_engaged(battle, unit):
            raise Refused(f"{unit} is in close combat, and nobody fires into one.", "OR17")
    spotter = spotter_of(battle, enemies) if battle.phase == "artillery" else None
    if battle.phase == "artillery" and not spotter:
        raise Refused("No unit that can call artillery sees an enemy in the impact area.", "O13")
    return name, area, spotter


def barrage(battle: Battle, action: Strike, dice: Dice) -> list[Event]:
    name, area, spotter = lay(battle, action)
    call = partial(Called, name, spotter.id if spotter and spotter.id not in battle.hidden else None, area)
    return fire_mission(battle, name, call, _targets(battle, area), dice)


def air_strike(battle: Battle, action: Strike, dice: Dice) -> list[Event]:
    name, area, _ = lay(battle, action)
    return sortie(battle, name, partial(Called, name, None, area), flak(battle, area), _targets(battle, area), dice)


def _targets(battle: Battle, area: Template) -> Targets:
    for unit in under(battle, area):
        yield unit, as_target(battle, unit)


def fire_mission(battle: Battle, name: str, call: Call, targets: Targets, dice: Dice) -> list[Event]:
    rules = battle.setting.rules
    if not artillery.make_contact(rules, dice):
        return [call("no contact", dice.take_steps())]
    attacks = artillery.accuracy(rules, dice, rockets=_fires_rockets(battle, name))
    return _land(battle, call, attacks, partial(artillery.shell, battery_named(battle, name).weight), targets, dice)


def sortie(battle: Battle, name: str, call: Call, guns: Sequence[Unit], targets: Targets, dice: Dice) -> list[Event]:
    rules = battle.setting.rules
    flight = air.run_the_flak(map(str, guns), rules, dice)
    given_away = [event for gun in guns[: len(dice.steps)] for event in spotted(battle, gun, "fires at the aircraft")]
    if flight != "through":
        return [*given_away, call(flight, dice.take_steps())]
    attacks = air.bomb_load(_aircraft(battle, name), rules) * air.aim(rules, dice)
    return [*given_away, *_land(battle, call, attacks, air.strafe, targets, dice)]


def _land(battle: Battle, call: Call, attacks: int, attack: Attack, targets: Targets, dice: Dice) -> list[Event]:
    called = call("on target" if attacks else "off target", dice.take_steps())
    events: list[Event] = [called]
    for unit, target in targets if attacks else ():
        dice.concerning(str(unit))
        effect = attack(attacks, target, battle.setting.rules, dice)
        events.append(Struck(unit.id, called.area, effect, dice.take_steps()))
        events += aftermath(battle, unit, effect, dice)
    return events

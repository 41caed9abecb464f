"""O11-O15, OR13: laying artillery and air attacks on the table."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.names import key, listing, quote
from umpire.ground.measure import Point, Template, hundredths
from umpire.rules.odc import air, artillery
from umpire.rules.odc.actions import Strike
from umpire.rules.odc.battle.engagements import engaged, in_close_combat
from umpire.rules.odc.battle.events import Called, Event, Struck
from umpire.rules.odc.battle.measuring import as_target
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.battle.transport import bail_out
from umpire.rules.odc.chances import Harm
from umpire.rules.odc.damage import Effect
from umpire.rules.odc.rules import Rules
from umpire.rules.odc.scenario import Battery
from umpire.rules.odc.units import Target

Attack = Callable[[int, Target, Rules, Dice], Effect]
CALLERS = {"command": {"command"}, "contact": {"command"}, "observers": {"command", "observer"}}


def on_call(battle: Battle) -> list[str]:
    """The batteries, or the air points, that may still attack in this phase."""
    side = battle.setting.sides[battle.side]
    if battle.phase == "artillery":
        names = [battery.name for battery in side.batteries]
    else:
        flying = (point.name for point in side.air if not point.turns or battle.turn in point.turns)
        names = [name for name in flying if (side.name, name) not in battle.shot_down]
    return [name for name in names if name not in battle.used]


def open_targets(battle: Battle) -> Iterator[Unit]:
    """Enemy units that an impact area may be laid for."""
    fighting = in_close_combat(battle)
    enemies = (unit for unit in battle.enemies(battle.side) if unit not in fighting)
    return enemies if battle.phase == "air" else (enemy for enemy, _ in _spotted(battle, enemies))


def spotter_of(battle: Battle, enemies: Sequence[Unit]) -> Unit | None:
    """O13: a unit that may call a battery and sees one of these."""
    return next((spotter for _, spotter in _spotted(battle, enemies)), None)


def _spotted(battle: Battle, enemies: Iterable[Unit]) -> Iterator[tuple[Unit, Unit]]:
    sees, roles = battle.setting.table.sees, CALLERS.get(battle.setting.rules.options.spotting)
    own = battle.troops[battle.side].places
    callers = [(unit, at) for unit, at in own.items() if roles is None or unit.type.role in roles]
    for enemy in enemies:
        there = battle.at(enemy)
        if spotter := next((unit for unit, at in callers if sees(at, there)), None):
            yield enemy, spotter


def impact_area(battle: Battle, at: Point, angle: int) -> Template:
    return Template(at, angle, *battle.setting.impact_areas[battle.phase])


def under(battle: Battle, area: Template) -> list[Unit]:
    """OR13: the units that an attack on the area would strike, enemies first."""
    enemy = battle.setting.enemy_of[battle.side]
    sides = [enemy, battle.side] if battle.setting.rules.options.friendly_fire == "on" else [enemy]
    return [unit for side in sides for unit in battle.troops[side].under(area)]


def flak(battle: Battle, area: Template) -> list[Unit]:
    """O14, OR17: enemy anti-aircraft units that are in range of the area's nearest edge, and not in close combat."""
    guns = (unit for unit in battle.enemies(battle.side) if unit.type.anti_aircraft)
    return [gun for gun in guns if area.gap(battle.at(gun)) <= flak_range(battle, gun) and not engaged(battle, [gun])]


def flak_range(battle: Battle, unit: Unit) -> int:
    weight = unit.type.anti_aircraft
    return hundredths(battle.setting.rules.air.anti_aircraft[weight]) if weight else 0


def battery_named(battle: Battle, name: str) -> Battery:
    return next(battery for battery in battle.setting.sides[battle.side].batteries if battery.name == name)


def harm_to(battle: Battle, name: str, unit: Unit, guns: int) -> Harm:
    """The odds against one unit in the area, with `guns` anti-aircraft units in range of an air attack."""
    chances, target = battle.setting.chances, as_target(battle, unit)
    if battle.phase == "air":
        return chances.air_strike(guns, target)
    return chances.barrage(battery_named(battle, name).weight, target)


def lay(battle: Battle, action: Strike) -> tuple[str, Template, Unit | None]:
    """Check an attack, and return the name of what makes it, its area and its spotter."""
    name = next((name for name in on_call(battle) if key(name) == key(action.name)), None)
    if name is None:
        raise Refused(f"{quote(action.name)} cannot attack now. On call: {listing(on_call(battle))}.", "OR13")
    area = impact_area(battle, action.at, action.angle)
    enemies = [unit for unit in under(battle, area) if unit.side != battle.side]
    if not enemies:
        raise Refused("No enemy unit has its center in the impact area.", "OR13")
    if fighting := engaged(battle, under(battle, area)):
        raise Refused(f"{fighting[0]} is in close combat, and nobody fires into one.", "OR17")
    spotter = spotter_of(battle, enemies) if battle.phase == "artillery" else None
    if battle.phase == "artillery" and not spotter:
        raise Refused("No unit that can call artillery sees an enemy in the impact area.", "O13")
    return name, area, spotter


def barrage(battle: Battle, action: Strike, dice: Dice) -> list[Event]:
    name, area, spotter = lay(battle, action)
    rules, call = battle.setting.rules, partial(Called, name, spotter.id if spotter else None, area)
    if not artillery.make_contact(rules, dice):
        return [call("no contact", dice.take_steps())]
    shell = partial(artillery.shell, battery_named(battle, name).weight)
    return list(_land(battle, call, artillery.accuracy(rules, dice), shell, dice))


def air_strike(battle: Battle, action: Strike, dice: Dice) -> list[Event]:
    name, area, _ = lay(battle, action)
    rules, call = battle.setting.rules, partial(Called, name, None, area)
    flight = air.run_the_flak(map(str, flak(battle, area)), rules, dice)
    if flight != "through":
        return [call(flight, dice.take_steps())]
    return list(_land(battle, call, air.aim(rules, dice), air.strafe, dice))


def _land(battle: Battle, call: Callable[..., Called], attacks: int, attack: Attack, dice: Dice) -> Iterator[Event]:
    yield (called := call("on target" if attacks else "off target", dice.take_steps()))
    for unit in under(battle, called.area) if attacks else ():
        effect = attack(attacks, as_target(battle, unit), battle.setting.rules, dice)
        yield Struck(unit.id, called.area, effect, dice.take_steps())
        if effect == "destroyed":
            yield from bail_out(battle, unit, dice)

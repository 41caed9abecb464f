"""OH9: hidden units, and what gives them away."""

from collections.abc import Iterable, Iterator, Sequence

from umpire.ground.measure import Point, hundredths, within
from umpire.rules.odc.battle import events as ev
from umpire.rules.odc.battle.bookkeeping import apply
from umpire.rules.odc.battle.measuring import is_sheltered
from umpire.rules.odc.battle.objectives import disputes
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.battle.strides import STRIDE, Strides

FOUND, MOVING = "is found", "is seen moving"


def lurking(battle: Battle, side: str) -> list[Unit]:
    """The side's hidden units on the table."""
    return [unit for unit in battle.troops[side].members if unit.id in battle.hidden] if battle.hidden else []


def spotted(battle: Battle, unit: Unit, why: str) -> list[ev.Event]:
    """The event that gives the unit away, if it is hidden."""
    if unit.id not in battle.hidden or unit.id not in battle.poses:
        return []
    return [ev.Spotted(unit.id, battle.at(unit), battle.poses[unit.id].facing, battle.loads.get(unit.id), why)]


def as_told(battle: Battle, events: Iterable[ev.Event]) -> Iterator[ev.Event]:
    """The same events, with a hidden unit's doings kept secret, or else giving it away first."""
    for event in events:
        for each in _as_told(battle, event):
            yield each
            battle = apply(battle, each)


def _as_told(battle: Battle, event: ev.Event) -> Sequence[ev.Event]:
    match event:
        case ev.Placed(unit) | ev.Moved(unit) if unit in battle.hidden:
            return [ev.Secret(battle.unit(unit).side, event)]
        case ev.Mounted() | ev.Dismounted() if _passes_unseen(battle, event):
            return [ev.Secret(battle.side, event)]
        case ev.OutOfCommand():
            return [ev.Secret(battle.side, event)]
        case ev.PhaseBegan():  # or an undo would show whether the enemy has stirred
            return [event, ev.Looked()]
    return [*(e for unit, why in _exposed_by(event) for e in spotted(battle, battle.unit(unit), why)), event]


def _exposed_by(event: ev.Event) -> list[tuple[str, str]]:
    match event:
        case ev.Fired():
            return [(event.unit, "opens fire")]
        case ev.Struck():
            return [(event.unit, "is caught under the attack")]
        case ev.Fought():
            return [(unit, "joins the fight") for unit in (*event.attackers, *event.defenders)]
        case ev.Mounted() | ev.Dismounted():
            return [(event.carrier, MOVING), (event.unit, MOVING)]
        case ev.Left():
            return [(event.unit, "takes to the road")]
    return []


def _passes_unseen(battle: Battle, event: ev.Mounted | ev.Dismounted) -> bool:
    if not {event.unit, event.carrier} <= battle.hidden:
        return False
    if battle.phase in ("set-up", "reinforcements"):
        return True
    stand = event.at if isinstance(event, ev.Dismounted) else battle.poses[event.unit].at
    return not any(_in_sight(battle, battle.side, at) for at in (stand, battle.poses[event.carrier].at))


def _in_sight(battle: Battle, side: str, at: Point) -> bool:
    """Does any enemy of the side see the place?"""
    return any(battle.setting.table.sees(enemy, at) for enemy in battle.enemy_of(side).places.values())


def blundered_into(battle: Battle, events: Sequence[ev.Event]) -> list[ev.Event]:
    """The hidden enemies that these events would put a unit against. They are found, and nothing else happens."""
    landings = [event.at for event in events if isinstance(event, ev.Dismounted)]
    return in_the_way(battle, landings + [event.to for event in events if isinstance(event, ev.TookGround)])


def in_the_way(battle: Battle, places: Sequence[Point]) -> list[ev.Event]:
    contact = battle.setting.contact
    met = (unit for unit in lurking(battle, battle.enemy) if any(within(battle.at(unit), at, contact) for at in places))
    return [event for unit in met for event in spotted(battle, unit, "is found in the way")]


def discoveries(battle: Battle) -> list[ev.Event]:
    """Hidden units that an enemy is near enough to find or sees in the open, and last-seen marks that prove empty.

    Nothing is found while units can be placed again and again."""
    if not battle.hidden or battle.phase in ("set-up", "reinforcements") or not battle.turn:
        return []
    reach = max(_limits(battle))
    near = (u for side, crowd in battle.troops.items() for u in crowd.meeting(battle.enemy_of(side), reach))
    found = [u for u in near if u.id in battle.hidden and _is_searched(battle, u.side, battle.at(u))]
    in_the_open = (u for side in battle.troops for u in lurking(battle, side) if not is_sheltered(battle, u))
    if found := found or [unit for unit in in_the_open if _in_sight(battle, unit.side, battle.at(unit))]:
        return [event for unit in found for event in spotted(battle, unit, FOUND)]
    marks = ((battle.unit(unit), seen.at) for unit, seen in battle.last_seen.items())
    empty = (unit for unit, at in marks if _is_searched(battle, unit.side, at))
    return [ev.Secret(battle.setting.enemy_of[unit.side], ev.Searched(unit.id)) for unit in empty]


def _limits(battle: Battle) -> tuple[int, int]:
    """A unit is found from this near with a line of sight, and from the second without one."""
    return hundredths(battle.setting.rules.table.discovery), battle.setting.contact + STRIDE


def _is_searched(battle: Battle, side: str, at: Point) -> bool:
    (by_sight, by_touch), enemies = _limits(battle), battle.enemy_of(side)
    lookouts = (enemies.places[enemy] for enemy in enemies.near(at, by_sight))
    return bool(enemies.near(at, by_touch)) or any(battle.setting.table.sees(place, at) for place in lookouts)


def first_discovery(battle: Battle, strides: Strides) -> tuple[int, list[Unit]]:
    """The stride at which a mover first finds hidden enemies, and those; or else its last stride, and none."""
    (by_sight, by_touch), firsts = _limits(battle), dict[Unit, int]()
    for enemy in lurking(battle, battle.setting.enemy_of[strides.unit.side]):
        at = battle.at(enemy)
        if strides.may_pass(at, max(by_sight, by_touch)):
            finds = strides.within(at, by_touch) | strides.within(at, by_sight) & strides.seen_from(at)
            firsts |= {enemy: int(finds.argmax())} if finds.any() else {}
    stop = min(firsts.values(), default=strides.last)
    return stop, [enemy for enemy, stride in firsts.items() if stride == stop]


def first_in_sight(battle: Battle, strides: Strides) -> int | None:
    seen = (strides.seen_from(at) for at in battle.enemy_of(strides.unit.side).places.values())
    return min((int(each.argmax()) for each in seen if each.any()), default=None)


def ending_the_half(battle: Battle) -> list[ev.Event]:
    """After setting up, units in the open are shown. Later, whoever disputes an objective is, and units hide again."""
    if not battle.setting.has_hiding:
        return []
    if battle.phase == "set-up":
        exposed = (unit for unit in lurking(battle, battle.side) if not is_sheltered(battle, unit))
        return [event for unit in exposed for event in spotted(battle, unit, "sets up in the open")]
    parties = list(disputes(battle))
    unseen = dict.fromkeys(party[0] for party in parties if all(unit.id in battle.hidden for unit in party))
    busy = {unit for party in parties for unit in party}
    return [
        *(event for unit in unseen for event in spotted(battle, unit, "shows itself at an objective")),
        *(
            ev.Hid(unit.id)
            for unit in battle.on_table(battle.side)
            if unit not in busy and _goes_to_ground(battle, unit)
        ),
    ]


def _goes_to_ground(battle: Battle, unit: Unit) -> bool:
    if unit.id in battle.hidden or unit.id in battle.fired or not is_sheltered(battle, unit):
        return False
    return not (_in_sight(battle, unit.side, battle.at(unit)) or _is_searched(battle, unit.side, battle.at(unit)))

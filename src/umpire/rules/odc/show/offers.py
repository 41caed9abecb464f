"""The actions on offer, given what is selected."""

from collections.abc import Iterator, Sequence

from umpire.core.names import counted, listing
from umpire.game.scene import Offer
from umpire.rules.odc.battle import assault, deployment, movement, sequence, shooting, support, ways
from umpire.rules.odc.battle.engagements import engagements, touching
from umpire.rules.odc.battle.events import Rout
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show import opportunity
from umpire.rules.odc.show.words import fight_odds, names, odds_note

MARCH = "Units that reach the edge leave. The others can march on next turn."
INITIATIVE = Offer("first", "We go first", ends=True), Offer("second", "They go first")


def offers(battle: Battle, selected: Sequence[str]) -> list[Offer]:
    units = own_selection(battle, selected)
    if battle.halt:
        return list(opportunity.offers(battle, selected))
    if battle.rout:
        return list(_after_a_fight(battle, battle.rout))
    match battle.phase:
        case "set-up" | "reinforcements":
            *placing, last = _deploying(battle, units)
            return [*placing, *opportunity.order_form(battle, selected), last]
        case "move-fire":
            return [
                *(_orders(battle, [unit for unit in units if unit.id in battle.poses]) if units else _march_on(battle)),
                *opportunity.order_form(battle, selected),
                _end_move_fire(battle),
            ]
        case "artillery" | "air":
            return list(_support(battle))
        case "close-combat":
            return list(_fights(battle))
    return list(INITIATIVE)


def own_selection(battle: Battle, selected: Sequence[str]) -> list[Unit]:
    units = (battle.setting.units.get(unit) for unit in dict.fromkeys(selected))
    return [unit for unit in units if unit and unit.side == battle.side and unit.id not in battle.hands_off]


def _deploying(battle: Battle, units: list[Unit]) -> Iterator[Offer]:
    allowed = deployment.deployable(battle)
    if len(units) == 1 and units[0] in allowed:
        yield from _placing(battle, units[0], allowed)
    if deployment.still_to_place(battle):
        yield Offer(
            "auto",
            "Set up for me",
            help="Places the waiting units sensibly. You can move them after.",
            ends=True,
        )
    else:
        yield Offer("end", "Ready", ends=True)


def _placing(battle: Battle, unit: Unit, allowed: list[Unit]) -> Iterator[Offer]:
    yield Offer("place", "Place", "point", f"Choose a spot in {battle.zones[unit.id]}.", direct=True)
    if unit.id in battle.poses and not unit.type.on_foot:
        yield Offer("face", "Face", "point", "Choose a spot to face toward.")
    if unit.id in battle.poses and (load := battle.load_of(unit)):
        yield Offer("dismount", f"Unload {load.name}", "point", f"Choose a spot for {load}.")
    carriers = [
        c.id for c in ways.empty_transports(battle, unit) if c in allowed and deployment.share_a_zone(battle, unit, c)
    ]
    if carriers:
        yield Offer("mount", "Load", "pick", "Choose a transport to start in.", pieces=tuple(carriers))


def _orders(battle: Battle, units: list[Unit]) -> Iterator[Offer]:
    if not units:
        return
    yield Offer("move", "Move", "path", "Choose where to go. The umpire finds the best way.", direct=True)
    if len(units) == 1 and battle.enemies(battle.side):
        yield _fire(battle, units[0])
    movers = [unit for unit in units if not movement.cannot_move(battle, unit)]
    if any(not unit.type.on_foot for unit in movers):
        yield Offer("face", "Face", "point", "Choose a spot to face toward. Turning counts as moving.")
    if in_reach := [enemy.id for enemy in battle.enemies(battle.side) if _can_assault(battle, movers, enemy)]:
        yield Offer("assault", "Assault", "pick", "Choose an enemy to move into contact with.", pieces=tuple(in_reach))
    if len(units) == 1 and movers:
        yield from _transport(battle, units[0])
    for later, road in enumerate(battle.setting.roads.values() if movers else ()):
        if any(ways.off_by(battle, [unit], road.edge) for unit in movers):
            yield Offer(
                f"leave:{road.end}", f"March to {road.end} ({counted(road.turns, 'turn')})", help="" if later else MARCH
            )


def _fire(battle: Battle, unit: Unit) -> Offer:
    notes = {target.id: odds_note(battle.setting.chances.shot(shot)) for target, shot in shooting.shots(battle, unit)}
    enemies = tuple(enemy.id for enemy in battle.enemies(unit.side))
    help_text = "Choose a target. Its label gives the chance to hit, then to kill."
    return Offer("fire", "Fire", "pick", help_text, direct=True, pieces=enemies, notes=notes)


def _can_assault(battle: Battle, units: list[Unit], enemy: Unit) -> bool:
    able = (
        u
        for u in units
        if u.type.dice
        and not enemy.type.flies
        and (u.type.on_foot or enemy.type.on_foot)
        and not touching(battle, u, enemy)
    )
    return any(ways.approach(battle, unit, enemy, battle.move_left(unit)) for unit in able)


def _transport(battle: Battle, unit: Unit) -> Iterator[Offer]:
    cost = battle.setting.mounting
    if battle.move_left(unit) < cost:
        return
    if (load := battle.load_of(unit)) and battle.move_left(load) >= cost and unit.id not in battle.adrift:
        yield Offer("dismount", f"Dismount {load.name}", "point", "Choose which side it gets out. Takes half a move.")
    carriers = [c.id for c in ways.empty_transports(battle, unit) if ways.way_aboard(battle, unit, c) is not None]
    if carriers:
        yield Offer(
            "mount",
            "Mount",
            "pick",
            "Choose a transport. Takes half a move from both.",
            pieces=tuple(carriers),
        )


def on_the_march(battle: Battle) -> dict[str, list[Unit]]:
    """The units that were marching for each other board, and have yet to go on this turn."""
    columns: dict[str, list[Unit]] = {}
    for unit in battle.at_hand() if battle.bound else ():
        if unit.id in battle.bound and not (battle.has_acted(unit) or movement.cannot_move(battle, unit)):
            columns.setdefault(battle.bound[unit.id], []).append(unit)
    return columns


def _march_on(battle: Battle) -> Iterator[Offer]:
    for board, units in on_the_march(battle).items():
        if any(ways.off_by(battle, [unit], battle.setting.roads[board].edge) for unit in units):
            yield Offer(f"leave:{board}", f"March on to {board} ({counted(len(units), 'unit')})")


def left_undone(battle: Battle) -> str:
    """A sentence on what would be missed by ending Move/Fire now, if anything would."""
    if armed := shooting.able_to_fire(battle):
        return f"{names(armed)} can still fire."
    return next((f"{names(units)} can still march on to {board}." for board, units in on_the_march(battle).items()), "")


def _end_move_fire(battle: Battle) -> Offer:
    confirm = (undone := left_undone(battle)) and f"{undone} End the phase anyway?"
    return Offer("end", "End Move/Fire", confirm=confirm, ends=True)


def _support(battle: Battle) -> Iterator[Offer]:
    on_call, guns = support.on_call(battle), battle.phase == "artillery"
    spotted = {unit.id: "spotted" for unit in support.open_targets(battle)} if guns else {}
    for name in on_call:
        label = f"{name} ({support.battery_named(battle, name).weight})" if guns else name
        advice = "Lay the impact area, and turn it to fit."
        yield Offer(f"strike:{name}", label, "template", advice, direct=name == on_call[0], notes=spotted)
    confirm = f"{listing(on_call)} can still attack. End the phase anyway?"
    yield Offer("end", f"End {sequence.PHASE_NAMES[battle.phase]}", confirm=confirm, ends=True)


def _fights(battle: Battle) -> Iterator[Offer]:
    fights = engagements(battle)
    for number, fight in enumerate(fights):
        help_text = f"With {names(fight.attackers + fight.support)}, {fight_odds(battle, fight)}."
        yield Offer(f"fight:{number}", f"Fight {names(fight.defenders)}", help=help_text, ends=number == 0)
    if pieces := tuple(unit.id for fight in fights if fight.may_split for unit in fight.in_contact):
        yield Offer("split", "Split", "choose", "Choose the units of both sides that fight first.", pieces=pieces)


def _after_a_fight(battle: Battle, rout: Rout) -> Iterator[Offer]:
    if rout.owed:
        yield from _losses(battle, rout)
        return
    yield Offer("advance", "Take the ground", ends=True)
    yield Offer("stay", "Stay")
    able = tuple(unit for unit in rout.winners if assault.advances(battle, [unit]))
    if len(able) > 1:
        yield Offer("advance-some", "Choose who moves up", "choose", pieces=able)


def _losses(battle: Battle, rout: Rout) -> Iterator[Offer]:
    if rout.owed == 1:
        yield from (Offer(f"lose:{unit}", f"Give up {battle.unit(unit)}") for unit in rout.at_risk)
    else:
        yield Offer("lose", "Give up", "choose", direct=True, pieces=rout.at_risk, count=rout.owed)

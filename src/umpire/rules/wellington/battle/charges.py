"""W28 to W30, W36, H12, H13: riding a charge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from umpire.core.errors import Refused
from umpire.core.names import listing
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington import morale
from umpire.rules.wellington.battle import assaults, going, measuring, sheets, stacking, suffering, volleys
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.gallops import Gallop, Stride
from umpire.rules.wellington.battle.play import Play
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack, each, ids
from umpire.rules.wellington.battle.tasks import Interception, Pursuit, Run
from umpire.rules.wellington.morale import Cause


def unfit_to_charge(battle: Battle, stack: Stack) -> Refused | None:
    if stack.top.type.arm != "cavalry":
        return Refused("Only cavalry at the top of its stack can charge.", "H12")
    if battle.is_open_order(stack.top):
        return Refused(f"{stack.top} is in open order, and cannot start a charge.", "W12")
    return assaults.unfit_to_attack(battle, stack.top)


def charge_of(battle: Battle, unit: Unit) -> ev.Charge | None:
    return next((charge for charge in battle.charges.values() if unit.id in charge.units), None)


def targets_of(battle: Battle, charge: ev.Charge) -> list[Stack]:
    """The enemy that it named, wherever that has gone, and any other in its zone."""
    foes = each(battle.foes[battle.unit(charge.units[0]).side])
    return [foe for foe in foes if charge.target in ids(foe.units) or not {*foe.pose.hexes}.isdisjoint(charge.zone)]


def first_run(battle: Battle, charge: ev.Charge, target: str | None = None) -> Run:
    return Run(charge.units, target or charge.target, battle.rules.charges.points)


def launch(play: Play, charge: ev.Charge, target: Stack) -> None:
    if target not in targets_of(play.battle, charge):
        raise Refused(f"{target.top} is neither the target of this charge nor in its zone.", "H12")
    play.then(first_run(play.battle, charge, target.top.id))


def riders(battle: Battle, run: Run) -> list[Unit]:
    """None, once it is no longer fit to attack."""
    units = suffering.still_there(battle, run.units)
    return [] if any(assaults.unfit_to_attack(battle, unit) for unit in units) else units


def _quarry(battle: Battle, run: Run) -> Stack | None:
    return battle.stack_of(battle.unit(run.target)) if run.target and run.target in battle.poses else None


def ride(play: Play, run: Run) -> None:
    """One leg: as far as the next thing that could interrupt it."""
    battle = play.battle
    if not (units := riders(battle, run)):
        return end(play, run)
    gallop = Gallop(battle, units[0], run.points)
    run = _forced_on(battle, run, gallop) if run.is_forced else run
    target = _quarry(battle, run)
    way = gallop.to(target) if target else gallop.straight_on(run.covered) if run.is_forced else None
    if not way:
        return _strike(play, run, target) if target and way is not None else end(play, run)
    if volley := _battery_fire(battle, run):
        volleys.shoot(play, volley, is_reaction=True)
        return play.then(replace(run, has_drawn_fire=True))
    if able := ids(stack.top for stack in interceptors(battle, run)):
        return play.then(Interception(battle.unit(able[0]).side, able, run))
    return _turn(play, run, way[0]) if way[0].at == battle.poses[units[0].id].at else _gallop(play, run, way)


def _forced_on(battle: Battle, run: Run, gallop: Gallop) -> Run:
    """Toward the nearest enemy in its arc that it can reach, unless it has a target."""
    stack, target = battle.stack_of(riders(battle, run)[0]), _quarry(battle, run)
    if target and gallop.to(target) is not None:
        return run
    near = measuring.foes_within(battle, stack, run.points + 1)
    seen = (foe for foe in near if measuring.bears(battle, stack.top, stack.at, foe.at))
    foes = [foe for foe in seen if gallop.to(foe) is not None]
    nearest = min(foes, key=lambda foe: battle.ground.distance(stack.at, foe.at), default=None)
    return replace(run, target=nearest.top.id if nearest else None, has_drawn_fire=False)


def _moved(battle: Battle, run: Run, strides: Sequence[Stride]) -> ev.Moved:
    units, (at, facing, _) = riders(battle, run), strides[-1]
    path = tuple(dict.fromkeys((battle.poses[units[0].id].at, *(stride.at for stride in strides))))
    return ev.Moved("charges", {u.id: replace(battle.poses[u.id], at=at, facing=facing) for u in units}, path)


def _turn(play: Play, run: Run, stride: Stride) -> None:
    """W29."""
    units = riders(play.battle, run)
    stack = replace(play.battle.stack_of(units[0]), units=tuple(units))
    cause = morale.turning(measuring.fighter(play.battle, units), run.covered, play.rules)
    if play.rules.options.turning_checks == "off" or suffering.check(play, stack, cause):
        play.note(_moved(play.battle, run, [stride]))
    play.then(replace(run, points=run.points - stride.cost))


def _gallop(play: Play, run: Run, way: Sequence[Stride]) -> None:
    start, side, strides = play.battle, play.battle.unit(run.units[0]).side, list[Stride]()
    for stride in way:
        if strides and stride.at == strides[-1].at:
            break
        strides.append(stride)
        trial = Play(start, play.dice)
        trial.note(_moved(start, run, strides))
        if _battery_fire(trial.battle, run) or any(interceptors(trial.battle, run)):
            break
        if sheets.in_sight_of(start, side, [stride.at]):
            break
    suffering.relocate(play, _moved(start, run, strides))
    play.then(replace(run, points=run.points - sum(s.cost for s in strides), covered=run.covered + len(strides)))


def _battery_fire(battle: Battle, run: Run) -> volleys.Volley | None:
    """W36: the first shot of a battery that is charged."""
    target, stack = _quarry(battle, run), battle.stack_of(riders(battle, run)[0])
    is_due = battle.rules.options.charged_batteries == "on" and not run.has_drawn_fire
    for battery in measuring.firers(battle, target) if target and is_due else ():
        line = battery.type.arm == "artillery" and measuring.sightline(battle, battery, stack)
        if line and 1 < line.hexes <= battle.rules.shock.battery_fires_at:
            return volleys.Volley(battery, stack, line)
    return None


def interceptors(battle: Battle, run: Run) -> Iterator[Stack]:
    """H13: enemy cavalry that may meet the charge where it now is."""
    charger = battle.stack_of(riders(battle, run)[0])
    for stack in measuring.foes_within(battle, charger, battle.rules.charges.reaction):
        is_spent = stack.top.id in (*battle.done, *run.passed) or run.target in ids(stack.units)
        is_ready = not (is_spent or unfit_to_charge(battle, stack))
        if (
            is_ready
            and measuring.bears(battle, stack.top, stack.at, charger.at)
            and meeting_place(battle, stack, charger)
        ):
            yield stack


def meeting_place(battle: Battle, stack: Stack, charger: Stack) -> Hex | None:
    """The nearer front hex of the charger that is open ground and has room."""
    units, ground = measuring.attackers(battle, stack), battle.ground
    ahead = (at for at in ground.on_face(charger.at, charger.pose.facing, "front") if at not in ground.cover)
    free = (at for at in ahead if at == stack.at or at not in battle.stacks[stack.side])
    roomy = [at for at in free if not stacking.no_room(battle, {u: replace(battle.poses[u.id], at=at) for u in units})]
    return min(roomy, key=lambda at: ground.distance(stack.at, at), default=None)


def let_pass(play: Play, task: Interception) -> None:
    play.then(replace(task.run, passed=(*task.run.passed, *task.units)))


def intercept(play: Play, task: Interception, unit: Unit) -> None:
    """A failed check costs nothing."""
    battle = play.battle
    if (stack := battle.stack_of(unit)).top.id not in task.units:
        raise Refused(f"Only {listing((str(battle.unit(u)) for u in task.units), 'or')} can intercept.", "H13")
    units, charger = measuring.attackers(battle, stack), battle.stack_of(riders(battle, task.run)[0])
    has_passed = morale.passes(measuring.fighter(battle, units), Cause("H13"), play.rules, play.dice)
    play.note(ev.Checked(stack.top.id, "H13", has_passed, play.dice.take_steps()))
    if has_passed and (at := meeting_place(battle, stack, charger)):
        facing = battle.ground.corner_toward(at, charger.at, stack.pose.facing)
        poses = {u.id: replace(battle.poses[u.id], at=at, facing=facing) for u in units}
        suffering.relocate(play, ev.Moved("intercepts", poses, tuple(dict.fromkeys((stack.at, at)))))
    play.then(replace(task.run, target=stack.top.id) if has_passed else task.run)


def _strike(play: Play, run: Run, target: Stack) -> None:
    battle = play.battle
    units = riders(battle, run)
    stack = replace(battle.stack_of(units[0]), units=tuple(units), pose=battle.poses[units[0].id])
    at = assaults.hex_attacked(battle, stack, target) or target.at
    cost = going.cost_of(battle.ground, going.gait_of(stack.top.type, stack.pose.formation, play.rules), stack.at, at)
    assaults.declare(play, units, at)
    onward = replace(run, target=None, points=run.points - max(cost, 1), covered=run.covered + 1, has_drawn_fire=False)
    play.then(Pursuit(stack.side, onward, at))


def next_targets(battle: Battle, run: Run) -> list[Stack]:
    """W27: enemies that it has come beside."""
    unit = riders(battle, run)[0]
    foes = measuring.foes_within(battle, battle.stack_of(unit), 1) * (battle.rules.options.repeated_attacks == "on")
    gallop = Gallop(battle, unit, run.points)
    return [foe for foe in foes if gallop.to(foe) is not None]


def pursue(play: Play, task: Pursuit) -> None:
    units = riders(play.battle, task.run)
    if not (units and play.battle.poses[units[0].id].at == task.at and task.run.points > 0):
        end(play, task.run)
    elif task.run.is_forced:
        play.then(task.run)
    elif next_targets(play.battle, task.run):
        play.ask(task)
    else:
        rein_in(play, task)


def press_on(play: Play, task: Pursuit, target: Stack) -> None:
    if target not in next_targets(play.battle, task.run):
        raise Refused("A charge goes on only against an enemy that it has come beside, and can turn to face.", "W27")
    play.then(replace(task.run, target=target.top.id))


def rein_in(play: Play, task: Pursuit) -> None:
    """W30, WR19."""
    unit = riders(play.battle, task.run)[0]
    if unit.type.impetuous and play.rules.options.british_cavalry == "on":
        goes_on = morale.gallops_on(play.rules, play.dice)
        play.note(ev.Reined(unit.id, goes_on, play.dice.take_steps()))
        if goes_on:
            return play.then(replace(task.run, is_forced=True))
    return end(play, task.run)


def end(play: Play, run: Run) -> None:
    """H12: every charger ends disordered, and never worse for this reason alone."""
    play.note(ev.ChargeEnded(run.units))
    for unit in run.units:
        if (condition := play.battle.conditions[unit]).strength and condition.order == "good":
            play.note(ev.Changed(unit, replace(condition, order="disordered"), "charge"))

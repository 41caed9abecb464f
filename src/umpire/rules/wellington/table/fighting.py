"""W22 to W31, H10, H12: charges, shock attacks and the retreats that follow, with contact as the players say."""

from typing import NamedTuple

from umpire.core.errors import Refused
from umpire.game.action_parts import check_each_once
from umpire.rules.wellington import morale
from umpire.rules.wellington.battle import assaults, charges, command, measuring, retreats, suffering, volleys
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.measuring import Sightline
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Stack, ids
from umpire.rules.wellington.battle.tasks import Advance, Contact, Pursuit, Retreat
from umpire.rules.wellington.morale import Cause
from umpire.rules.wellington.rules import Rules
from umpire.rules.wellington.shock import Assault, Reaction
from umpire.rules.wellington.table import actions as act
from umpire.rules.wellington.table import stacks
from umpire.rules.wellington.table.books import Books, Tabletop


class Onset(NamedTuple):
    """The `firers` go with the assault's reactions."""

    units: list[Unit]
    target: Stack
    assault: Assault
    firers: list[Unit]


def may_announce(books: Books, unit: Unit) -> bool:
    """Wherever the books last had it, since it may have left its cover."""
    is_free = unit.id not in books.done and unit.brigade_key not in books.roused
    is_horse = unit.type.arm == "cavalry" and unit.side == books.striker
    return is_horse and is_free and not assaults.unfit_to_attack(books, unit)


def is_fit_to_attack(books: Books, unit: Unit) -> bool:
    return unit.type.arm == "infantry" and not assaults.unfit_to_attack(books, unit)


def chargers(play: Tabletop, action: act.Announce) -> list[Unit]:
    unit, _ = play.battle.opponents(action.unit, action.target)
    if unit.side != play.battle.striker:
        raise Refused(f"Only {play.battle.striker} announces charges in this half of the turn.", "W1")
    stack = stacks.take_footing(play, unit, action.footing)
    if refusal := command.cannot_announce(play.battle, stack):
        raise refusal
    return measuring.attackers(play.battle, stack)


def announce(play: Tabletop, action: act.Announce) -> None:
    """A failed check only cancels the charge. Its zone is for the players to see."""
    units = chargers(play, action)
    fighter, at = measuring.fighter(play.battle, units), play.battle.poses[units[0].id].at
    has_passed = morale.passes(fighter, Cause("H12"), play.rules, play.dice, "The charge")
    charge = ev.Charge(ids(units), action.target, at, ()) if has_passed else None
    play.note(ev.Announced(units[0].id, action.target, charge, play.dice.take_steps()))


def cannot_attack(books: Books, unit: Unit, target: Stack) -> Refused | None:
    if unit.side != books.striker:
        return Refused(f"Only {books.striker} attacks in this half of the turn.", "W1")
    if not charges.charge_of(books, unit):
        return assaults.has_no_attack(books, Stack((unit,), books.poses[unit.id]), target)
    if books.attacks.get(unit.id) and books.rules.options.repeated_attacks == "off" and unit.id not in books.forced:
        return Refused(f"{unit} has made its attack.", "W27")
    return assaults.unfit_to_attack(books, unit)


def may_withdraw(formation: str, rules: Rules) -> bool:
    """W31, W36: if it has somewhere to go."""
    allowed = {"skirmish": rules.options.skirmishers_withdraw, "deployed": rules.options.charged_batteries}
    return allowed.get(formation) == "on"


def onset(play: Tabletop, action: act.Attack) -> Onset:
    unit, aimed_at = play.battle.opponents(action.unit, action.target)
    stack = stacks.take_footing(play, unit, action.footings[0])
    target = stacks.take_footing(play, stacks.head_for(play.battle, aimed_at), action.footings[1])
    books = play.battle
    if refusal := cannot_attack(books, unit, target):
        raise refusal
    if unit.type.arm == "cavalry" and books.terrain_at(target.at) != "clear":
        raise Refused("Cavalry never charges into cover.", "H11")
    is_loose = all(may_withdraw(books.poses[each.id].formation, books.rules) for each in target.units)
    if action.withdraw and (not is_loose or books.order(target.top) == "routed"):
        raise Refused("Only skirmishers, or a battery's crew, may withdraw from an attack.", "W31")
    units = assaults.fit_to_attack(books, stack)
    firers, is_flanking = _firers(books, action, unit), action.is_flanking and not books.faces_all_round(target.top)
    is_enfiladed = action.in_the_flank and not books.faces_all_round(unit)
    reactions = tuple(_reaction(books, firer, target, is_enfiladed=is_enfiladed) for firer in firers)
    sides = measuring.fighter(books, units), measuring.standing(books, target)
    return Onset(units, target, Assault(*sides, is_flanking, reactions, books.setting.is_late(books.turn)), firers)


def _firers(books: Books, action: act.Attack, attacker: Unit) -> list[Unit]:
    check_each_once(action.firers)
    firers = [books.opponents(attacker.id, firer)[1] for firer in action.firers]
    if len(firers) > act.MOST_FIRERS:
        raise Refused(f"At most {act.MOST_FIRERS} units can fire at one attacker.")
    if idle := next((u for u in firers if u.type.arm == "cavalry" or books.order(u) == "routed"), None):
        raise Refused(f"{idle} cannot fire.", "H6")
    return firers


def _reaction(books: Books, firer: Unit, target: Stack, *, is_enfiladed: bool) -> Reaction:
    if firer is target.top:
        return Reaction()
    return Reaction(measuring.fighter(books, [firer]), is_flanking=is_enfiladed and firer not in target.units)


def attack(play: Tabletop, action: act.Attack) -> None:
    units, target, assault, firers = onset(play, action)
    start = play.battle.poses[units[0].id].at
    play.note(ev.Declared(ids(units), target.top.id))
    if action.withdraw:
        _withdraw(play, target, units[0])
    else:
        assaults.resolve(play, Contact(target.side, ids(units), target.at), assault, firers)
    play.then(Advance(ids(units), start, target.at))
    if charge := charges.charge_of(play.battle, units[0]):
        play.then(Pursuit(units[0].side, charges.first_run(play.battle, charge), target.at))


def _withdraw(play: Tabletop, target: Stack, attacker: Unit) -> None:
    """W36: a crew that leaves before infantry fires first."""
    if target.pose.formation == "deployed" and attacker.type.arm == "infantry":
        stack = play.battle.stack_of(attacker)
        volley = volleys.Volley(target.top, stack, Sightline(target.at, stack.at, 1, is_half_seen=False))
        volleys.discharge(play, volley, is_flanking=False, is_reaction=True)
    retreats.give_way(play, target.units, (target.at, play.new_place("clear")), "withdraws")


def retreat(play: Tabletop, task: Retreat) -> None:
    if suffering.still_there(play.battle, task.units):
        play.ask(task)


def fall_back(play: Tabletop, action: act.FallBack) -> None:
    task = play.battle.question
    if not isinstance(task, Retreat):
        raise Refused("No retreat is due.", "H10")
    if action.short > task.hexes:
        raise Refused(f"The retreat is of only {task.hexes} hexes.", "H10")
    units = suffering.still_there(play.battle, task.units)
    if action.leaves_the_map:
        for unit in units:
            suffering.eliminate(play, unit, "fled")
    elif units and action.short < task.hexes:
        retreats.give_way(play, units, (play.battle.poses[units[0].id].at, play.new_place(action.terrain)), "retreats")
    retreats.come_to_rest(play, task, action.short)


def advance(play: Tabletop, task: Advance) -> None:
    """W22, step 6."""
    books = play.battle
    units = [unit for unit in suffering.still_there(books, task.units) if books.order(unit) != "routed"]
    if units and books.poses[units[0].id].at == task.start and task.to not in books.foes[units[0].side]:
        retreats.give_way(play, units, (task.start, task.to), "advances")


def pursue(play: Tabletop, task: Pursuit) -> None:
    """A charge that has carried its hex stays open, until the players end it."""
    units = charges.riders(play.battle, task.run)
    if not (units and play.battle.poses[units[0].id].at == task.at):
        charges.end(play, task.run)


def end_charge(play: Tabletop, action: act.EndCharge) -> None:
    """W30 is rolled once, and only by cavalry that has carried a hex."""
    books, unit = play.battle, play.battle.unit(action.unit)
    if not (charge := charges.charge_of(books, unit)):
        raise Refused(f"{unit} is not charging.", "H12")
    run = charges.first_run(books, charge)
    if books.attacks.get(unit.id) and books.forced.isdisjoint(charge.units) and charges.riders(books, run):
        charges.rein_in(play, Pursuit(unit.side, run, charge.at))
    else:
        charges.end(play, run)


def end_broken_charges(play: Tabletop) -> None:
    """Those whose riders are no longer fit to attack."""
    runs = [charges.first_run(play.battle, charge) for charge in play.battle.charges.values()]
    for run in runs:
        if not charges.riders(play.battle, run):
            charges.end(play, run)

"""Fire in a game: its gunflash, the garrison that it wakes, and the sniper."""

from dataclasses import replace

from umpire.core.errors import Refused
from umpire.core.models import parse
from umpire.core.names import listing
from umpire.rules.asl import fire, mortar
from umpire.rules.asl.boards import Hex
from umpire.rules.asl.fire import Shot
from umpire.rules.asl.procedures.firing import FireInputs
from umpire.rules.asl.rules import Round
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table import control, garrison
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.clerk import Clerk
from umpire.rules.asl.table.units import Mark, Unit

RUN_OUT: dict[Round, Mark] = {"he": "no HE", "smoke": "no smoke"}


def firing_sides(books: Books) -> tuple[str, ...]:
    """Those that may fire in this phase, the likelier first."""
    mover, other = books.side, books.scenario.enemy_of(books.side)
    sides = {"prep-fire": (mover,), "movement": (other, mover), "defensive-fire": (other,), "advancing-fire": (mover,)}
    return sides.get(books.phase, ())


def _check_may_fire(books: Books, side: str) -> None:
    if side not in firing_sides(books):
        raise Refused(f"{side} cannot fire in this phase.", "B4")


def shot_of(books: Books, action: act.Fire) -> Shot:
    origin, target = books.layout.find(action.origin), books.layout.find(action.target)
    if origin == target:
        raise Refused("Fire within one hex is for your rulebook. Choose another target.")
    view = books.view(origin, target)
    settled = {
        "range": view.range,
        "lit": view.lit,
        "gunflash": view.gunflash,
        "advancing": books.phase == "advancing-fire" and not action.opportunity,
        "daylight": not books.has_night_lite,
    }
    return parse(FireInputs, {name: value for name, value in action.inputs.items() if value} | settled).shot


def shoot(clerk: Clerk, action: act.Fire) -> None:
    books, side = clerk.books, clerk.scenario.side_named(action.side)
    _check_may_fire(books, side)
    shot, origin, target = shot_of(books, action), books.layout.find(action.origin), books.layout.find(action.target)
    firers = [books.unit(name) for name in action.firers]
    if absent := next((unit for unit in firers if unit not in books.units_at(origin, side)), None):
        raise Refused(f"{absent} is not in {origin} to fire for {side}.")
    if raider := next((unit for unit in firers if "raided" in unit.marks), None):
        raise Refused(f"{raider} has raided in place of firing.", "S3")
    result = fire.fire(shot, clerk.rules, clerk.dice)
    dr, is_a_miss = sum(clerk.dice.steps[-1].dice), result == fire.NO_EFFECT
    told = f"{side} fire from {origin} at {target}: {'no effect' if is_a_miss else result}."
    clerk.tell(told + _flash(clerk, origin, not shot.advancing), side, "miss" if is_a_miss else "hit")
    clerk.restate(replace(unit, marks=unit.marked("fired")) for unit in firers)
    garrison.on_attack(clerk, target, side)
    if not is_a_miss and (hit := [str(unit) for unit in clerk.books.units_at(target) if unit.is_infantry]):
        clerk.tell(f"Apply the {result} to {listing(hit)}.", side)
    wake_sniper(clerk, side, dr)


def _flash(clerk: Clerk, at: Hex | None, flashes: bool) -> str:
    """B5: every shot makes one, but for plain Advancing Fire."""
    if not (at and flashes and clerk.scenario.night != "none"):
        return ""
    control.flash(clerk, [at])
    return f" Gunflash in {at}."


def wake_sniper(clerk: Clerk, roller: str, dr: int) -> None:
    """B12."""
    enemy = clerk.books.ledgers[clerk.scenario.enemy_of(roller)]
    if dr == enemy.san:
        clerk.keep(enemy.side, snipes_owed=enemy.snipes_owed + 1)
        clerk.tell(f"That DR of {dr} is the SAN: {enemy.side} have a sniper dr.", enemy.side, "hit")


def try_of(books: Books, action: act.Shell) -> mortar.Try:
    tube = books.unit(action.mortar)
    is_first_smoke = action.round == "smoke" and "tried smoke" not in tube.marks
    on_the_card = books.scenario.side(tube.side).first_smoke if is_first_smoke else None
    return mortar.Try(action.round, books.rules.options.mortar, action.elite, on_the_card)


def shell(clerk: Clerk, action: act.Shell) -> None:
    tube, name = _loaded(clerk.books, action), mortar.NAMES[action.round]
    result = mortar.shell(try_of(clerk.books, action), clerk.rules, clerk.dice)
    dr, has_fired = sum(clerk.dice.steps[-1].dice), result != mortar.NONE_LEFT
    told = {
        mortar.FIRES: f"fires {name}, with a to-hit DR of {dr}.",
        mortar.LAST_ROUND: f"fires its last {name}, with a to-hit DR of {dr}.",
        mortar.NONE_LEFT: f"has no {name}, and does not fire.",
    }[result]
    flash = _flash(clerk, tube.at, has_fired and clerk.books.phase != "advancing-fire")
    clerk.tell(f"{tube} {told}{flash}", tube.side, "hit" if has_fired else "miss")
    if action.round == "smoke":
        tube = replace(tube, marks=tube.marked("tried smoke"))
    clerk.change([tube], marks=tube.marked(RUN_OUT[action.round], on=result != mortar.FIRES))
    clerk.keep(tube.side, is_elite=action.elite)
    if has_fired:
        wake_sniper(clerk, tube.side, dr)


def _loaded(books: Books, action: act.Shell) -> Unit:
    tube = books.unit(action.mortar)
    if not (tube.counter.is_2_inch_mortar and tube.is_in_play and "malfunctioned" not in tube.marks):
        raise Refused(f"{tube} is not a working 2-inch mortar in play.")
    if RUN_OUT[action.round] in tube.marks:
        raise Refused(f"{tube} has no {mortar.NAMES[action.round]} left.", "B13")
    _check_may_fire(books, tube.side)
    return tube

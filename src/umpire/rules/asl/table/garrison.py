"""S3 and S4 in a game: raids on buildings, and the garrison that appears in them."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.core.charts import Modifier, those_that_count
from umpire.core.errors import Refused
from umpire.core.names import listing
from umpire.rules.asl import raids
from umpire.rules.asl.boards import Hex
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table import control, fates
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.clerk import Clerk
from umpire.rules.asl.table.units import Mark, Unit

GARRISON = "Garrison"
_HELD_BACK: tuple[Mark, ...] = "broken", "pinned", "fired", "raided"


def holds(books: Books, at: Hex, *, against: str) -> bool:
    """Is this a standing building in which that side's enemy may yet appear?"""
    enemy = books.scenario.enemy_of(against)
    is_standing = at in books.building_at and not books.is_ruined(at)
    return books.scenario.is_side(books.scenario.garrison, enemy) and is_standing and books.holder(at) == enemy


def is_unexplored(books: Books, at: Hex, side: str) -> bool:
    """Would that side's entry roll for activation?"""
    is_empty = not books.infantry_at(at, books.scenario.enemy_of(side)) and at not in books.marked("melee")
    return is_empty and holds(books, at, against=side) and not books.is_setting_up


def on_attack(clerk: Clerk, at: Hex, attacker: str) -> None:
    """After the attack's roll, and before its effect."""
    if holds(clerk.books, at, against=attacker):
        _activate(clerk, at, attacker, "unconcealed and pinned", ("pinned",))


def on_entry(clerk: Clerk, at: Hex, side: str) -> None:
    if is_unexplored(clerk.books, at, side) and _activate(clerk, at, side, f"in hand-to-hand melee: {side} stop", ()):
        clerk.mark("melee", [at])
        control.flash(clerk, [at])


def enter(clerk: Clerk, action: act.Enter) -> None:
    at, garrison = clerk.books.layout.find(action.hex), clerk.scenario.garrison
    if not (garrison and is_unexplored(clerk.books, at, side := clerk.scenario.enemy_of(garrison))):
        raise Refused(f"{at} is not an empty building that a garrison controls.", "S4")
    if clerk.books.side != side or clerk.books.phase not in ("movement", "advance"):
        raise Refused(f"{side} enter buildings in their own Movement and Advance phases.", "B4")
    clerk.tell(f"{side} enter {at}.", side)
    on_entry(clerk, at, side)
    if at not in clerk.books.marked("melee"):
        control.hand_over(clerk, at, side)


def _activate(clerk: Clerk, at: Hex, attacker: str, how: str, marks: tuple[Mark, ...]) -> bool:
    side = clerk.scenario.enemy_of(attacker)
    clerk.dice.concerning(at)
    if (woken := raids.activation(clerk.rules, clerk.dice)) == raids.NOTHING:
        clerk.tell(f"Activation in {at}: nobody appears.", side, "miss")
        return False
    units = clerk.enlist(side, GARRISON, woken.split(), at=at)
    clerk.change((unit for unit in units if unit.is_infantry), marks=marks)
    draw = " Draw the leader at random, and name him on his page." * ("leader" in woken)
    clerk.tell(f"Activation in {at}: {listing(map(str, units))}, {how}.{draw}", side, "hit")
    return True


def raider(books: Books) -> str | None:
    """The side that may raid in this phase, if one may."""
    side = books.scenario.raids and books.scenario.side_named(books.scenario.raids)
    return side if side and books.phase == ("prep-fire" if books.side == side else "defensive-fire") else None


def barred(books: Books, at: Hex) -> str:
    """Why the hex cannot be raided now; or nothing."""
    if not raider(books):
        return "A raid is made in its side's Prep Fire or Defensive Fire."
    if at not in books.building_at or books.is_ruined(at):
        return f"No building stands in {at}."
    return f"{at} has been raided once in this phase." if at in books.marked("raided") else ""


def attackers(books: Books, at: Hex) -> list[Unit]:
    """Those beside it come first. For one that is not on the map, the players judge. None is there before it enters."""
    able = (u for u in books.in_play(raider(books)) if u.can_hold_ground and not {*u.marks} & {*_HELD_BACK})
    return sorted((unit for unit in able if _could_reach(books, unit, at)), key=lambda unit: not unit.at)


def _could_reach(books: Books, unit: Unit, at: Hex) -> bool:
    if unit.at:
        return books.layout.range(unit.at, at) == 1 and unit.at not in books.marked("melee")
    group = books.group(unit.side, unit.group)
    return not (group and books.is_entering(unit.side, group))


def leaders(books: Books, attacker: Unit) -> Iterator[Unit]:
    for unit in books.in_play(attacker.side):
        is_with_it = not (unit.at and attacker.at) or unit.at == attacker.at
        if unit.kind in ("leader", "hero") and is_with_it and not {"broken", "pinned"} & {*unit.marks}:
            yield unit


def modifiers(books: Books, action: act.Raid) -> tuple[Modifier, ...]:
    leader = books.unit(action.leader) if action.leader else None
    led = {"leadership": leader.counter.leadership} if leader else {}
    return those_that_count(led | {"CX": books.rules.raid.cx * action.cx})


def raid(clerk: Clerk, action: act.Raid) -> None:
    """The raid's dr, then activation, then the effect."""
    at, party = clerk.books.layout.find(action.hex), _party(clerk.books, action)
    side = party[0].side
    clerk.dice.concerning(at)
    result = raids.raid(modifiers(clerk.books, action), clerk.rules, clerk.dice)
    seen = " It loses any concealment in a known enemy's sight."
    clerk.tell(
        f"{party[0]} raids {at}: {result.replace('-', ' ')}.{seen}", side, "miss" if result == "no-effect" else "hit"
    )
    clerk.mark("raided", [at])
    clerk.change(party[:1], marks=(*party[0].marks, "fired", "raided"))
    on_attack(clerk, at, side)
    if result == "attackers-break":
        now = (clerk.books.units[unit.id] for unit in party if unit.kind != "hero")
        clerk.restate(broken := [replace(unit, marks=unit.marked("broken")) for unit in now])
        clerk.tell(f"Broken: {listing(map(str, broken))}.", side, "kill")
    if "rubble" in result:
        _collapse(clerk, at)
    if "flame" in result:
        clerk.mark("flame", [at])
        clerk.tell(f"A pinned flame is in {at}.", side, "hit")


def _party(books: Books, action: act.Raid) -> list[Unit]:
    if fault := barred(books, at := books.layout.find(action.hex)):
        raise Refused(fault, "S3")
    if (attacker := books.unit(action.attacker)) not in attackers(books, at):
        needs = "an unpinned, good-order multi-man unit beside it that has not fired"
        raise Refused(f"{attacker} cannot raid {at}. That takes {needs}.", "S3")
    if action.leader and (leader := books.unit(action.leader)) not in leaders(books, attacker):
        raise Refused(f"{leader} is not an unpinned, good-order leader or hero with {attacker}.", "S3")
    return [attacker, *([books.unit(action.leader)] if action.leader else [])]


def _collapse(clerk: Clerk, at: Hex) -> None:
    clerk.mark("rubble", [at])
    clerk.tell(f"{at} is rubble.", raider(clerk.books), "kill")
    if clerk.rules.options.rubble == "kills":
        for unit in clerk.books.units_at(at):
            if unit.kind != "sniper":
                fates.lose(clerk, unit, "eliminated")

"""The slip that a table rests on: what to do in this phase, what is due, and each side's units with their marks."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from umpire.core.forms import NO, YES
from umpire.core.names import counted, listing
from umpire.game.slips import Deed, Group, Slip
from umpire.rules.odc.battle import deployment, support
from umpire.rules.odc.battle.morale import checks_owed, losses, shaken_words
from umpire.rules.odc.battle.movement import cannot_move
from umpire.rules.odc.battle.roster import FormationId, Unit
from umpire.rules.odc.battle.sequence import PHASE_NAMES, question
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show.pieces import rating_of
from umpire.rules.odc.show.words import length, names, share, side_number
from umpire.rules.odc.table import fighting, moving, nerve, sequence
from umpire.rules.odc.table.actions import Shoot

CALLERS = {
    "any": "Any unit that sees an enemy in the impact area may call a battery.",
    "command": "A command stand that sees an enemy in the impact area may call a battery.",
    "contact": "A command stand that sees an enemy in the impact area may try to raise a battery.",
    "observers": "A command stand or observer that sees an enemy in the impact area may call a battery.",
}


def overview(battle: Battle, recent: Sequence[object]) -> Slip:
    text, rule = _prompt(battle)
    groups = *_due(battle, recent), *_coming(battle), *forces(battle)
    return Slip(PHASE_NAMES.get(battle.phase, "Finished"), text, rule, groups=groups, closing=_closing(battle))


def _prompt(battle: Battle) -> tuple[str, str]:
    options, side = battle.setting.options, battle.side
    hidden = " Keep hidden units off the table yourselves: every phone shows the same." * (options.hidden == "on")
    watching = " Tap an enemy unit for its opportunity fire." * (options.opportunity_fire == "on")
    prompts = {
        "set-up": (f"{side}: set up. Tap a transport to load or unload it for free.{hidden}", "O1"),
        "initiative": (f"{side}: you have the initiative. Choose which side plays first.", "O1"),
        "reinforcements": (f"{side}: bring the new units on. They may move this turn, but not fire.", ""),
        "move-fire": (f"{side}: each unit moves or fires. Tap one.{watching}", "O3"),
        "artillery": (CALLERS[options.spotting], "O13"),
        "air": ("An air point attacks anywhere, with no spotter.", "O14"),
        "close-combat": ("Wherever bases touch, with a foot stand on one side at least, there is a fight.", "O16"),
        "losses": ("The losers of the close combat choose their losses.", "O18"),
        "advance": ("The losers of the close combat fall back.", "O18"),
        "morale": ("A shaken formation of the side to play may rally. Then both sides take their checks.", "O22"),
    }
    return ("", "") if battle.result else prompts.get(question(battle), ("", ""))


def _closing(battle: Battle) -> Deed | None:
    if battle.result or battle.rout or battle.phase in ("initiative", "end"):
        return None
    if battle.phase == "morale" and nerve.checks_due(battle):
        return None
    label = "Ready" if battle.phase in sequence.DEPLOYING else f"End {PHASE_NAMES[battle.phase]}"
    return Deed(label, {"deed": "end"}, at_once=not asks_for_objectives(battle))


def asks_for_objectives(battle: Battle) -> bool:
    """OH8: they change hands as a half-turn ends."""
    return bool(battle.turn and battle.setting.scenario.objectives) and sequence.next_phase(battle) == "end"


def _due(battle: Battle, recent: Sequence[object]) -> Iterator[Group]:
    if battle.result:
        return
    if deeds := tuple(_deeds(battle, recent)):
        yield Group("Again" if battle.phase == "move-fire" else "To do now", deeds, is_due=battle.phase != "move-fire")
    if battle.phase in sequence.DEPLOYING:
        for zone, units in groupby(deployment.deployable(battle), key=lambda unit: battle.zones[unit.id]):
            formations = dict.fromkeys(battle.formation_id(unit)[1] for unit in units)
            where = zone if zone == moving.ANYWHERE else f"in the zone {zone}"
            yield Group(f"Put down {listing(formations)} {where}.", is_due=True)


def _deeds(battle: Battle, recent: Sequence[object]) -> Iterator[Deed]:
    match question(battle):
        case "initiative":
            yield from first_to_play(battle.side, battle.enemy)
        case "move-fire":
            shots = (action for action in recent if isinstance(action, Shoot) and action.unit in battle.fired)
            yield from _same_shot(battle, last) if (last := next(shots, None)) else ()
        case "artillery" | "air":
            yield from (
                Deed(name, {"deed": "strike", "name": name}, kind_of(battle, name)) for name in support.on_call(battle)
            )
        case "close-combat":
            yield Deed("Fight an engagement", {"deed": "fight"})
        case "losses":
            yield Deed("Choose the losses", {"deed": "lose"})
        case "advance":
            yield Deed("Fall back", {"deed": "fall-back"})
        case "morale":
            yield from _morale(battle)


def first_to_play(*sides: str) -> Iterator[Deed]:
    return (Deed(f"{side} first", {"deed": "first", "side": side}, at_once=True) for side in sides)


def kind_of(battle: Battle, name: str) -> str:
    forces = battle.setting.sides[battle.side]
    if battle.phase == "artillery":
        return f"{support.battery_named(battle, name).weight} battery"
    return next(point.type.replace("-", " ") for point in forces.air if point.name == name)


def _same_shot(battle: Battle, last: Shoot) -> Iterator[Deed]:
    """By the next unit like the last, or by a helicopter's second attack."""
    firer, target = battle.unit(last.unit), battle.unit(last.target)
    alike = (u for u in battle.on_table(firer.side) if (u.name, u.formation) == (firer.name, firer.formation))
    unit = next((unit for unit in alike if not fighting.cannot_fire(battle, unit)), None)
    if unit and target.id in battle.poses:
        measured = {"range": f"{last.range:g}", "flank": YES if last.flank else NO}
        answers = {"deed": "fire", "unit": unit.id, "target": target.id, **measured}
        yield Deed(f"{unit} at {target}", answers, f"the same shot, range to {last.range:g}")


def _morale(battle: Battle) -> Iterator[Deed]:
    rallies = nerve.rallies_due(battle)
    for side, name in rallies:
        yield Deed(f"Rally {name}", {"deed": "rally", "formation": name}, battle.formations[side, name].spirit)
    for side, name in (formation for formation in nerve.checks_due(battle) if formation not in rallies):
        owed = counted(len(checks_owed(battle, (side, name))), "check")
        yield Deed(f"Morale of {name}", {"deed": "check", "side": side, "formation": name}, f"{side}: {owed} owed")


def _coming(battle: Battle) -> Iterator[Group]:
    """What holds for this Move/Fire, and is easily forgotten."""
    if question(battle) != "move-fire" or battle.result:
        return
    units, options = battle.on_table(battle.side), battle.setting.options
    if options.command == "on" and not (battle.fired or any(battle.spent.values())):
        yield Group("First measure from each HQ, and mark any unit that is out of range.", rule="O23", is_due=True)
    if pinned := [unit for unit in units if unit.id in battle.suppressed]:
        yield Group(f"Suppressed, and cannot move: {names(pinned)}.", rule="O20", is_due=True)
    refuge = battle.briefing and battle.briefing.refuge
    for formation in dict.fromkeys(battle.formation_id(unit) for unit in units if battle.spirit(unit) != "good"):
        running = f"is in retreat: a whole move toward {refuge or 'its own edge'}, and no firing"
        words = running if battle.formations[formation].spirit == "retreat" else "is wavering: no nearer to the enemy"
        yield Group(f"{formation[1]} {words}.", rule="O22", is_due=True)


def forces(battle: Battle) -> Iterator[Group]:
    """The side to play comes first."""
    for side in (battle.side, battle.enemy):
        for formation, units in by_formation(battle, battle.on_table(side)):
            deeds = tuple(chip(battle, unit, {"deed": "unit", "unit": unit.id}) for unit in units)
            note, extra = _plight(battle, formation, units[0]), _all_moved(battle, units)
            yield Group(formation[1], deeds, note, side=side_number(battle, side), extra=extra)


def by_formation(battle: Battle, units: list[Unit]) -> list[tuple[FormationId, list[Unit]]]:
    parts = ((f, [unit for unit in units if battle.formation_id(unit) == f]) for f in battle.formations)
    return [(formation, members) for formation, members in parts if members]


def _all_moved(battle: Battle, units: list[Unit]) -> Deed | None:
    if question(battle) != "move-fire" or battle.result or units[0].side != battle.side:
        return None
    idle = [u.id for u in units if not (cannot_move(battle, u) or moving.has_moved(battle, u) or u.id in battle.fired)]
    label = "All moved" if len(idle) == len(units) else "The rest moved"
    return Deed(label, {"deed": "move", "units": ",".join(idle)}, at_once=True) if idle else None


def _plight(battle: Battle, formation: FormationId, unit: Unit) -> str:
    standing, options, lost = battle.formations[formation], battle.setting.options, losses(battle, formation)
    notes = [formation[0], *([f"{lost} of {len(standing.members)} lost"] if lost else [])]
    if options.morale == "on":
        owed = len(checks_owed(battle, formation)) if standing.spirit != "retreat" else 0
        notes.append(f"morale {standing.grade}" if standing.spirit == "good" else shaken_words(battle, unit))
        notes += [f"{counted(owed, 'check')} owed"] if owed else []
    if options.command == "on":
        hq, reach = moving.leash(battle, unit)
        notes.append(f"within {length(battle, reach)} of {hq}")
    if formation in battle.allowances:
        notes.append(f"{share(battle.allowances[formation])} of a move")
    return " · ".join(notes)


def chip(battle: Battle, unit: Unit, answers: dict[str, str]) -> Deed:
    load = battle.load_of(unit)
    is_done = battle.phase == "move-fire" and unit.side == battle.side and _is_done(battle, unit)
    note = " · ".join(filter(None, (rating_of(unit), f"with {load}" if load else "")))
    return Deed(str(unit), answers, note, marks_on(battle, unit), is_spent=is_done and answers["deed"] == "unit")


def _is_done(battle: Battle, unit: Unit) -> bool:
    may_move = not (moving.has_moved(battle, unit) or cannot_move(battle, unit))
    return not may_move and fighting.cannot_fire(battle, unit) is not None


def marks_on(battle: Battle, unit: Unit) -> tuple[str, ...]:
    load = battle.load_of(unit)
    possible = {
        "damaged": unit.id in battle.damaged,
        "suppressed": unit.id in battle.suppressed,
        "out of command": unit.id in battle.adrift,
        "moved": moving.has_moved(battle, unit),
        "came on": battle.spent.get(unit.id) == 0,
        "fired": unit.id in battle.fired,
        "took opportunity fire": unit.id in battle.hasty and unit.side == battle.side,
        "in cover": unit.id in battle.sheltered,
        "HQ": battle.is_hq(unit) or (load is not None and battle.is_hq(load)),
        unit.quality: unit.quality != "regular",
    }
    return tuple(mark for mark, is_shown in possible.items() if is_shown)

"""The slips of a shot, a barrage and a close combat. Each is its procedure's form, filled in from the books."""

from collections.abc import Collection
from dataclasses import replace

from umpire.core.errors import Refused, UmpireError
from umpire.core.forms import NO, YES, Answers, Choice, Question, filled_in, flag, listed, with_effects
from umpire.core.names import counted, percent, quote
from umpire.core.outlook import Outlook, outlook
from umpire.core.procedure_forms import questions_of
from umpire.game.slips import Slip
from umpire.rules.odc import close_combat
from umpire.rules.odc.actions import Lose
from umpire.rules.odc.battle import support
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.damage import EFFECTS
from umpire.rules.odc.fire import direct_fire
from umpire.rules.odc.rulebook import RULEBOOK
from umpire.rules.odc.show.pieces import rating_of
from umpire.rules.odc.show.words import length
from umpire.rules.odc.table import actions as act
from umpire.rules.odc.table import fighting
from umpire.rules.odc.table.orders import pick
from umpire.rules.odc.table.overview import kind_of

PROCEDURES = {procedure.name: procedure for procedure in RULEBOOK.procedures}


def measured(battle: Battle, procedure: str, names: Collection[str]) -> dict[str, Question]:
    """The questions of a procedure's form that only the players can answer."""
    questions = questions_of(PROCEDURES[procedure], battle.setting.rules)
    return {question.name: replace(question, clears=()) for question in questions if question.name in names}


def fire_slip(battle: Battle, answers: Answers) -> Slip:
    firer, target, rules = (
        battle.unit(answers.get("unit", "")),
        battle.unit(answers.get("target", "")),
        battle.setting.rules,
    )
    weapon = fighting.aim(battle, act.Shoot(firer.id, target.id, 0)).weapon
    asked = measured(battle, "fire", ["range", *["cover"] * (not target.type.flies), *["flank"] * target.type.armored])
    bands = asked["range"].choices[: len(rules.fire_chart.weapons[weapon])]
    unit = battle.setting.scenario.table.measure
    asked["range"] = replace(
        asked["range"], label=f"Range in {unit}", choices=bands, usual="" if bands[1:] else bands[0].value
    )
    if target.id in battle.sheltered and "cover" in asked and firer.side == battle.side:
        asked["cover"] = replace(asked["cover"], usual=YES)
    given = filled_in(asked.values(), answers)

    def shoot(given: Answers) -> act.Shoot:
        gap = _number(given.get("range") or bands[0].value)
        return act.Shoot(firer.id, target.id, gap, given.get("cover") == YES, given.get("flank") == YES)

    def foresee(given: Answers) -> Outlook:
        shot = fighting.aim(battle, shoot(given))
        return outlook(lambda dice: direct_fire(shot, rules, dice), EFFECTS)

    def at_range(band: Choice) -> Choice:
        return replace(band, note=percent(float(1 - foresee({**given, "range": band.value}).odds.get("no-effect", 0))))

    asked["range"] = replace(asked["range"], choices=tuple(map(at_range, bands)))
    is_measured = bool(given.get("range"))
    return Slip(
        f"{firer} at {target}",
        "It needs a line of sight, and neither may be in close combat.",
        "O7" if firer.side == battle.side else "O19",
        settled=(
            f"{rating_of(firer)} against {rating_of(target)}",
            *["target damaged"] * (target.id in battle.damaged),
        ),
        questions=with_effects([*asked.values()], given, foresee),
        action=shoot(given) if is_measured else None,
        lacks="Measure from center to center, and tap the range.",
        outlook=foresee(given) if is_measured else None,
    )


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise UmpireError(f"The range should be a number, such as 12 or 7.5, not {quote(text)}.") from None


def strike_slip(battle: Battle, answers: Answers) -> Slip:
    name = support.named(battle, answers.get("name", ""))
    targets = [unit for unit in fighting.under_the_sky(battle) if unit.id in listed(answers.get("targets", ""))]
    covers = {
        u: flag(f"cover-{u.id}", f"{u} in cover", usual=u.id in battle.sheltered)
        for u in targets
        if _minds_cover(battle, u)
    }
    given, guns = filled_in(covers.values(), answers), listed(answers.get("guns", ""))
    covered = {u.id for u in targets if (given[covers[u].name] == YES if u in covers else u.id in battle.sheltered)}

    def odds(unit: Unit) -> str:
        target = fighting.as_target(battle, unit, cover=unit.id in covered)
        harm = support.harm_to(battle, name, unit, len(guns), target)
        return f"{unit}: {percent(harm.hit)} to hit or kill, {percent(harm.kill)} to kill"

    area = support.impact_area(battle, name, (0, 0), 0)
    questions = pick(battle, "targets", "Centers in the impact area", fighting.under_the_sky(battle)), *covers.values()
    return Slip(
        f"{name}, {kind_of(battle, name)}",
        f"Lay an area of {length(battle, area.width)} by {length(battle, area.length)}, turned as you like.",
        "O12",
        questions=(*questions, *_flak(battle)),
        action=act.Bombard(name, tuple(u.id for u in targets), tuple(sorted(covered)), guns) if targets else None,
        lacks="Tap each unit in the area.",
        forecast=tuple(map(odds, targets)),
    )


def _minds_cover(battle: Battle, unit: Unit) -> bool:
    """O12, O15: against shells, only stands and guns gain by it."""
    return battle.phase == "air" or unit.type.on_foot


def _flak(battle: Battle) -> list[Question]:
    guns = fighting.flak(battle)
    ranges = (f"within {length(battle, support.flak_range(battle, gun))}" for gun in guns)
    choices = tuple(Choice(gun.id, str(gun), reach) for gun, reach in zip(guns, ranges, strict=True))
    return [Question("guns", "Anti-aircraft in range of the area's edge", "several", choices)] if guns else []


def fight_slip(battle: Battle, answers: Answers) -> Slip:
    attackers, defenders = listed(answers.get("attackers", "")), listed(answers.get("defenders", ""))
    asked = measured(battle, "close-combat", ["cover", "attacker-cover"])
    for name, units in (("cover", defenders), ("attacker-cover", attackers)):
        is_known = bool(units) and 2 * len(battle.sheltered.intersection(units)) >= len(units)
        asked[name] = replace(asked[name], usual=YES if is_known else NO)
    given = filled_in(asked.values(), answers)

    def assault(given: Answers) -> act.Assault:
        return act.Assault(attackers, defenders, given["cover"] == YES, given["attacker-cover"] == YES)

    def foresee(given: Answers) -> Outlook:
        return outlook(lambda dice: fighting.settle(battle, assault(given), dice).outcome, close_combat.OUTCOMES)

    try:
        seen, lacks = foresee(given), ""
    except Refused as refusal:
        seen, lacks = None, str(refusal) if attackers and defenders else "Tap the units of both sides."
    sides = (
        pick(battle, "attackers", f"Attackers: {battle.side}", fighting.able_to_attack(battle)),
        pick(battle, "defenders", f"Defenders: {battle.enemy}", fighting.able_to_defend(battle)),
    )
    return Slip(
        "Close combat",
        "Count armor that touches an attacking stand, and infantry that attacks from its carrier.",
        "O17",
        questions=(*sides, *with_effects([*asked.values()], given, foresee)),
        action=seen and assault(given),
        lacks=lacks,
        outlook=seen,
    )


def lose_slip(battle: Battle, answers: Answers) -> Slip:
    if not (rout := battle.rout) or not rout.owed:
        raise Refused("No losses are owed.", "O18")
    units, owed = listed(answers.get("units", "")), counted(rout.owed, "unit")
    return Slip(
        f"{rout.loser}: give up {owed}",
        rule="O18",
        questions=(pick(battle, "units", "The loser chooses", [*map(battle.unit, rout.at_risk)]),),
        action=Lose(units) if len(units) == rout.owed else None,
        verb=f"Remove {owed}",
        lacks=f"Choose {owed}.",
    )


def fall_back_slip(battle: Battle, answers: Answers) -> Slip:
    if not (rout := battle.rout):
        raise Refused("Nobody is falling back.", "O18")
    bend, advance = battle.setting.rules.close_combat.bend, " The winners may take the ground." * bool(rout.vacated)
    return Slip(
        f"{rout.loser}: fall back {length(battle, rout.distance)}",
        f"Straight away from the winners, bending up to {bend} degrees.{advance}",
        "OR17",
        questions=(
            pick(battle, "cut-off", "Any that cannot get clear is destroyed", [*map(battle.unit, rout.losers)]),
        ),
        action=act.FallBack(listed(answers.get("cut-off", ""))),
        verb="They have fallen back",
    )

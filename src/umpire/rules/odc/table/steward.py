"""How a battle looks on a phone at a real table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from umpire.core.errors import Refused
from umpire.core.forms import NO, YES, Answers, filled_in, with_effects
from umpire.core.names import counted, quote
from umpire.core.procedure_forms import foresee
from umpire.game.scene import Line, Scene
from umpire.game.slips import Fate, Slip
from umpire.game.table_objectives import holders_said, holders_slip
from umpire.game.table_rules import Steward
from umpire.game.table_time import time_slip
from umpire.ground.measure import hundredths
from umpire.rules.odc.actions import GoFirst
from umpire.rules.odc.battle import events as ev
from umpire.rules.odc.battle.morale import checks_owed, survivors
from umpire.rules.odc.battle.sequence import PHASE_NAMES, question
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show import scene
from umpire.rules.odc.show.words import length, side_number
from umpire.rules.odc.table import actions as act
from umpire.rules.odc.table import attacks, narration, nerve, orders, overview, report
from umpire.rules.odc.table.attacks import PROCEDURES


class BattleSteward(Steward[Battle]):
    def scene(self, view: Battle) -> Scene:
        standing = tuple(tuple(scene.standing_of(view, side)) for side in view.setting.sides)
        return replace(sequence_of_play(view), clock=scene.clock(view), standing=standing)

    def narrate(self, view: Battle, event: ev.Event) -> Line | None:
        return narration.narrate(view, event)

    def moment(self, state: Battle) -> str:
        return f"{state.turn}-{side_number(state, state.side)}-{question(state)}"

    def overview(self, state: Battle, recent: Sequence[Any]) -> Slip:
        return overview.overview(state, recent)

    def slip(self, state: Battle, deed: str, answers: Answers) -> Slip:
        if deed not in _SLIPS:
            raise Refused(f"There is no {quote(deed)} to do here.")
        return _SLIPS[deed](state, answers)

    def fates(self, state: Battle, events: Sequence[Any]) -> list[Fate]:
        return list(report.fates(state, events, lambda unit: state.bearer(unit.id) in state.poses))


def sequence_of_play(battle: Battle) -> Scene:
    if battle.result:
        return Scene("")
    half = (*scene.HALF_TURN, *["morale"] * (battle.setting.options.morale == "on")) if battle.turn else ()
    phases = (
        PHASE_NAMES[phase]
        for phase in dict.fromkeys((*[battle.phase] * (battle.phase not in half), *half))
        if phase in PHASE_NAMES
    )
    return Scene("", side_number(battle, battle.side), PHASE_NAMES.get(battle.phase, ""), tuple(phases))


def _end_slip(battle: Battle, answers: Answers) -> Slip:
    if not overview.asks_for_objectives(battle):
        return Slip("On to the next phase", action=act.Proceed())
    scenario, contested = battle.setting.scenario, hundredths(battle.setting.rules.table.contested)
    text = f"One is taken by a unit inside it, with no enemy within {length(battle, contested)} of its edge."
    slip = holders_slip(scenario, battle.holders, text, "OH8")
    return replace(slip, action=act.Proceed(holders_said(scenario, answers)), verb="End the half-turn")


def first_slip(_: object, answers: Answers) -> Slip:
    return Slip(f"{answers.get('side', '')} first", action=GoFirst(answers.get("side", "")))


def _rally_slip(battle: Battle, answers: Answers) -> Slip:
    if (formation := (battle.side, answers.get("formation", ""))) not in nerve.rallies_due(battle):
        raise Refused("That formation has no rally to try now.", "OR19")
    grade = battle.formations[formation].grade
    return Slip(
        f"Rally {formation[1]}",
        "A rally improves its state by one step.",
        "O22",
        settled=(f"grade {grade}", battle.formations[formation].spirit),
        action=act.Rally(formation[1]),
        outlook=foresee(PROCEDURES["rally"], battle.setting.rules, {"grade": grade}),
    )


def _check_slip(battle: Battle, answers: Answers) -> Slip:
    if (formation := (answers.get("side", ""), answers.get("formation", ""))) not in nerve.checks_due(battle):
        raise Refused("That formation owes no morale check now.", "O22")
    standing, units = battle.formations[formation], survivors(battle, formation)
    is_known = 2 * sum(battle.bearer(unit.id) in battle.sheltered for unit in units) >= len(units)
    defensive = replace(attacks.measured(battle, "morale", ["defensive"])["defensive"], usual=YES if is_known else NO)
    wavering = YES if standing.spirit == "wavering" else NO
    given = {"grade": standing.grade, "wavering": wavering, "defensive": filled_in([defensive], answers)["defensive"]}
    odds = partial(foresee, PROCEDURES["morale"], battle.setting.rules)
    return Slip(
        f"Morale of {formation[1]}",
        f"It owes {counted(len(checks_owed(battle, formation)), 'check')}. The odds are for one.",
        "O22",
        settled=(f"grade {standing.grade}", standing.spirit, f"{counted(len(units), 'unit')} left"),
        questions=with_effects([defensive], given, odds),
        action=act.Check(*formation, given["defensive"] == YES),
        outlook=odds(given),
    )


_SLIPS: dict[str, Callable[[Battle, Answers], Slip]] = {
    "unit": orders.unit_slip,
    "move": orders.march_slip,
    "load": orders.load_slip,
    "unload": orders.unload_slip,
    "stray": orders.stray_slip,
    "leave": orders.leave_slip,
    "fire": attacks.fire_slip,
    "strike": attacks.strike_slip,
    "fight": attacks.fight_slip,
    "lose": attacks.lose_slip,
    "fall-back": attacks.fall_back_slip,
    "rally": _rally_slip,
    "check": _check_slip,
    "end": _end_slip,
    "first": first_slip,
    "time": time_slip,
}

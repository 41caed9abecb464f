"""How a battle looks on a phone at a real table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, cast

from umpire.core.errors import Refused
from umpire.core.forms import YES, Answers
from umpire.core.names import quote
from umpire.game.scene import Line, Scene
from umpire.game.slips import Fate, Slip
from umpire.game.table_objectives import holders_said, holders_slip
from umpire.game.table_rules import Steward
from umpire.game.table_time import time_slip
from umpire.rules.ancients.show import scene
from umpire.rules.ancients.show.words import side_number
from umpire.rules.ancients.table import actions as act
from umpire.rules.ancients.table import attacks, forces, narration, overview, report, river
from umpire.rules.ancients.table.books import Books, Event


class BattleSteward(Steward[Books]):
    def scene(self, view: Books) -> Scene:
        sides = view.setting.scenario.seats if view.combat else ()
        return Scene(
            scene.clock(view),
            None if view.result or not view.combat else side_number(view, view.side),
            overview.phase_name(view),
            scene.phases(view) if view.has_our_rules else (),
            standing=tuple(tuple(scene.standing_of(view, side)) for side in sides),
        )

    def narrate(self, view: Books, event: Event) -> Line | None:
        return narration.narrate(view, event)

    def moment(self, state: Books) -> str:
        return f"{state.turn}-{side_number(state, state.side)}-{state.phase}-{len(state.fought)}"

    def overview(self, state: Books, recent: Sequence[Any]) -> Slip:
        return overview.overview(state, recent)

    def slip(self, state: Books, deed: str, answers: Answers) -> Slip:
        if not (slip := (_SLIPS | _OF_OUR_RULES if state.has_our_rules else _SLIPS).get(deed)):
            raise Refused(f"There is no {quote(deed)} to do here.")
        return slip(state, answers)

    def fates(self, state: Books, events: Sequence[Any]) -> list[Fate]:
        return list(report.fates(state, events))

    def uses_forms(self, state: Books) -> bool:
        return state.has_our_rules


def _end_of_the_half(books: Books, answers: Answers) -> Slip:
    scenario = books.setting.scenario
    if not (overview.ends_the_turn(books) and scenario.objectives):
        return Slip("On to the next half", action=act.Proceed(whole=True))
    text = (
        f"Each belongs to the last side to have had a unit there, with no enemy within {books.rules.table.contested:g}."
    )
    action = act.Proceed(holders_said(scenario, answers), whole=True)
    return replace(holders_slip(scenario, books.holders, text, "ER1"), action=action, verb=f"End turn {books.turn}")


_SLIPS: dict[str, Callable[[Books, Answers], Slip]] = {
    "rules": lambda books, said: Slip("Before play", action=act.FightBy(cast(act.Combat, said.get("combat")))),
    "wave": lambda books, said: books.stage.wave_slip(said),
    "take": lambda books, said: Slip("Taken", action=act.Take(holders_said(books.setting.scenario, said))),
    "lose": lambda books, said: Slip("Lost", action=act.Lose(said.get("unit", ""), said.get("lost") == YES)),
    "wade": river.wade_slip,
    "ford": river.ford_slip,
    "end": lambda books, said: Slip("On with the game", action=act.Proceed()),
    "end-half": _end_of_the_half,
    "time": time_slip,
}
_OF_OUR_RULES: dict[str, Callable[[Books, Answers], Slip]] = {
    "unit": forces.unit_slip,
    "order": attacks.order_slip,
    "shoot": attacks.shoot_slip,
    "fight": attacks.fight_slip,
    "fall-back": lambda books, said: Slip("Falling back", action=act.FallBack(said.get("trapped") == YES)),
}

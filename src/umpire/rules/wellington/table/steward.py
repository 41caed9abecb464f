"""How a battle looks on a phone at a real table."""

from collections.abc import Callable, Sequence
from typing import Any

from umpire.core.errors import Refused
from umpire.core.forms import YES, Answers, listed
from umpire.core.names import quote
from umpire.game.scene import Line, Scene
from umpire.game.slips import Fate, Slip
from umpire.game.table_rules import Steward
from umpire.game.table_time import time_slip
from umpire.rules.wellington.battle.tasks import Retreat
from umpire.rules.wellington.battle.turns import HALF_TURN, PHASE_NAMES
from umpire.rules.wellington.show.words import side_number
from umpire.rules.wellington.table import actions as act
from umpire.rules.wellington.table import attacks, forces, narration, objectives, overview, report, unit_slips
from umpire.rules.wellington.table.books import Books, Event
from umpire.rules.wellington.table.words import standing_of


class BattleSteward(Steward[Books]):
    def scene(self, view: Books) -> Scene:
        return Scene(
            _clock(view),
            None if view.result else side_number(view, view.side),
            PHASE_NAMES.get(view.phase, ""),
            tuple(PHASE_NAMES[phase] for phase in HALF_TURN if view.turn),
            standing=tuple(tuple(standing_of(view, side)) for side in view.setting.sides),
        )

    def narrate(self, view: Books, event: Event) -> Line | None:
        return narration.narrate(view, event)

    def moment(self, state: Books) -> str:
        asked = f"-{task.units[0]}-{task.hexes}" if isinstance(task := state.question, Retreat) else ""
        return f"{state.turn}-{side_number(state, state.mover)}-{state.phase}{asked}"

    def overview(self, state: Books, recent: Sequence[Any]) -> Slip:
        return overview.overview(state)

    def slip(self, state: Books, deed: str, answers: Answers) -> Slip:
        if deed not in _SLIPS:
            raise Refused(f"There is no {quote(deed)} to do here.")
        return _SLIPS[deed](state, answers)

    def fates(self, state: Books, events: Sequence[Any]) -> list[Fate]:
        return list(report.fates(state, events))


def _clock(books: Books) -> str:
    if not books.turn:
        return f"Before play, {books.setting.time_of(1)}"
    return f"Turn {books.turn} of {books.setting.scenario.turns}, {books.setting.time_of(books.turn)}"


def _commit(books: Books, said: Answers) -> Slip:
    brigades = tuple(books.unit(unit).brigade.name for unit in listed(said.get("of", "")))
    return Slip("Brigades", action=act.Commit(brigades, said.get("active") == YES))


_SLIPS: dict[str, Callable[[Books, Answers], Slip]] = {
    "units": forces.all_units_slip,
    "brigade": forces.brigade_slip,
    "aim": forces.aim_slip,
    "stack": unit_slips.stack_slip,
    "eliminate": unit_slips.eliminate_slip,
    "retreat": unit_slips.retreat_slip,
    "announce": attacks.announce_slip,
    "attack": attacks.attack_slip,
    "fire": attacks.fire_slip,
    "check": attacks.check_slip,
    "commit": _commit,
    "reserve": lambda books, said: Slip("Reserves", action=act.Reserve(said.get("unit", ""))),
    "rally": lambda books, said: Slip("Rally", action=act.Rally(listed(said.get("units", "")))),
    "end-charge": lambda books, said: Slip("Ending the charge", action=act.EndCharge(said.get("unit", ""))),
    "take": objectives.take_slip,
    "end": lambda books, said: Slip("On with the game", action=act.Proceed()),
    "skip": lambda books, said: Slip("On with the game", action=act.Proceed(whole=True)),
    "end-half": objectives.end_of_the_half_slip,
    "time": time_slip,
}

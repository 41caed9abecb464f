"""Which slip each button opens, and the clock, the standing and the log."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, cast

from umpire.core.errors import Refused
from umpire.core.forms import YES, Answers
from umpire.core.names import counted, quote
from umpire.game.scene import Line, Scene
from umpire.game.slips import Fate, Slip
from umpire.game.table_rules import Steward
from umpire.game.table_time import time_slip
from umpire.rules.asl.features import PHASES, Phase
from umpire.rules.asl.show import attacks, forces, hexes, overview, painting, reminders
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table import standing
from umpire.rules.asl.table.books import Books
from umpire.rules.asl.table.events import Claimed, Ended, Event, Told
from umpire.rules.asl.table.sequence import phase_name
from umpire.rules.asl.table.units import OUT, Unit


class CardSteward(Steward[Books]):
    def scene(self, view: Books) -> Scene:
        return Scene(
            self.clock(view),
            None if view.result or view.is_setting_up else view.number_of(view.side),
            phase_name(view.phase),
            () if view.is_setting_up else tuple(map(phase_name, PHASES)),
            standing=tuple(tuple(_standing(view, side)) for side in view.scenario.seats),
        )

    def clock(self, view: Books) -> str:
        return (
            f"Set-up, for {view.scenario.turns} turns"
            if view.is_setting_up
            else f"Turn {view.turn} of {view.scenario.turns}"
        )

    def narrate(self, view: Books, event: Event) -> Line | None:
        if isinstance(event, Ended):
            return Line(f"{event.result.level} for {event.result.winner}. {event.result.reason}", tone="heading")
        if isinstance(event, Told):
            return Line(event.text, view.number_of(event.side) if event.side else None, event.tone, event.steps)
        return None

    def is_silent(self, event: Event) -> bool:
        return not isinstance(event, Told | Ended)

    def moment(self, state: Books) -> str:
        return f"{state.turn}-{state.number_of(state.side)}-{state.phase}"

    def prospect(self, state: Books) -> str:
        return "" if state.is_setting_up else standing.prospect(state)[1]

    def overview(self, state: Books, recent: Sequence[Any]) -> Slip:
        return overview.overview(state)

    def slip(self, state: Books, deed: str, answers: Answers) -> Slip:
        if deed not in _SLIPS:
            raise Refused(f"There is no {quote(deed)} to do here.")
        return _SLIPS[deed](state, answers)

    def fates(self, state: Books, events: Sequence[Any]) -> list[Fate]:
        units = (unit for unit in state.units.values() if unit.fate != "removed" and unit.kind != "sniper")
        return [Fate(u.side, u.group, u.id, u.title, _fate(u), is_lost=u.fate in OUT) for u in units]


def _fate(unit: Unit) -> str:
    if not unit.is_in_play:
        return "has not come on" if unit.fate == "waiting" else unit.fate
    return ", ".join([f"in {unit.at}" if unit.at else "in play", *(m for m in unit.marks if m != "tried smoke")])


def _standing(books: Books, side: str) -> Iterator[str]:
    terms, is_attacker = books.scenario.victory, side == standing.sides(books)[0]
    if is_attacker:
        yield from (condition.standing for condition in standing.conditions(books))
    points = counted(standing.casualty_points(books, side), "casualty point")
    yield f"{points}; {terms.loses_at} win at once" if terms.loses_at and not is_attacker else points
    if is_attacker:
        yield from standing.working(books)
    elr = books.scenario.side(side).elr
    yield f"{'' if elr is None else f'ELR {elr}, '}SAN {books.ledgers[side].san}"


def _claim(books: Books, answers: Answers) -> Slip:
    return Slip("Victory", action=Claimed(cast(int, answers.get("number")), answers.get("met") == YES))


_SLIPS: dict[str, Callable[[Books, Answers], Slip]] = {
    "card": lambda books, said: reminders.card(books),
    "tap": hexes.tapped,
    "hex": hexes.hex_slip,
    "boards": painting.boards_slip,
    "paint": painting.paint_slip,
    "mark": painting.mark_slip,
    "hold": painting.hold_slip,
    "counts": painting.counts_slip,
    "unit": forces.unit_slip,
    "become": forces.become_slip,
    "add": forces.add_slip,
    "place": forces.place_slip,
    "pick": forces.pick_slip,
    "move": forces.move_slip,
    "lift": lambda books, said: Slip("Off the map", action=act.Put((said.get("unit", ""),))),
    "bring-on": lambda books, said: Slip("Reinforcements", action=act.BringOn(said.get("group", ""))),
    "enter": lambda books, said: Slip(f"Into {said.get('hex', '')}", action=act.Enter(said.get("hex", ""))),
    "fire": attacks.fire_slip,
    "raid": attacks.raid_slip,
    "mortar": attacks.mortar_slip,
    "check": attacks.check_slip,
    "claim": _claim,
    "end": lambda books, said: Slip("On with the game", action=act.Proceed(cast(Phase | None, said.get("to")))),
    "time": time_slip,
}

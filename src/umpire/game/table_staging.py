"""A staged scenario at a real table: what goes where, who comes on, and what holds them back. It knows no combat."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from umpire.core.errors import Refused
from umpire.core.forms import Answers, Choice, Question, listed
from umpire.core.names import counted, listing, quote
from umpire.game import slips
from umpire.game.action_parts import UnitId, check_each_once
from umpire.game.scenario import MOST_UNITS
from umpire.game.slips import Deed, Slip
from umpire.game.timetable import RULE, Group, Timetable


@dataclass(frozen=True, slots=True)
class BringOn:
    """The players' choice of a wave. It is both the action and its event."""

    formation: str
    units: Annotated[tuple[UnitId, ...], Field(max_length=MOST_UNITS)]
    kind: Literal["bring-on"] = "bring-on"


@dataclass(frozen=True)
class Stage:
    """One side's `groups` on a turn. Turn 0 is the set-up. `type_of` names a unit's type, given its id."""

    groups: Sequence[Group]
    timetable: Timetable
    turn: int
    type_of: Callable[[str], str]
    lost: Collection[str]

    @property
    def choosing(self) -> list[Group]:
        """Those with more units waiting than places for them."""
        return [g for g in self.groups if len(self.timetable.waiting(g)) > self.timetable.places_open(g)]

    @property
    def coming_anyway(self) -> list[str]:
        return [unit for group in self.groups if group not in self.choosing for unit in self.timetable.waiting(group)]

    def wave_deed(self, group: Group) -> Deed:
        label = f"Choose {counted(self.timetable.places_open(group), 'unit')} of {group.formation.name}"
        return Deed(label, {"deed": "wave", "formation": group.formation.name})

    def wave_slip(self, answers: Answers) -> Slip:
        group, picked = self._choosing(answers.get("formation", "")), listed(answers.get("units", ""))
        places, name = self.timetable.places_open(group), group.formation.name
        waiting = tuple(Choice(unit, f"{self.type_of(unit)} {unit}") for unit in self.timetable.waiting(group))
        slip = Slip(f"{name}: which {places} come on?", questions=(Question("units", "Waiting", "several", waiting),))
        if short := places - len(picked):
            return replace(slip, lacks=f"Choose {short} more." if short > 0 else f"That is {-short} too many.")
        return replace(slip, action=BringOn(name, picked), verb="Bring them on")

    def check(self, wave: BringOn) -> None:
        group = self._choosing(wave.formation)
        check_each_once(wave.units)
        if strays := [unit for unit in wave.units if unit not in self.timetable.waiting(group)]:
            raise Refused(f"{quote(strays[0])} is not waiting to come on with {wave.formation}.", RULE)
        if len(wave.units) != (places := self.timetable.places_open(group)):
            raise Refused(f"{wave.formation} brings on {counted(places, 'unit')} now, not {len(wave.units)}.", RULE)

    def _choosing(self, formation: str) -> Group:
        if group := next((group for group in self.choosing if group.formation.name == formation), None):
            return group
        raise Refused(f"{quote(formation)} has no units to choose now.", RULE)

    def _newcomers(self, group: Group) -> list[str]:
        return [unit.id for unit in group.units if self.timetable.entered.get(unit.id) == self.turn]

    def reminders(self) -> Iterator[slips.Group]:
        """Who is put on the table now, and where; and what holds each formation back in this turn."""
        for group in self.groups:
            name, new = group.formation.name, self._newcomers(group)
            limits = " ".join(group.formation.restrictions(self.turn, self.turn if new else -1))
            if new:
                title = f"{name} {'comes on' if self.turn else 'sets up'}{self._place(group)}"
                yield slips.Group(title, note=f"{self._in_brief(new)}. {limits}".strip(), is_due=True)
            elif limits and any(u.id in self.timetable.entered and u.id not in self.lost for u in group.units):
                yield slips.Group(name, note=limits, is_due=True)

    def _place(self, group: Group) -> str:
        if zone := self.timetable.zones.get(group.key):
            return f": {zone}"
        return " as on the map" if any(troops.at for troops in group.formation.units) else ""

    def _in_brief(self, units: Sequence[str]) -> str:
        """`Infantry R1 and R2; Archers R3`: the ids are for labeling the miniatures."""
        types = dict.fromkeys(map(self.type_of, units))
        return "; ".join(f"{name} {listing(unit for unit in units if self.type_of(unit) == name)}" for name in types)

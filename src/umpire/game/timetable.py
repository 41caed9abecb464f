"""Who comes on when, in a staged scenario. It knows no rule of combat, and measures nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Literal

from umpire.core.charts import Row
from umpire.core.dice import Dice
from umpire.core.names import counted, listing
from umpire.core.rulings import Step
from umpire.game.staging import Formation, Scenario, Troops, die_row

RULE = "Arrivals"
"""The ruleset's manual has a rule by this name."""


@dataclass(frozen=True, slots=True)
class Enlisted:
    id: str
    troops: Troops


@dataclass(frozen=True, eq=False)
class Group:
    """A formation, with an id for each of its units."""

    side: str
    formation: Formation
    units: tuple[Enlisted, ...]

    @property
    def key(self) -> tuple[str, str]:
        return self.side, self.formation.name


def initials(scenario: Scenario) -> dict[str, str]:
    """Ids start with the side's initial; or with A and B, if those would not tell the sides apart."""
    letters = [side[0].upper() for side in scenario.seats]
    are_fit = len({*letters}) == 2 and all("A" <= letter <= "Z" and len(letter) == 1 for letter in letters)
    return dict(zip(scenario.seats, letters if are_fit else "AB", strict=True))


def groups_of(scenario: Scenario) -> Iterator[Group]:
    for side in scenario.sides:
        letter, numbers = initials(scenario)[side.name], count(1)
        for formation in side.formations:
            lines = (troops for troops in formation.units for _ in range(troops.count))
            yield Group(side.name, formation, tuple(Enlisted(f"{letter}{next(numbers)}", troops) for troops in lines))


@dataclass(frozen=True, slots=True)
class Scheduled:
    """A formation's turn of arrival is rolled before play."""

    side: str
    formation: str
    turn: int
    steps: tuple[Step, ...]
    kind: Literal["scheduled"] = "scheduled"

    def __str__(self) -> str:
        return f"{self.formation} will arrive on turn {self.turn}."


@dataclass(frozen=True, slots=True)
class Called:
    """So many more of a formation's units are to come on; or none, if it is delayed. `types` are rolled, by unit."""

    side: str
    formation: str
    turn: int
    count: int
    zone: str = ""
    types: Mapping[str, str] = field(default_factory=dict)
    steps: tuple[Step, ...] = ()
    kind: Literal["called"] = "called"

    def __str__(self) -> str:
        if not self.count:
            return f"{self.formation} is delayed."
        units = listing(f"{name} {unit}" for unit, name in self.types.items()) or counted(self.count, "unit")
        where = f" ({self.zone})" if self.zone else ""
        return f"{self.formation}: {units} to {'come on' if self.turn else 'set up'}{where}."


@dataclass(frozen=True)
class Timetable:
    """Formations are keyed by side and name. `entered` has the turn on which each unit came on: 0 for the set-up."""

    scheduled: Mapping[tuple[str, str], int] = field(default_factory=dict)
    began: Mapping[tuple[str, str], int] = field(default_factory=dict)
    called: Mapping[tuple[str, str], int] = field(default_factory=dict)
    zones: Mapping[tuple[str, str], str] = field(default_factory=dict)
    types: Mapping[str, str] = field(default_factory=dict)
    entered: Mapping[str, int] = field(default_factory=dict)

    def after(self, event: Scheduled | Called) -> "Timetable":
        group = event.side, event.formation
        if isinstance(event, Scheduled):
            return replace(self, scheduled={**self.scheduled, group: event.turn})
        if not event.count:
            return self
        return replace(
            self,
            began={group: event.turn, **self.began},
            called={**self.called, group: self.called.get(group, 0) + event.count},
            zones={**self.zones, group: event.zone},
            types={**self.types, **event.types},
        )

    def with_entry(self, unit: str, turn: int) -> "Timetable":
        return replace(self, entered={**self.entered, unit: turn})

    def places_open(self, group: Group) -> int:
        """How many more of its units are to come on now."""
        return max(self.called.get(group.key, 0) - sum(unit.id in self.entered for unit in group.units), 0)

    def waiting(self, group: Group) -> list[str]:
        """The units that the player may choose among, to fill those places."""
        units = group.units if self.places_open(group) else ()
        return [u.id for u in units if u.id not in self.entered and (u.id in self.types or not u.troops.type_by_die)]

    def first_turn(self, group: Group) -> int:
        """The turn on which it came, or else the earliest on which it may."""
        due = group.formation.arrives
        return self.began.get(group.key, self.scheduled.get(group.key, due.turn) if due else 0)

    def prospect(self, group: Group, turn: int) -> str:
        """What is still to come of it after this turn's call, if anything is."""
        due, left = group.formation.arrives, len(group.units) - self.called.get(group.key, 0)
        if not (due and left):
            return ""
        if group.key in self.began:
            return f"{counted(left, 'unit')} still to come"
        if due.turn_by_die and group.key not in self.scheduled:
            return "its turn is still to be rolled"
        return (
            f"on {due.roll}+ from turn {max(self.first_turn(group), turn)}"
            if due.roll
            else f"on turn {self.first_turn(group)}"
        )


def schedule(groups: Sequence[Group], dice: Dice) -> Iterator[Scheduled]:
    """Before play."""
    for group in groups:
        if (due := group.formation.arrives) and due.turn_by_die:
            turn = _roll(dice, group, "Turn of arrival", due.turn_by_die, "turn {}")
            yield Scheduled(*group.key, int(turn.split()[-1]), dice.take_steps())


def call(timetable: Timetable, groups: Sequence[Group], turn: int, dice: Dice) -> Iterator[Called]:
    """The units of these formations that are due on this turn. Turn 0 is the set-up."""
    for group in groups:
        due, size = group.formation.arrives, _wave(timetable, group, turn)
        if size and due and due.roll and group.key not in timetable.began:
            dice.concerning(group.formation.name)
            row = Row.of(group.formation.name, "delayed", (due.roll, "arrives"), sides=due.die)
            if dice.roll_on(row, what="Arrival", rule=RULE) == "delayed":
                yield Called(*group.key, turn, 0, steps=dice.take_steps())
                continue
        if size:
            yield _called(timetable, group, turn, size, dice)


def _wave(timetable: Timetable, group: Group, turn: int) -> int:
    """Whatever should have come by now and has not, so that a clock that is put right by hand loses nobody."""
    due, first = group.formation.arrives, timetable.first_turn(group)
    if turn < first:
        return 0
    waves = due.sizes(len(group.units)) if due else [len(group.units)]
    waited = turn - first if group.key in timetable.began or not (due and due.roll) else 0
    return max(sum(waves[: waited + 1]) - timetable.called.get(group.key, 0), 0)


def _called(timetable: Timetable, group: Group, turn: int, size: int, dice: Dice) -> Called:
    formation = group.formation
    unrolled = [unit for unit in group.units if unit.troops.type_by_die and unit.id not in timetable.types]
    types = {unit.id: _roll(dice, group, "Type of unit", unit.troops.type_by_die) for unit in unrolled[:size]}
    zone = _roll(dice, group, "Place", formation.zone_by_die) if formation.zone_by_die else formation.zone or ""
    return Called(*group.key, turn, size, zone, types, dice.take_steps())


def _roll(dice: Dice, group: Group, what: str, faces: Sequence[object], words: str = "{}") -> str:
    dice.concerning(group.formation.name)
    return dice.roll_on(die_row(group.formation.name, faces, words), what=what, rule=RULE)

"""T1-T5: the Treaty of Danzig rules, for Czechoslovakia from 1938 on."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal

from umpire.core.errors import Misplaced, Refused
from umpire.core.placeholders import signed
from umpire.rules.asl.dates import day_of
from umpire.rules.asl.rules import Nation, Nationality, Rules

FIRST_YEAR = 1938
WAR = date(1939, 9, 1)
RUSSIAN_RULES = date(1940, 1, 1)

Region = Literal["sudetenland", "slovakia", "elsewhere"]
Topic = Literal["general", "rally", "fire", "movement", "rout", "advance"]


@dataclass(frozen=True, slots=True)
class Army:
    """A nation's troops. With a `day`, they fight under the Treaty of Danzig rules on that day."""

    nation: Nation
    day: date | None = None

    @property
    def plays_as(self) -> Nationality:
        if self.nation != "czech":
            return self.nation
        if not self.day:
            raise Refused("The Czechs' rules change with the date. Give one, from 1938 on.", "T3")
        return "axis-minor" if self.day < RUSSIAN_RULES else "russian"

    @property
    def is_early_czech(self) -> bool:
        return self.nation == "czech" and self.plays_as == "axis-minor"

    @property
    def is_early_german(self) -> bool:
        return self.nation == "german" and self.is_in_1938

    @property
    def is_in_1938(self) -> bool:
        return self.day is not None and self.day.year == FIRST_YEAR


@dataclass(frozen=True, slots=True)
class Provision:
    """Something that applies to an army. Its `topic` is when a player needs to think of it."""

    rule: str
    text: str
    topic: Topic = "general"


def treaty_day(typed: str) -> date:
    if (day := day_of(typed)).year < FIRST_YEAR:
        raise Misplaced(f"The Treaty of Danzig rules begin in {FIRST_YEAR}, and the date is in {day.year}.", "date")
    if "".join(filter(str.isalnum, typed)) == str(WAR.year):
        raise Misplaced("The rules change in September 1939, so give the month too.", "date")
    return day


def provisions(army: Army, region: Region, rules: Rules, air_number: int | None = None) -> Iterator[Provision]:
    """`air_number` is the one that the players have read from their own copy."""
    yield Provision("T1", f"Prisoners and civilians can both be interrogated.{_welcome(army, region)}", "rout")
    if army.is_in_1938 and army.nation in ("czech", "german"):
        yield _air_support(army, rules, air_number)
    if army.nation == "czech":
        yield from _for_early_czechs(rules) if army.is_early_czech else _for_late_czechs()
    if army.nation == "russian" and army.day and army.day < RUSSIAN_RULES:
        yield Provision("T3", "Russians and Czechs are allied troops.")
    if army.is_early_german:
        yield Provision("T5", f"Heat of Battle is at {signed(rules.danzig.german_heat)}.", "fire")
        yield Provision("T5", "Leader Creation has no national modifier.")
    if army.nation == "german" and army.day and army.day < WAR:
        yield Provision("T5", "The movement allowances of armor count as red.", "movement")


def _welcome(army: Army, region: Region) -> str:
    if army.nation == "german":
        return f" The country is {'hostile' if region == 'elsewhere' else 'neutral'}."
    return " The country is friendly." if army.nation == "czech" else ""


def _air_support(army: Army, rules: Rules, number: int | None) -> Provision:
    exponent = rules.danzig.czech_air if army.nation == "czech" else rules.danzig.german_air
    asked = "" if number else " Its main number is illegible in our copy: take it from yours."
    named = f"is {number}, with" if number else "has"
    return Provision("T2", f"Air support {named} the exponent {exponent}.{asked} Fighter-bombers are the 1939 type.")


def _for_early_czechs(rules: Rules) -> Iterator[Provision]:
    surrender = rules.heat_of_battle.minors_surrender_from
    heat = f"Heat of Battle is at {signed(rules.danzig.czech_heat)}; all but elite units surrender from {surrender}."
    yield Provision("T3", "Axis Minor rules apply, but for these. Czechs and Russians are allied troops.")
    yield Provision("T3", "Multi-man units keep their morale when broken.", "rally")
    yield Provision("T3", "Elite and first-line units take a PAATC; 3-4-7s and conscripts take a 1PAATC.", "advance")
    yield Provision("T3", "Elite and first-line units may try to escape.", "rout")
    yield Provision("T3", heat, "fire")
    yield Provision("T3", "To-hit numbers are black.", "fire")


def _for_late_czechs() -> Iterator[Provision]:
    yield Provision("T4", "Russian rules apply, with no commissars.")
    yield Provision("T4", "There is no human wave.", "movement")

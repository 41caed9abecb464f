"""The Treaty of Danzig rules, and the checks that they or the night change."""

from typing import Any, get_args

from pydantic import Field, model_validator

from umpire.core.charts import Modifier
from umpire.core.dice import Dice
from umpire.core.forms import Answers, Choice, in_words
from umpire.core.models import Model
from umpire.core.procedures import Procedure, Wording
from umpire.rules.asl import checks, danzig
from umpire.rules.asl.checks import Quality, Troops
from umpire.rules.asl.danzig import Army, Region
from umpire.rules.asl.dates import Dated
from umpire.rules.asl.procedures.firing import LEADERS
from umpire.rules.asl.rules import Leader, Nation, Nationality, Rules, with_nation_respelled

PERIODS = (
    Choice("1938", "1938"),
    Choice("1939-01", "Jan-Aug 1939"),
    Choice("1939-09", "Sep-Dec 1939"),
    Choice("1940", "1940 on"),
)
QUALITIES = tuple(Choice(word, word if word[0].isdigit() else in_words(word)) for word in get_args(Quality))
LEADERSHIP = {"kind": "one", "label": "Leadership", "choices": LEADERS[1:]}


class _OfAnArmy(Model):
    nation: Nation = Field(description="Australians are british, and Vichy troops french.")
    date: Dated | None = Field(None, description="With one, the Treaty of Danzig rules apply. Such as 1938-09-24.")

    @model_validator(mode="before")
    @classmethod
    def _by_any_name(cls, typed: Any) -> Any:
        return with_nation_respelled(typed)

    @property
    def army(self) -> Army:
        return Army(self.nation, danzig.treaty_day(self.date) if self.date else None)


def _dated(said: Answers) -> dict[str, Any] | None:
    """The Czechs always have a date. The Germans may, and for the others it changes nothing."""
    if said.get("nation") == "czech":
        return {"usual": PERIODS[0].value}
    return {"choices": (Choice("", "Not in use"), *PERIODS)} if said.get("nation") == "german" else None


_ARMY: Wording = {
    "nation": {},
    "date": {"kind": "one", "label": "Treaty of Danzig", "choices": PERIODS, "adapts": _dated},
}
_NOT_CZECH = {"choices": tuple(choice for choice in QUALITIES if choice.value != "3-4-7")}
_QUALITY = {"choices": QUALITIES, "adapts": lambda said: {} if said.get("nation") == "czech" else _NOT_CZECH}


class DanzigInputs(_OfAnArmy):
    date: Dated = Field(description="Such as 1938-09-24, or 'September 1938'.")
    place: Region = Field("elsewhere", description="Where in Czechoslovakia.")
    air_support: int | None = Field(None, ge=0, le=12, description="The main number for 1938, from your copy.")


def _danzig(inputs: DanzigInputs, rules: Rules, dice: Dice) -> str:
    for each in danzig.provisions(inputs.army, inputs.place, rules, inputs.air_support):
        dice.note(each.text, what="Always" if each.topic == "general" else in_words(each.topic), rule=each.rule)
    return f"{inputs.army.plays_as}-rules"


def _danzig_wording(rules: Rules) -> Wording:
    return {
        "nation": {"choices": tuple(Choice(word, word.title()) for word in ("czech", "german", "russian"))},
        "date": {"kind": "one", "choices": PERIODS, "usual": PERIODS[0].value},
        "place": {"modifier": False},
        "air-support": {
            "label": "Air support number, from your copy",
            "adapts": lambda said: {} if "1938" in said.get("date", "") and said.get("nation") != "russian" else None,
        },
    }


class HeatInputs(_OfAnArmy):
    quality: Quality = Field("first-line", description="The unit's class.")
    broken: bool = Field(False, description="The unit is broken.")
    inexperienced: bool = Field(False, description="The unit is inexperienced.")
    no_quarter: bool = Field(False, description="No Quarter is in effect.")


def _heat(inputs: HeatInputs, rules: Rules, dice: Dice) -> str:
    troops = Troops(inputs.army, inputs.quality, broken=inputs.broken, inexperienced=inputs.inexperienced)
    return checks.heat_of_battle(troops, rules, dice, no_quarter=inputs.no_quarter)


def _morale() -> Any:
    return Field(7, ge=2, le=11, description="The unit's morale.")


class LeaderInputs(_OfAnArmy):
    morale: int = _morale()
    broken: bool = Field(False, description="The unit is broken.")
    against_armor: bool = Field(False, description="It fought an armored vehicle.")


def _leader(inputs: LeaderInputs, rules: Rules, dice: Dice) -> str:
    troops = Troops(inputs.army, morale=inputs.morale, broken=inputs.broken)
    return checks.leader_creation(troops, rules, dice, against_armor=inputs.against_armor)


def _leadership(whose: str) -> Any:
    return Field(0, ge=-5, le=5, description=f"The modifier of a leader with {whose}.")


class PaatcInputs(_OfAnArmy):
    quality: Quality = Field("first-line", description="The unit's class, which decides the check for early Czechs.")
    morale: int = _morale()
    leader: int = _leadership("the unit")
    harder: bool = Field(False, description="Your rulebook gives the unit a 1PAATC.")


def _paatc(inputs: PaatcInputs, rules: Rules, dice: Dice) -> str:
    troops = Troops(inputs.army, inputs.quality, inputs.morale)
    return checks.paatc(troops, inputs.leader, dice, is_1paatc=inputs.harder)


def _state(whose: str, state: str) -> Any:
    return Field(False, description=f"The {whose} is {state}.")


class AmbushInputs(Model):
    attacker_leader: int = _leadership("the attacker")
    attacker_stealthy: bool = _state("attacker", "stealthy")
    attacker_concealed: bool = _state("attacker", "concealed")
    attacker_lax: bool = _state("attacker", "lax")
    attacker_cx: bool = _state("attacker", "CX")
    attacker_broken: bool = _state("attacker", "broken")
    attacker_pinned: bool = _state("attacker", "pinned")
    defender_leader: int = _leadership("the defender")
    defender_stealthy: bool = _state("defender", "stealthy")
    defender_concealed: bool = _state("defender", "concealed")
    defender_lax: bool = _state("defender", "lax")
    defender_cx: bool = _state("defender", "CX")
    defender_broken: bool = _state("defender", "broken")
    defender_pinned: bool = _state("defender", "pinned")

    def modifiers(self, who: str, rules: Rules) -> tuple[Modifier, ...]:
        states = [state for state in checks.STATES if getattr(self, f"{who}_{state}")]
        return checks.stealth(states, getattr(self, f"{who}_leader"), rules)


def _ambush(inputs: AmbushInputs, rules: Rules, dice: Dice) -> str:
    return checks.ambush(inputs.modifiers("attacker", rules), inputs.modifiers("defender", rules), rules, dice)


def _ambush_wording(rules: Rules) -> Wording:
    worded: dict[str, dict[str, Any]] = {}
    for who in "attacker", "defender":
        worded[f"{who}-leader"] = LEADERSHIP | {"label": f"The {who}'s leadership"}
        for state in checks.STATES:
            label = f"{who.title()} {'CX' if state == 'cx' else state}"
            worded[f"{who}-{state}"] = {"label": label, "note": f"{getattr(rules.ambush, state):+d}", "modifier": False}
    return worded


class RecoveryInputs(Model):
    cx: bool = Field(False, description="The unit is CX.")
    daylight: bool = Field(False, description="Night Lite is off.")


def _recovery(inputs: RecoveryInputs, rules: Rules, dice: Dice) -> str:
    return checks.recovery(rules, dice, cx=inputs.cx, night_lite=not inputs.daylight)


_PLAYS_AS = tuple(f"{nationality}-rules" for nationality in get_args(Nationality))
_PAATC_WORDING: Wording = {
    **_ARMY,
    "quality": _QUALITY,
    "morale": {},
    "leader": LEADERSHIP,
    "harder": {"label": "1PAATC"},
}

DANZIG = Procedure("danzig", "Treaty of Danzig", DanzigInputs, _PLAYS_AS, _danzig, _danzig_wording)
HEAT = Procedure(
    "heat-of-battle",
    "Heat of Battle",
    HeatInputs,
    checks.HEAT,
    _heat,
    lambda rules: {**_ARMY, "quality": _QUALITY, "no-quarter": {"label": "No Quarter"}},
)
LEADER = Procedure("leader-creation", "Leader Creation", LeaderInputs, get_args(Leader), _leader, lambda rules: _ARMY)
PAATC = Procedure("paatc", "PAATC", PaatcInputs, (checks.PASSES, checks.FAILS), _paatc, lambda rules: _PAATC_WORDING)
AMBUSH = Procedure("ambush", "Ambush", AmbushInputs, checks.AMBUSHES, _ambush, _ambush_wording)
RECOVERY = Procedure(
    "recovery",
    "Recovery",
    RecoveryInputs,
    (checks.RECOVERED, checks.NOT_FOUND),
    _recovery,
    lambda rules: {"cx": {"label": "CX"}, "daylight": {"label": "No Night Lite"}},
)
SNIPER = Procedure[Model, Rules](
    "sniper", "Sniper", Model, checks.SNIPES, lambda _, rules, dice: checks.sniper(rules, dice)
)

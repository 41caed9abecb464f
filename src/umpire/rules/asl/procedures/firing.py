"""`asl.fire` and `asl.mortar`."""

from fractions import Fraction

from pydantic import Field

from umpire.core.dice import Dice
from umpire.core.forms import Choice
from umpire.core.models import Model
from umpire.core.placeholders import signed
from umpire.core.procedures import Procedure, Wording
from umpire.rules.asl import fire, mortar
from umpire.rules.asl.fire import Shot
from umpire.rules.asl.night import View
from umpire.rules.asl.rules import MortarRule, Round, Rules

MOST_FIREPOWER = 200
LEADERS = Choice("", "None"), *(Choice(str(n), signed(n) if n else "0") for n in (1, 0, -1, -2, -3))


class FireInputs(Model):
    firepower: float = Field(gt=0, le=MOST_FIREPOWER, description="Before any doubling or halving.")
    range: int = Field(ge=1, le=400, description="In hexes.")
    normal_range: int = Field(6, ge=1, le=40, description="The firer's.")
    cover: int = Field(0, ge=-10, le=10, description="The terrain's modifier: woods 1, wooden building 2, stone 3.")
    leader: int | None = Field(None, ge=-5, le=5, description="His modifier, if one directs.")
    modifier: int = Field(0, ge=-10, le=10, description="Any others, such as for movement or smoke.")
    gunflash: bool = Field(False, description="The target's hex has a gunflash.")
    lit: bool = Field(False, description="The target is in or beside a blaze.")
    concealed: bool = Field(False, description="The target is concealed, or this is area fire.")
    pinned: bool = Field(False, description="The firer is pinned.")
    advancing: bool = Field(False, description="This is Advancing Fire.")
    inexperienced: bool = Field(False, description="The firer cowers by two columns.")
    steady: bool = Field(False, description="The firer never cowers: British elite and first line, and Finns.")
    daylight: bool = Field(False, description="Night Lite is off.")

    @property
    def shot(self) -> Shot:
        view, firepower = View(self.range, self.lit, self.gunflash), Fraction(str(self.firepower))
        modifiers = self.cover, self.leader, self.modifier
        states = self.concealed, self.pinned, self.advancing, self.inexperienced, self.steady
        return Shot(firepower, view, self.normal_range, *modifiers, *states, night_lite=not self.daylight)


def _fire_wording(rules: Rules) -> Wording:
    covers = {"Open": 0, "Woods": rules.cover.woods, "Wooden": rules.cover.wooden, "Stone": rules.cover.stone}
    return {
        "firepower": {"kind": "number", "usual": "4", "least": 1, "most": MOST_FIREPOWER},
        "range": {"usual": "2"},
        "normal-range": {},
        "cover": {"kind": "one", "choices": tuple(Choice(str(n), name, signed(n)) for name, n in covers.items())},
        "leader": {"kind": "one", "label": "Directed by", "choices": LEADERS},
        "modifier": {"label": "Other modifiers"},
        "concealed": {"label": "Concealed or area"},
        "inexperienced": {"label": "Inexp."},
        "advancing": {"label": "Advancing Fire"},
        "steady": {"label": "Never cowers"},
        "daylight": {"label": "No Night Lite"},
    }


FIRE = Procedure[FireInputs, Rules](
    "fire",
    "Infantry fire",
    FireInputs,
    fire.OUTCOMES,
    lambda inputs, rules, dice: fire.fire(inputs.shot, rules, dice),
    _fire_wording,
    lambda inputs, rules: [f"Firepower {fire.working(inputs.shot, rules)}."],
)


class MortarInputs(Model):
    round: Round = Field("smoke", description="What it tries to fire.")
    rule: MortarRule | None = Field(None, description="Unless given: as the option 'mortar' says.")
    elite: bool = Field(False, description="The force is elite.")
    number: int | None = Field(None, ge=2, le=12, description="If a scenario card gives this try a better one.")

    def tried(self, rules: Rules) -> mortar.Try:
        return mortar.Try(self.round, self.rule or rules.options.mortar, self.elite, self.number)


def _mortar(inputs: MortarInputs, rules: Rules, dice: Dice) -> str:
    return mortar.shell(inputs.tried(rules), rules, dice)


def _mortar_wording(rules: Rules) -> Wording:
    return {
        "round": {"choices": (Choice("smoke", "Smoke"), Choice("he", "HE")), "modifier": False},
        "rule": {"usual": rules.options.mortar},
        "elite": {"label": "Elite force"},
        "number": None,
    }


MORTAR = Procedure[MortarInputs, Rules](
    "mortar",
    "2-inch mortar",
    MortarInputs,
    mortar.OUTCOMES,
    _mortar,
    _mortar_wording,
    lambda inputs, rules: list(mortar.compared(inputs.tried(rules), rules)),
)

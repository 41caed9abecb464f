"""A fencing bout: the smallest game that is unlike One Day Campaigns in every way that the core must allow.

It has no map. Both seats choose at once and in secret. An attack stops halfway for the defender's choice. Its
scenario changes a chart.
"""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from umpire.core.charts import Row
from umpire.core.errors import Refused
from umpire.core.models import Model
from umpire.core.procedures import BaseRules, Procedure, Rulebook
from umpire.core.rulings import Step
from umpire.game.ruleset import ASK, Presenter, Ruleset, StandingOrder
from umpire.game.scenario import Scenario
from umpire.game.scene import Line, Offer, Preview, Prompt, Scene
from umpire.game.victory import Result, Tally

LINES = ("high", "low")
HIDDEN = "hidden"


class Options(Model):
    parries: Literal["one", "two"] = "one"


class Rules(BaseRules):
    options: Options = Options()
    lunge: dict[Literal["guarded", "open"], int]
    parry: int


class Lunge(Model):
    guarded: bool = False


def lunge(inputs, rules, dice):
    line = "guarded" if inputs.guarded else "open"
    return dice.roll_on(Row.of(line, "miss", (rules.lunge[line], "touch"), sides=6), what="Lunge", rule="D1")


@dataclass(frozen=True)
class Choose:
    line: Literal["high", "low"]
    kind: Literal["choose"] = "choose"


@dataclass(frozen=True)
class Answer:
    parry: bool
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True)
class Chose:
    seat: str
    line: str
    kind: Literal["chose"] = "chose"


@dataclass(frozen=True)
class Lunged:
    lines: dict[str, str]
    touch: bool
    steps: tuple[Step, ...]
    kind: Literal["lunged"] = "lunged"


@dataclass(frozen=True)
class Settled:
    parried: bool
    scored: bool
    steps: tuple[Step, ...] = ()
    kind: Literal["settled"] = "settled"


@dataclass(frozen=True)
class Ended:
    result: Result
    kind: Literal["ended"] = "ended"


@dataclass(frozen=True)
class Bout:
    scenario: Scenario
    rules: Rules
    parries: dict
    touches: dict
    turn: int = 1
    lines: dict = field(default_factory=dict)
    pending: Lunged | None = None
    result: Result | None = None

    @property
    def attacker(self):
        return self.scenario.seats[(self.turn - 1) % 2]

    @property
    def defender(self):
        return self.scenario.seats[self.turn % 2]


class BoutPresenter(Presenter):
    def scene(self, view):
        standing = tuple((f"{view.touches[s]} touches", view.lines.get(s, "choosing")) for s in view.scenario.seats)
        return Scene(f"Pass {view.turn}", standing=standing)

    def narrate(self, view, event):
        if isinstance(event, Chose):
            return Line(f"{event.seat} chooses: {event.line}.")
        roller = view.defender if isinstance(event, Settled) else view.attacker
        return Line(event.kind, view.scenario.seats.index(roller), steps=getattr(event, "steps", ()))

    def prompt(self, view, seat):
        return Prompt("Parry, or take the touch." if view.pending else "Choose a line.")

    def offers(self, view, seat, selected):
        return [Offer(name, name) for name in (("parry", "take") if view.pending else LINES)]

    def preview(self, view, seat, gesture):
        if gesture.offer not in [offer.id for offer in self.offers(view, seat, ())]:
            raise Refused("That is not on offer.")
        return Preview(Answer(gesture.offer == "parry") if view.pending else Choose(gesture.offer), gesture.offer)


class Duel(Ruleset):
    rulebook = Rulebook(
        "duel",
        "Duel",
        "",
        Path(__file__).parent,
        Rules,
        (Procedure("lunge", "Lunge", Lunge, ("miss", "touch"), lunge),),
    )
    revision = 2
    scenario_model = Scenario
    action_type = Annotated[Choose | Answer, Field(discriminator="kind")]
    event_type = Annotated[Chose | Lunged | Settled | Ended, Field(discriminator="kind")]
    presenter = BoutPresenter()
    bots = {}  # noqa: RUF012
    standing_orders = (StandingOrder("parry", "When touched", {"always": "Parry", ASK: "Ask me"}, "always"),)

    def start(self, scenario, rules):
        parries = 2 if rules.options.parries == "two" else 1
        return Bout(scenario, rules, dict.fromkeys(scenario.seats, parries), dict.fromkeys(scenario.seats, 0))

    def due(self, state):
        if state.result:
            return {}
        if state.pending:
            return {state.defender: f"answer {state.turn}"}
        return {seat: f"line {state.turn}" for seat in state.scenario.seats if seat not in state.lines}

    def decide(self, state, seat, action, dice):
        if isinstance(action, Answer) != bool(state.pending):
            raise Refused("That is not the question.", "D1")
        if isinstance(action, Choose):
            return [Chose(seat, action.line)]
        if not action.parry:
            return [Settled(parried=False, scored=True)]
        result = dice.roll_on(Row.of("Parry", "late", (state.rules.parry, "held"), sides=6), what="Parry", rule="D2")
        return [Settled(True, result == "late", dice.take_steps())]

    def proceed(self, state, dice):
        if state.result:
            return []
        if state.turn > state.scenario.turns:
            return [Ended(state.scenario.victory.judge(self.tallies(state), last_turn=True))]
        if state.pending:
            may_parry = state.pending.touch and state.parries[state.defender]
            return [] if may_parry else [Settled(parried=False, scored=state.pending.touch)]
        if len(state.lines) < 2:
            return []
        result = lunge(Lunge(guarded=len(set(state.lines.values())) == 1), state.rules, dice)
        return [Lunged(state.lines, result == "touch", dice.take_steps())]

    def apply(self, state, event):
        match event:
            case Chose():
                return replace(state, lines={**state.lines, event.seat: event.line})
            case Lunged():
                return replace(state, pending=event)
            case Settled():
                parries = {**state.parries, state.defender: state.parries[state.defender] - event.parried}
                touches = {**state.touches, state.attacker: state.touches[state.attacker] + event.scored}
                return replace(state, parries=parries, touches=touches, turn=state.turn + 1, lines={}, pending=None)
        return replace(state, result=event.result)

    def result(self, state):
        return state.result

    def tallies(self, view):
        return {seat: Tally(0, touches, 0, touches) for seat, touches in view.touches.items()}

    def view(self, state, seat):
        lines = {who: line if who == seat or state.pending else HIDDEN for who, line in state.lines.items()}
        return replace(state, lines=lines)

    def tell(self, event, seat):
        return replace(event, line=HIDDEN) if isinstance(event, Chose) and event.seat != seat else event

    def reveals(self, event):
        return isinstance(event, Lunged)

    def standing_answer(self, view, seat, orders):
        return Answer(parry=True) if view.pending and orders["parry"] == "always" else None

    def fallback(self, view, seat):
        return Answer(parry=False) if view.pending else Choose("high")


DUEL = Duel()
BOUT = Path(__file__).parent / "bout.yaml"

"""The course of a game."""

from dataclasses import replace

from umpire.core.dice import Dice
from umpire.core.errors import Misplaced
from umpire.game.ruleset import Ruleset
from umpire.game.scenario import Scenario, formations_of
from umpire.game.victory import Result, Tally
from umpire.ground.measure import point
from umpire_skirmish.battle import Action, Battle, Ended, Event, Fired, Move, Pass, Shoot, Soldier
from umpire_skirmish.bots import Standard, Strong
from umpire_skirmish.palette import SkirmishPalette
from umpire_skirmish.presenter import SkirmishPresenter
from umpire_skirmish.rulebook import RULEBOOK, Rules, shoot


class Skirmish(Ruleset[Battle, Action, Event]):
    rulebook = RULEBOOK
    revision = 1
    scenario_model = Scenario
    action_type = Action
    event_type = Event
    presenter = SkirmishPresenter()
    bots = {"standard": Standard}  # noqa: RUF012
    searcher = Strong
    palette = SkirmishPalette()

    def check(self, scenario: Scenario, rules: Rules) -> None:
        super().check(scenario, rules)
        if not all(side.formations for side in scenario.sides):
            raise Misplaced("Give each side a formation.", "sides")
        for where, formation in formations_of(scenario.sides):
            if not (scenario.table and all(troops.at for troops in formation.units)):
                raise Misplaced("Give the scenario a 'table', and each soldier a place ('at') on it.", *where)

    def start(self, scenario: Scenario, rules: Rules) -> Battle:
        soldiers = {
            f"{letter}{number}": Soldier(side.name, troops.type, point(troops.at))
            for letter, side in zip("AB", scenario.sides, strict=True)
            for number, troops in enumerate((troops for each in side.formations for troops in each.units), 1)
            if troops.at
        }
        return Battle(scenario, rules, soldiers, dict.fromkeys(scenario.seats, 0))

    def due(self, state: Battle) -> dict[str, str]:
        return {} if state.result else {state.side: f"half-turn {state.half_turns}"}

    def decide(self, state: Battle, seat: str, action: Action, dice: Dice) -> list[Event]:
        if isinstance(action, Shoot):
            outcome = shoot(state.shot(action.unit, action.target), state.rules, dice)
            return [Fired(action.unit, action.target, outcome == "kill", dice.take_steps())]
        if isinstance(action, Move):
            state.check_move(action.unit, action.to)
        return [action]

    def proceed(self, state: Battle, dice: Dice) -> list[Event]:
        is_over = state.half_turns == 2 * state.scenario.turns or not (state.own and state.enemies)
        result = state.scenario.victory.judge(self.tallies(state), last_turn=is_over)
        return [Ended(result)] if result and not state.result else []

    def apply(self, state: Battle, event: Event) -> Battle:
        if isinstance(event, Ended):
            return replace(state, result=event.result)
        soldiers, lost = dict(state.soldiers), dict(state.lost)
        if isinstance(event, Move):
            soldiers[event.unit] = replace(soldiers[event.unit], at=event.to)
        elif isinstance(event, Fired) and event.kills:
            lost[soldiers.pop(event.target).side] += 1
        return replace(state, soldiers=soldiers, lost=lost, half_turns=state.half_turns + 1)

    def result(self, state: Battle) -> Result | None:
        return state.result

    def tallies(self, view: Battle) -> dict[str, Tally]:
        return view.scenario.tallies({}, view.lost)

    def view(self, state: Battle, seat: str | None) -> Battle:
        """Nothing is secret."""
        return state

    def tell(self, event: Event, seat: str | None) -> Event:
        return event

    def fallback(self, view: Battle, seat: str) -> Action:
        return Pass()


RULESET = Skirmish()

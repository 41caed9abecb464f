"""What a ruleset provides for a real table, where the players measure and the umpire keeps the books."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.forms import Answers
from umpire.core.names import listing, quote
from umpire.game.corrections import Correct, Corrected, Fact, Note, Subject
from umpire.game.ruleset import AnyRuleset, Presenter, Ruleset, State
from umpire.game.scenario import Scenario
from umpire.game.scene import Gesture, Offer, Preview, Prompt
from umpire.game.slips import Fate, Slip

TABLE = "table"
"""The one seat of a table game. Every phone shares it."""
NO_MAP = "A game at a real table has no map on the screen."


class Steward(Presenter[State, Any]):
    """How a ruleset looks on a phone. Its `scene` needs only the clock, the standing and any tabs."""

    @abstractmethod
    def overview(self, state: State, recent: Sequence[Any]) -> Slip:
        """What is due, and who is there. One of the `recent` actions, latest first, may be worth repeating."""

    @abstractmethod
    def slip(self, state: State, deed: str, answers: Answers) -> Slip:
        """The slip that a `Deed` opens, or `Refused`."""

    @abstractmethod
    def moment(self, state: State) -> str:
        """A name for what is being asked. A slip that was opened at another moment is stale."""

    @abstractmethod
    def fates(self, state: State, events: Sequence[Any]) -> list[Fate]:
        """For the report. `events` leaves out those that were taken back."""

    def prospect(self, state: State) -> str:
        """What the side that is behind still needs, if that can be put in a sentence."""
        return ""

    def uses_forms(self, state: State) -> bool:
        """Not if the players fight by other rules than these."""
        return True

    def prompt(self, view: State, seat: str) -> Prompt:
        return Prompt(self.overview(view, ()).text)

    def offers(self, view: State, seat: str, selected: Sequence[str]) -> list[Offer]:
        return []

    def preview(self, view: State, seat: str, gesture: Gesture) -> Preview:
        raise Refused(NO_MAP)


class TableRuleset(Ruleset[State, Any, Any]):
    """Its actions include `CallTime`, `Correct` and `Note`, and its events `Corrected` and `Note`."""

    presenter: Steward[State]
    bots: Mapping[str, Any] = {}
    is_on_screen = False

    @abstractmethod
    def rule_on(self, state: State, action: Any, dice: Dice) -> Sequence[Any]:
        """`decide`, for the ruleset's own actions."""

    @abstractmethod
    def enter(self, state: State, event: Any) -> State:
        """`apply`, for the ruleset's own events."""

    @abstractmethod
    def subjects(self, state: State, board: str) -> list[Subject]: ...

    @abstractmethod
    def facts(self, state: State, board: str, subject: str) -> list[Fact]: ...

    @abstractmethod
    def corrected(self, state: State, correction: Corrected) -> State:
        """The state with one fact changed, and whatever else must change with it."""

    def as_prepared(self, written: Any, state: State) -> Scenario | None:
        """The scenario with whatever the players have marked on its map, if they mark one."""
        return None

    def subject(self, state: State, board: str, name: str) -> Subject:
        if subject := next((subject for subject in self.subjects(state, board) if subject.id == name), None):
            return subject
        raise Refused(f"There is no {quote(name)} to correct here.")

    def decide(self, state: State, seat: str, action: Any, dice: Dice) -> Sequence[Any]:
        if isinstance(action, Correct):
            return [self._correction(state, action)]
        if isinstance(action, Note):
            return [action]
        if self.result(state):
            raise Refused("The game is over. To play on, undo its end or correct its result.")
        return self.rule_on(state, action, dice)

    def apply(self, state: State, event: Any) -> State:
        if isinstance(event, Corrected):
            return self.corrected(state, event)
        return state if isinstance(event, Note) else self.enter(state, event)

    def _correction(self, state: State, action: Correct) -> Corrected:
        subject = self.subject(state, action.board, action.subject)
        facts = {fact.name: fact for fact in self.facts(state, action.board, subject.id)}
        if not (fact := facts.get(action.fact)):
            raise Refused(f"{subject.label} has no {quote(action.fact)} to correct now.")
        if action.now == fact.value:
            raise Refused(f"The books say so already. {subject.label}, {fact.name}: {fact.value}.")
        if action.now not in fact.choices:
            raise Refused(f"For {subject.label}, {fact.name}, choose {listing(fact.choices, 'or')}.")
        return Corrected(subject.id, subject.label, fact.name, fact.value, action.now, action.board)

    def at_a_table(self) -> AnyRuleset:
        return self

    def sides_seated(self, scenario: Scenario) -> tuple[str, ...]:
        return (TABLE,)

    def due(self, state: State) -> Mapping[str, str]:
        return {TABLE: ""}

    def view(self, state: State, seat: str | None) -> State:
        return state

    def tell(self, event: Any, seat: str | None) -> Any:
        return event

    def fallback(self, view: State, seat: str) -> Any:
        raise Refused("The computer does not play at a real table.")

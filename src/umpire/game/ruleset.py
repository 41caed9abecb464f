"""What a playable ruleset provides. One registers under the entry point group `umpire.rulesets`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cache, cached_property
from importlib.metadata import entry_points
from random import Random
from types import GenericAlias
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar

from pydantic import ConfigDict, TypeAdapter

from umpire.core.dice import Dice
from umpire.core.errors import Refused, UmpireError
from umpire.core.names import find, listing, unhyphenated
from umpire.core.procedures import Rulebook
from umpire.game.accounts import Account
from umpire.game.legend import Legend
from umpire.game.luck import Throw
from umpire.game.palette import Palette
from umpire.game.scenario import Scenario
from umpire.game.scene import Figure, Gesture, Line, Offer, Preview, Prompt, Scene, pieces_named
from umpire.game.victory import Result, Tally
from umpire.ground.measure import Point

if TYPE_CHECKING:
    from umpire.game.advice import Advisor
    from umpire.game.quick import QuickBattles
    from umpire.game.search import Searcher

State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")

ASK = "ask"


@dataclass(frozen=True, slots=True)
class StandingOrder:
    """A choice that a player may make in advance. `choices` puts each into words, and always has `ASK`.

    One that names an `option` matters only in a game with that switched on."""

    name: str
    when: str
    choices: Mapping[str, str]
    by_email: str
    option: str | None = None


class Bot(Protocol):
    """A computer player for one seat of one game. It is shown only that seat's view."""

    def choose(self, view: Any, seat: str) -> Any:
        """The next action."""


class Presenter(ABC, Generic[State, Event]):
    """How a ruleset looks to a player. Every method is given a view, never the state."""

    legend: Legend = Legend()

    @abstractmethod
    def scene(self, view: State) -> Scene: ...

    @abstractmethod
    def narrate(self, view: State, event: Event) -> Line | None:
        """The log's line for an event, given the view just before it."""

    @abstractmethod
    def prompt(self, view: State, seat: str) -> Prompt:
        """Asked only of a seat that is due, as are `offers` and `preview`."""

    @abstractmethod
    def offers(self, view: State, seat: str, selected: Sequence[str]) -> list[Offer]: ...

    @abstractmethod
    def preview(self, view: State, seat: str, gesture: Gesture) -> Preview:
        """Turn a gesture into an action that `decide` accepts, or raise `Refused`."""

    def explain(self, view: State, seat: str, action: Any) -> Preview:
        """The preview of a legal action that nobody gestured, such as a hint.

        Unless a ruleset can say more, it is that of the button which takes the action, or else its fields in words."""
        for selected in ((), *((piece,) for piece in pieces_named(action, self.scene(view)))):
            for offer in self.offers(view, seat, ids := tuple(piece.id for piece in selected)):
                with suppress(Refused):
                    if (shown := self.preview(view, seat, Gesture(offer.id, ids))).action == action:
                        name = "".join(f"{piece.label}: " for piece in selected)
                        more = shown.text if shown.text.rstrip(".") != offer.label else ""
                        return replace(shown, text=f"{name}{offer.label}. {more}".strip())
        fields = (f"{name.replace('_', ' ')} {value}" for name, value in asdict(action).items() if name != "kind")
        return Preview(action, ": ".join(filter(None, (unhyphenated(action.kind).capitalize(), listing(fields)))) + ".")

    def opening(self, view: State) -> Scene:
        """The scene before play, with the units that the scenario places in the open."""
        return self.scene(view)

    def is_silent(self, event: Event) -> bool:
        """Is the event sure to have no line? Then no view is made for `narrate`."""
        return False

    def clock(self, view: State) -> str:
        """The scene's `clock`, for a ruleset that can tell it faster."""
        return self.scene(view).clock

    def overlay(self, view: State, selected: Sequence[str]) -> list[Figure]:
        """What to draw around selected pieces of either side."""
        return []

    def ruler(self, view: State, start: Point, end: Point) -> Preview:
        """The range and line of sight between two points."""
        return Preview(None, "This game has no table to measure.")

    def throws(self, event: Event, line: Line) -> Iterable[Throw]:
        """Whose dice an event's are, for the chart of each side's luck."""
        if line.side is None:
            return []
        return [Throw(line.side, step.row.sides, step.dice, step) for step in line.steps if step.row]


class Ruleset(ABC, Generic[State, Action, Event]):
    """States, actions and events never change. Each action and event is a dataclass with a literal `kind` field.

    A `seat` here is always a side: the core deals with the players who share one."""

    rulebook: Rulebook[Any]
    revision: ClassVar[int]
    """Raised whenever the same action and dice could give different events."""
    scenario_model: ClassVar[type[Scenario]]
    action_type: ClassVar[Any]
    event_type: ClassVar[Any]
    presenter: Presenter[State, Event]
    bots: Mapping[str, Callable[[Random], Bot]]
    """By name: the usual opponent, and then ever weaker ones."""
    searcher: "type[Searcher[State, Action]] | None" = None
    """The bot that is seated as `strong`, and asked for hints."""
    is_on_screen: ClassVar[bool] = True
    """Not if it only keeps the books of a game at a real table."""
    standing_orders: tuple[StandingOrder, ...] = ()
    palette: Palette = Palette()
    advisor: "Advisor | None" = None
    quick_battles: "QuickBattles | None" = None

    @abstractmethod
    def start(self, scenario: Any, rules: Any) -> State: ...

    @abstractmethod
    def due(self, state: State, /) -> Mapping[str, str]:
        """Each seat that must act, with a name for the question put to it."""

    @abstractmethod
    def decide(self, state: State, seat: str, action: Action, dice: Dice) -> Sequence[Event]:
        """Check a due seat's action and return what happens, or raise `Refused`."""

    @abstractmethod
    def proceed(self, state: State, dice: Dice, /) -> Sequence[Event]:
        """What happens next with nobody's choice. Empty when a seat has a choice to make, or the game is over."""

    @abstractmethod
    def apply(self, state: State, event: Event, /) -> State:
        """The next state. It reads no chart and no geometry, so later rules can open earlier records."""

    @abstractmethod
    def result(self, state: State) -> Result | None: ...

    @abstractmethod
    def tallies(self, view: State) -> Mapping[str, Tally]: ...

    @abstractmethod
    def view(self, state: State, seat: str | None) -> State:
        """The state as a seat knows it. None is a spectator."""

    @abstractmethod
    def tell(self, event: Event, seat: str | None) -> Event | None:
        """The event as a seat learns of it, if it does."""

    @abstractmethod
    def fallback(self, view: State, seat: str) -> Action:
        """A legal action that moves the game on, for when a bot fails."""

    def unfold(self, state: State, batch: Sequence[Event], dice: Dice) -> tuple[list[Event], list[State]]:
        """These events and all that follow them up to the next choice, and the state after each."""
        events: list[Event] = []
        states = []
        while batch := batch or self.proceed(state, dice):
            for event in batch:
                state = self.apply(state, event)
                states.append(state)
            events += batch
            batch = ()
        return events, states

    def account(self, trail: Sequence[tuple[Any, State]]) -> Account:
        """For the lab: what happened in a game with no undo, given each event and the state after it."""
        return Account({})

    def reveals(self, event: Event) -> bool:
        """Does the event disclose a secret? If so it cannot be taken back."""
        return False

    def has_secrets(self, scenario: Any, rules: Any) -> bool:
        """Would the whole record of an unfinished game tell a player too much?"""
        return False

    def standing_answer(self, view: State, seat: str, orders: Mapping[str, str]) -> Action | None:
        """What a due side's standing orders do now, if they cover the question."""
        return None

    def focused(self, view: State, board: str) -> State:
        """In a campaign: the view as the presenter needs it in order to show one board, or the `MAP`."""
        return view

    def board_of(self, event: Event) -> str | None:
        """In a campaign: the one board that the event changes, if it leaves all the others alone."""
        return None

    def rewound(self, state: State, earlier: State, board: str) -> State:
        """In a campaign: the state with one board as it was earlier. No die has been rolled there since."""
        return earlier

    def narrowed(self, state: State, seat: str, parts: Collection[str]) -> State:
        """For a shared side: the state as the player holds it who commands these formations, or these boards."""
        return state

    def has_orders(self, narrowed: State, seat: str) -> bool:
        """Is the side's question put to that player's command? If to nobody's, its first player answers.

        Like `apply`, this measures nothing."""
        return False

    def ends_phase(self, action: Action) -> bool:
        """Such an action takes effect once every player with orders to give has taken it."""
        return False

    def suited_to(self, scenario: Mapping[str, Any]) -> "AnyRuleset":
        """The ruleset that plays a scenario, given as it was typed. A campaign may need another than a battle."""
        return self

    def at_a_table(self) -> "AnyRuleset":
        """The `TableRuleset` that keeps the same books while the players do the measuring."""
        raise UmpireError(f"{self.rulebook.title} cannot be played at a real table.")

    def check_on_screen(self) -> None:
        if not self.is_on_screen:
            raise UmpireError(
                f"{self.rulebook.title} is played only at a real table: run umpire, and choose 'Play at a real table'. "
                "It has no computer player, lab or editor."
            )

    def sides_seated(self, scenario: Scenario) -> tuple[str, ...]:
        return scenario.seats

    def check(self, scenario: Any, rules: Any) -> None:
        """Raise `Misplaced` if the scenario cannot be played under these rules."""
        scenario.check()

    def warm_up(self) -> None:
        """Compile whatever the first game would otherwise wait for."""

    @cached_property
    def actions(self) -> TypeAdapter[Action]:
        return TypeAdapter(self.action_type, config=ConfigDict(revalidate_instances="always", extra="forbid"))

    @cached_property
    def events(self) -> TypeAdapter[tuple[Event, ...]]:
        several: Any = GenericAlias(tuple, (self.event_type, ...))
        return TypeAdapter(several, config=ConfigDict(extra="forbid"))


AnyRuleset = Ruleset[Any, Any, Any]


@cache
def rulesets() -> dict[str, AnyRuleset]:
    loaded = {entry.name: entry.load() for entry in entry_points(group="umpire.rulesets")}
    return dict(sorted(loaded.items(), key=lambda entry: (entry[1].rulebook.place, entry[0])))


def find_ruleset(name: object) -> AnyRuleset:
    return rulesets()[find(name, rulesets(), "ruleset", "ruleset")]

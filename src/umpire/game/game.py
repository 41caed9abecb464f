"""A game in play: who sits where, and the one door through which actions enter."""

import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from umpire.core.dice import Seed, Source
from umpire.core.errors import Stale, UmpireError
from umpire.core.house_rules import read_house_rules
from umpire.core.models import explain, respelled
from umpire.game.catalog import Setup, load_scenario
from umpire.game.commands import Commands, Shares
from umpire.game.log import UNDO, Entry, Log
from umpire.game.players import HUMAN, player_named
from umpire.game.seat import Seat
from umpire.game.victory import Result

LONGEST_SEED = 200


class Game:
    """`players` gives each seat's player: `human`, or a bot's name. A game is not safe to share between threads."""

    def __init__(self, setup: Setup, log: Log, players: Mapping[str, str]) -> None:
        self.setup = setup
        self.log = log
        self.players = dict(players)
        self._seats = {name: Seat(log, name) for name in (*self.seats, None)}

    @property
    def seats(self) -> tuple[str, ...]:
        """The sides, unless one is shared."""
        return self.log.commands.seats

    def side_of(self, seat: str) -> str:
        return self.log.commands.side_of[self.log.commands.seat_named(seat)]

    @property
    def due(self) -> tuple[str, ...]:
        """The seats that must act. There are none once the game is over."""
        return tuple(self.log.due)

    @property
    def result(self) -> Result | None:
        return self.log.result

    def seat(self, name: str | None) -> Seat:
        return self._seats[name if name is None else self.log.commands.seat_named(name)]

    def view(self, seat: str | None) -> Any:
        return self.seat(seat).view

    def act(self, seat: str, action: Any, prompt: int | None = None) -> Entry:
        """Take an action, given as one of the ruleset's or as its JSON form.

        With a `prompt` number, a stale action is refused, and a repeat of the last one returns its entry again.
        """
        seat = self.log.commands.seat_named(seat)
        action = self.checked(action)
        if prompt is None or prompt == self.log.prompts[seat]:
            return self.log.play(seat, action)
        answered, entry = self.log.answered.get(seat, (None, None))
        if entry and answered == prompt and entry.action == action:
            return entry
        raise Stale("The game has moved on since that was offered. Look again, then act.")

    def undo(self, seat: str, prompt: int | None = None) -> Entry:
        return self.act(seat, UNDO, prompt)

    def action_json(self, action: Any) -> Any:
        """An action's JSON form, which `act` accepts."""
        return action if isinstance(action, str | None) else self.setup.ruleset.actions.dump_python(action, mode="json")

    def save(self, path: str | Path) -> None:
        """Write the game's record. `load_game` opens it."""
        from umpire.game.records import save_game  # records build games

        save_game(self, Path(path))

    def checked(self, action: Any) -> Any:
        """The ruleset's action, if this is a well-formed one or the JSON form of one."""
        if action == UNDO:
            return action
        try:
            return self.setup.ruleset.actions.validate_python(action)
        except ValidationError as error:
            raise UmpireError(f"That is not an action. {explain(error)}") from None


def new_game(
    scenario: str | Path | Setup,
    *,
    options: Mapping[str, object] | None = None,
    house_rules: str | Path | None = None,
    players: Mapping[str, str] | None = None,
    seed: int | str | None = None,
    shares: Shares | None = None,
) -> Game:
    """Start a scenario. The same seed and actions always give the same game; with no seed, one is drawn."""
    if isinstance(scenario, Setup):
        setup = scenario.under(read_house_rules(house_rules)).with_options(options)
    else:
        setup = load_scenario(scenario, options, house_rules=house_rules)
    setup.ruleset.check_on_screen()
    if len(str(seed)) > LONGEST_SEED:
        raise UmpireError(f"A seed has at most {LONGEST_SEED} characters.")
    game = laid_out(setup, Seed(secrets.token_hex(16) if seed is None else str(seed)), players or {}, shares)
    game.log.play(None, None)
    return game


def laid_out(setup: Setup, dice: Source, players: Mapping[str, str], shares: Shares | None = None) -> Game:
    """A game before its first step, which may roll dice."""
    commands = Commands(setup, shares)
    given = respelled(players, commands.seats, "seat" if shares else "side")
    seated = {seat: player_named(setup.ruleset, given.get(seat, HUMAN)) for seat in commands.seats}
    return Game(setup, Log(setup, dice, commands), seated)

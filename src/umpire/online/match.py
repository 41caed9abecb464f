"""A game between people who are apart."""

import time
from collections.abc import Mapping
from datetime import datetime
from typing import Any, Self

from umpire.core.errors import Refused
from umpire.core.names import find, listing
from umpire.core.seals import Seal
from umpire.game.bots import Computer
from umpire.game.catalog import Setup
from umpire.game.commands import Shares
from umpire.game.game import Game, laid_out
from umpire.game.log import TAKE_BACK, UNDO
from umpire.game.players import BOT_SECONDS, HUMAN, bot_named
from umpire.game.records import MOST_STEPS, record_text
from umpire.game.ruleset import ASK
from umpire.game.seat import Seat
from umpire.game.transcripts import game_transcript
from umpire.online import clocks
from umpire.online.party import ORGANIZER, Party
from umpire.online.state import Player, State, Terms

SPELL_SECONDS = 0.2
MOST_STEPS_BY_PEOPLE = MOST_STEPS - 1000


class Match(Party):
    """The game takes its first step once every person has given a phrase."""

    def __init__(self, state: State, game: Game) -> None:
        super().__init__(state)
        self.game = game
        self.seat_players()

    @classmethod
    def new(
        cls, setup: Setup, players: Mapping[str, str], terms: Terms | None = None, shares: Shares | None = None
    ) -> Self:
        seal, terms = Seal.new(), terms or Terms()
        game = laid_out(setup, seal, players, shares)
        orders = {o.name: o.by_email if terms.pace == "email" else ASK for o in setup.ruleset.standing_orders}
        seats = [
            Player(number=number, seat=seat, computer="" if player == HUMAN else player, orders=dict(orders))
            for number, (seat, player) in enumerate(game.players.items(), 1)
        ]
        sealed = {"commitment": seal.commitment, "secret": seal.secret}
        state = {"kind": "match", "title": setup.scenario.title, "players": seats, "terms": terms, **sealed}
        return cls(State.model_validate(state), game)

    def seat_players(self) -> None:
        """Bring the game into line with the state. The bots forget their plans."""
        self.game.players = {player.seat: player.computer or HUMAN for player in self.state.players}
        self.game.log.dice = self.seal
        self._computer: Computer | None = None

    @property
    def has_begun(self) -> bool:
        return bool(self.game.log.entries)

    @property
    def due(self) -> list[Player]:
        return [player for player in self.state.players if player.seat in self.game.log.due]

    @property
    def turn(self) -> str:
        return self.game.setup.ruleset.presenter.clock(self.game.view(None))

    @property
    def standing(self) -> str:
        if result := self.game.result:
            return f"{result.level}: {result.winner}" if result.winner else result.level
        return super().standing or f"{self.turn}, {listing(map(str, self.due))} to play"

    @property
    def wake_at(self) -> datetime | None:
        return self.now if self.is_thinking else clocks.next_alarm(self)

    @property
    def is_thinking(self) -> bool:
        return any(player.computer for player in self.due)

    def window(self, role: str) -> Seat:
        """All that the role may know of the game."""
        player = self.player(role)
        return self.game.seat(player.seat if player else None)

    def mark(self, role: str) -> object:
        seat = self.window(role)
        return super().mark(role), len(seat.told()), seat.prompt_number, seat.can_undo, self.game.due

    def team_of(self, player: Player) -> list[Player]:
        return [other for other in self.people if self.game.side_of(other.seat) == self.game.side_of(player.seat)]

    def opponents_of(self, player: Player) -> list[Player]:
        return [other for other in self.people if self.game.side_of(other.seat) != self.game.side_of(player.seat)]

    def allows_hints(self, role: str) -> bool:
        """Only to a player whose opponents are all the computer, and never in the club."""
        player = self.player(role)
        return bool(player and not self.opponents_of(player) and not self.state.is_the_clubs)

    def can_undo(self, player: Player) -> bool:
        return self.game.log.can_undo(player.seat) and not self.game.log.handed_over(player.seat)

    def act(self, player: Player, action: Any, prompt: int) -> None:
        """As `Game.act`: a stale action is refused, and a repeat changes nothing."""
        log, steps = self.game.log, len(self.game.log.entries)
        self.check_begun()
        if steps >= MOST_STEPS_BY_PEOPLE:
            raise Refused(f"A game holds {MOST_STEPS_BY_PEOPLE:,} steps. Agree a draw, or resign.")
        if action == UNDO and prompt == log.prompts[player.seat] and log.handed_over(player.seat):
            raise Refused("The move has passed to another player. Ask to take it back.")
        self.game.act(player.seat, action, prompt)
        if len(log.entries) > steps:
            self.note_mover(player)
            player.move = player.move or (player.stopped if action == UNDO else None)
            player.asked_again = log.prompts[player.seat] if action == UNDO else None
            player.seen = self.game.seat(player.seat).last_moment
            player.heard = len(self.heard_by(player.role))
            self._lapse_proposals(player)

    def take_back(self, player: Player) -> None:
        self.game.log.play(player.seat, TAKE_BACK)
        player.asked_again = self.game.log.prompts[player.seat]
        self.seat_players()

    def check_begun(self) -> None:
        if not self.has_begun:
            raise Refused(f"{self.standing}.")

    def give_orders(self, player: Player, orders: Mapping[str, str]) -> None:
        known = {order.name: order for order in self.game.setup.ruleset.standing_orders}
        named = {find(name, known, "standing order"): choice for name, choice in orders.items()}
        player.orders |= {name: find(choice, known[name].choices, "choice") for name, choice in named.items()}
        self.note_mover(player)

    def hand_to_computer(self, role: str, bot: str, *, by: str) -> None:
        """A player may give up a seat, and the organizer an open one."""
        player = self.player(role)
        if not player or self.state.is_over or not (by == role or (by == ORGANIZER and player.is_open)):
            raise Refused("The computer can take your own seat in a game under way, or an open one for the organizer.")
        if self.state.is_the_clubs:
            raise Refused("This game counts in the club, so the computer cannot play it for you.")
        bot = bot_named(self.game.setup.ruleset, bot)
        self.announce(f"The computer ({bot}) takes over from {player}.")
        self.set_address(player, "")
        self._cancel_keys(role)
        self.note_mover(player)
        player.name, player.computer, player.move, self.state.proposals = "", bot, None, []
        self.seat_players()

    def settle(self) -> None:
        if not self.has_begun and not self.absent:
            self.seat_players()
            self.game.log.play(None, None)
        while self._follow_standing_order():
            pass
        clocks.run(self)
        if self.game.result and not self.state.is_over:
            self.state.is_over, self.state.proposals = True, []
            outcome = f"{winner} won" if (winner := self.game.result.winner) else "It is a draw"
            self.announce(f"The game is over. {outcome}. The secret of the dice is {self.state.secret}.")
            for player in self.people:
                self.write(player, "end")

    def tend(self) -> None:
        """The computer plays for a short spell, so that its moves are stored and seen as they come."""
        self._computer = self._computer or Computer(self.game, time_limit=BOT_SECONDS)
        failed, until = self._computer.fallbacks, time.monotonic() + SPELL_SECONDS
        while time.monotonic() < until and self._computer.step():
            self._lapse_proposals(None)
        if self._computer.fallbacks > failed:
            self.announce("The computer could not decide, and played a stand-in action.")
        self.settle()

    def transcript(self, role: str) -> str:
        return game_transcript(self.game, self.window(role).name, self.seal)

    def record(self) -> str:
        return record_text(self.game)

    def _follow_standing_order(self) -> bool:
        for player in self.people:
            seat = self.game.seat(player.seat)
            is_open = seat.is_due and seat.prompt_number != player.asked_again
            action = is_open and self.game.setup.ruleset.standing_answer(seat.view, str(seat.side), player.orders)
            if action:
                self.game.act(player.seat, action)
                self._tell_once(player, f"{self.turn}: your standing order has answered for you.")
                self._lapse_proposals(None)
                return True
        return False

    def _tell_once(self, player: Player, text: str) -> None:
        """An order for opportunity fire may answer many times in a turn."""
        if all(remark.text != text for remark in self.heard_by(player.role)):
            self.announce(text, to=[player])

    def _lapse_proposals(self, mover: Player | None) -> None:
        """A take-back is of the position as it was asked. Other offers stand until an opponent plays on."""
        for proposal in list(self.state.proposals):
            opponents = self.opponents_of(self.state.players[proposal.by - 1])
            if proposal.kind == TAKE_BACK or (mover and mover in opponents and mover.number in proposal.waiting):
                self.state.proposals.remove(proposal)
                self.announce("Play has gone on, so the offer has lapsed.")

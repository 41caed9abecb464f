"""C12: sealed dice for a game that is played elsewhere."""

from typing import Self

from umpire.core.errors import Refused, UmpireError
from umpire.core.names import counted
from umpire.core.seals import Seal
from umpire.game.rolls import MOST_ROLLS, Roll, dice_record_text, read_dice
from umpire.game.transcripts import transcript_text
from umpire.online import typed
from umpire.online.party import ORGANIZER, Party
from umpire.online.state import Player, Remark, State

FEWEST_PLAYERS, MOST_PLAYERS = 2, 12


class DiceRoom(Party):
    @classmethod
    def new(cls, title: str, players: int = 2) -> Self:
        if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
            raise UmpireError(f"A dice room has {FEWEST_PLAYERS} to {MOST_PLAYERS} players.")
        title, seal = typed.one_line(title, "The title", typed.LONGEST_TITLE), Seal.new()
        seats = [Player(number=number, seat=f"Player {number}") for number in range(1, players + 1)]
        return cls(State(kind="dice", title=title, commitment=seal.commitment, secret=seal.secret, players=seats))

    @property
    def rolls(self) -> list[Roll]:
        return [remark.roll for remark in self.talk if remark.roll]

    @property
    def standing(self) -> str:
        return super().standing or counted(len(self.rolls), "roll") + (", closed" if self.state.is_over else "")

    def roll(self, player: Player, dice: str, purpose: str) -> Roll:
        """A player who asks again for the same dice and purpose gets the same roll."""
        count, sides = read_dice(dice)
        purpose = typed.one_line(purpose, "The purpose", typed.LONGEST_PURPOSE)
        own = (remark.roll for remark in self.talk if remark.roll and remark.by == player.number)
        asked = count, sides, purpose.casefold()
        if earlier := next((r for r in own if (len(r.faces), r.sides, r.purpose.casefold()) == asked), None):
            return earlier
        self._check_open()
        self.check_pace(player)
        return self._throw(player, count, sides, purpose)

    def remove_seat(self, role: str, *, by: str) -> None:
        """So that the dice need not wait for someone who never comes."""
        player = self.player(role)
        if by != ORGANIZER or not player or player.phrase or len(self.people) <= FEWEST_PLAYERS:
            raise Refused(
                f"The organizer can remove a seat that was never taken, while {FEWEST_PLAYERS} others remain."
            )
        self._cancel_keys(role)
        self.state.players.remove(player)
        self.announce(f"The organizer has removed the empty seat of {player}.")

    def close(self, player: Player) -> None:
        """Show the secret. No roll can follow, since anyone could now foresee it."""
        if not self.state.is_over:
            self.state.is_over = True
            self.announce(f"{player} has closed the room. The secret is {self.state.secret}.")
            for other in self.people:
                self.write(other, "end")

    def settle(self) -> None:
        """Nothing in a dice room happens by itself."""

    def transcript(self, role: str) -> str:
        return transcript_text(self.state.title, None, self.seal, (r.model_dump(mode="json") for r in self.rolls))

    def record(self) -> str:
        return dice_record_text(self.state.title, self.seal, self.rolls)

    def _check_open(self) -> None:
        if self.state.is_over:
            raise Refused("This room is closed, and its secret is known. Open another for more rolls.")
        if self.absent:
            raise Refused(f"{self.standing}: the dice need everyone's phrase.")
        if len(self.rolls) >= MOST_ROLLS:
            raise Refused(f"This room is full: it holds {MOST_ROLLS:,} rolls. Open another.")

    def _throw(self, player: Player, count: int, sides: int, purpose: str) -> Roll:
        earlier = self.rolls
        thrown = sum(len(roll.faces) for roll in earlier)
        roll = Roll(
            number=len(earlier) + 1,
            by=player.name,
            at=self.now.isoformat(timespec="seconds"),
            purpose=purpose,
            sides=sides,
            first_die=thrown + 1,
            faces=tuple(self.seal.face(thrown + n, sides) for n in range(count)),
        )
        self.talk.append(Remark(kind="roll", at=self.now, text=purpose, by=player.number, name=player.name, roll=roll))
        for other in self.people:
            self.write(other, "roll", roll.number)
        return roll

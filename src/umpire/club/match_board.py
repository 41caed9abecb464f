"""C1 and C2: a game that a member lists, and those who accept it."""

from typing import Literal

from pydantic import Field

from umpire.club import choosing
from umpire.club.contests import Contest, NotYours
from umpire.club.fixtures import Fixture
from umpire.core.errors import Refused, UmpireError
from umpire.core.names import counted, listing, quote

CODES = {
    "A": "ADC2", "C": "Cyberboard", "E": "email", "F": "fast play", "G": "will gamemaster", "L": "learning game",
    "P": "postal", "S": "slow play", "T": "ACTS", "V": "VASSAL", "X": "not rated", "Z": "ZunTzu",
}  # fmt: skip
FEWEST_SEATS, MOST_SEATS, MOST_WAITING = 2, 12, 50


def codes_in(typed: str) -> str:
    """`v, n, x` is `VNX`. Letters outside the key are kept."""
    letters = [letter for letter in typed.upper() if letter not in " ,;/.-()"]
    if wrong := next((letter for letter in letters if not "A" <= letter <= "Z"), None):
        raise UmpireError(f"Codes are letters, such as EV, and {quote(wrong)} is not one.")
    return "".join(dict.fromkeys(letters))


class Listing(Contest):
    """Its gamemaster is its director. A game for two starts as it is accepted; a larger one when its owner says."""

    kind: Literal["match"] = "match"
    owner: str
    publisher: str = ""
    codes: str = ""
    remarks: str = ""
    seats: int = FEWEST_SEATS
    waiting: list[str] = Field(default_factory=list)
    is_withdrawn: bool = False

    @property
    def members(self) -> set[str]:
        return {self.owner, *self.waiting, *super().members}

    @property
    def is_listed(self) -> bool:
        return not (self.fixtures or self.is_withdrawn)

    @property
    def is_over(self) -> bool:
        return not (self.is_listed or self.open_games())

    @property
    def open_seats(self) -> int:
        return max(self.seats - len(self.waiting), 0)

    @property
    def standing(self) -> str:
        if self.is_listed:
            return f"{counted(self.open_seats, 'seat')} open of {self.seats}"
        return "Withdrawn" if self.is_withdrawn else self.fixtures[-1].result or "Being played"

    @property
    def meanings(self) -> list[str]:
        return [CODES[letter] for letter in self.codes if letter in CODES]

    @property
    def warning(self) -> str:
        unknown = [letter for letter in self.codes if letter not in CODES]
        return f"{listing(unknown)} {'is' if len(unknown) == 1 else 'are'} not in the key." if unknown else ""

    def accept(self, name: str) -> None:
        self._check_listed()
        if name in self.waiting or name in self.directors:
            raise Refused("You are in this game already.")
        if len(self.waiting) >= MOST_WAITING:
            raise Refused(f"The waiting list is full: it holds {MOST_WAITING}.")
        self.waiting.append(name)
        self.note(f"{name} accepts.", name)
        if self.seats == FEWEST_SEATS and not self.open_seats:
            self._start()
        elif name != self.owner:
            following = f"{counted(self.open_seats, 'seat')} still open." if self.open_seats else "You can start it."
            self.write([self.owner], "A player has joined", f"{name} has joined. {following}")

    def gamemaster(self, name: str) -> None:
        self._check_listed()
        if self.seats == FEWEST_SEATS or self.directors or name in self.waiting:
            raise Refused("A game of more than two may have one gamemaster, who does not play in it.")
        self.directors.append(name)
        self.note(f"{name} will gamemaster.", name)
        self.write({self.owner} - {name}, "Your game has a gamemaster", f"{name} is the gamemaster.")

    def leave(self, name: str) -> None:
        """When its owner leaves, the listing is withdrawn."""
        self._check_listed()
        if name not in self.members:
            raise NotYours("You are not in this game.")
        if name == self.owner:
            self.withdraw(name)
            return
        self.waiting = [other for other in self.waiting if other != name]
        self.directors = [other for other in self.directors if other != name]
        self.note(f"{name} leaves.", name)
        self.write([self.owner], "A player has left", f"{name} has left your game.")

    def withdraw(self, by: str) -> None:
        self._check_listed()
        self.is_withdrawn = True
        self.note("The listing is withdrawn.", by)
        self.write(sorted(self.members - {by}), "A game is cancelled", "This game is no longer on the match board.")

    def start(self, by: str) -> None:
        """With the first on the waiting list, even if seats are still open."""
        if by != self.owner and by not in self.directors:
            raise NotYours("Only the member who listed it, or its gamemaster, can start it.")
        self._check_listed()
        if len(self.waiting) < FEWEST_SEATS:
            raise Refused(f"A game needs {FEWEST_SEATS} players.")
        self._start()

    def _start(self) -> None:
        players, spare, self.waiting = self.waiting[: self.seats], self.waiting[self.seats :], []
        offered = [0] * bool(self.offers)
        self.fixtures.append(
            fixture := Fixture(number=1, players=players, offers=offered, chosen=0 if offered else None)
        )
        self.note(f"The game is on: {fixture}.")
        following = "Choose a side." if choosing.question(self, fixture) else "You can start."
        self.write([*players, *self.directors], "You have a game", f"{fixture}. {following}", fixture)
        self.write(spare, "A game is full", "This game has started, and there was no seat for you.")

    def _check_listed(self) -> None:
        if not self.is_listed:
            raise Refused("This game is no longer on the match board.")

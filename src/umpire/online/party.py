"""A party: the people at one game or dice room, their seal and their talk."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import takewhile

from pydantic import TypeAdapter, ValidationError

from umpire.core.errors import Refused, TooFast, UmpireError
from umpire.core.names import key, listing, quote
from umpire.core.seals import Phrase, Seal
from umpire.online import typed
from umpire.online.state import Letter, LetterKind, Player, Remark, State, utc_now

WATCHER, ORGANIZER = "watch", "organizer"
"""The roles that are not seats. A seat's role is its number."""

NO_LONGER_COUNTS = "The club has closed this game, so nothing more that is played here counts."
MOST_REMARKS_A_MINUTE = 30
MOST_CHAT = 5000
AT_HAND = timedelta(minutes=5)
_PHRASES: TypeAdapter[str] = TypeAdapter(Phrase)


class Party(ABC):
    """Whoever opens a party sets `now`, and takes the `letters` that it leaves to be sent."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.talk: list[Remark] = []
        self.letters: list[Letter] = []
        self.now = utc_now()

    @abstractmethod
    def transcript(self, role: str) -> str:
        """What the role has been told so far."""

    @abstractmethod
    def record(self) -> str:
        """Everything, the secret included."""

    @abstractmethod
    def settle(self) -> None:
        """Do all that follows by itself from a change, or from the time."""

    @property
    def wake_at(self) -> datetime | None:
        """When there will next be something for `tend` to do."""
        return None

    def tend(self) -> None:
        """Do what needs no player."""
        self.settle()

    @property
    def standing(self) -> str:
        """How things stand, in a few words that anyone may see."""
        if self.state.is_closed_by_the_club:
            return "Closed by the club"
        return f"Waiting for {listing(map(str, self.absent))} to sit down" if self.absent else ""

    def mark(self, role: str) -> object:
        """It changes when the role has news, and only then."""
        return len(self.heard_by(role))

    @property
    def seal(self) -> Seal:
        return Seal(self.state.commitment, self.state.secret, tuple(self.state.phrases))

    @property
    def people(self) -> list[Player]:
        return [player for player in self.state.players if not player.computer]

    @property
    def absent(self) -> list[Player]:
        """Those whose phrase the dice still wait for."""
        return [player for player in self.people if not player.phrase]

    @property
    def roles(self) -> list[str]:
        return [*(player.role for player in self.people), WATCHER, ORGANIZER]

    def player(self, role: str) -> Player | None:
        return next((player for player in self.people if player.role == role), None)

    def seated(self, role: str) -> Player:
        player = self.player(role)
        if not player or player.is_open:
            raise Refused("Take your seat first." if player else "Only a player can do that.")
        return player

    def issue(self, role: str) -> int:
        """Only keys of the present issue open a role."""
        return self.state.issues.get(role, 0)

    def download(self, role: str) -> str:
        return self.record() if self.state.is_over else self.transcript(role)

    def sit(self, player: Player, name: str, phrase: str) -> None:
        """A seat keeps its first phrase, so that no die changes once play has begun."""
        name = typed.one_line(name, "Your name", typed.LONGEST_NAME)
        if not player.is_open:
            if player.name == name:
                return
            raise Refused(f"{player} has already taken this seat.")
        if any((key(other.name) or other.name) == (key(name) or name) for other in self.people):
            raise UmpireError(f"Another player is called {quote(name)}. Add an initial.")
        if not player.phrase:
            player.phrase = _checked_phrase(phrase)
            self.state.phrases.append(player.phrase)
        player.name = name
        self.note_mover(player)
        self.announce(f"{name} has sat down as {player.seat}.", by=player)

    def set_address(self, player: Player, address: str) -> None:
        """Nothing but a request to confirm goes to an address until its owner has. An empty one stops all mail."""
        address = typed.mail_address(address) if address.strip() else ""
        if address and address == player.address and player.confirmed:
            return
        if address and player.confirmed:
            advice = "If it was not yours, replace your link."
            self.announce(f"Mail already sent to {player.address} still opens your seat. {advice}", to=[player])
        if address != player.address:
            self._cancel_keys(player.confirming_role)
        player.address, player.confirmed = address, False
        if address:
            self.check_pace(player)
            self.announce(f"A mail is on its way to {address}. Open its link to confirm.", to=[player], by=player)
            self.letters.append(Letter(kind="confirm", to=player.number, address=address))

    def confirm_address(self, player: Player) -> None:
        if not player.confirmed:
            player.confirmed = True
            self.announce(f"Mail now goes to {player.address}.", to=[player])
            if player.move:
                self.write(player, "move", player.move.number)

    def renew_link(self, role: str, *, by: str) -> None:
        """Every earlier link and browser of the role stops working. Unless its own player asked, a seat is vacated."""
        player = self.player(role)
        if role not in self.roles or not (by == ORGANIZER or (player and by == role)):
            raise Refused("Only the organizer, or the seat's own player, can replace a link.")
        if player and by != role and self.state.is_over:
            raise Refused("Play is over, so no seat changes hands. The spectators' link gives the whole record.")
        self._cancel_keys(role)
        if player and by == role:
            self.announce(f"{player} has a new link. The earlier ones no longer work.", by=player)
        elif player:
            self._vacate(player)

    def say(self, player: Player, text: str, nonce: str, *, team: bool = False) -> None:
        """Chat is for the players alone."""
        text = typed.one_line(text, "The message", typed.LONGEST_CHAT)
        if nonce and any((remark.by, remark.nonce) == (player.number, nonce) for remark in self.talk):
            return
        self.check_pace(player)
        if sum(remark.kind in ("chat", "team") for remark in self.talk) >= MOST_CHAT:
            raise Refused(f"The chat is full: it holds {MOST_CHAT:,} messages.")
        to = tuple(other.number for other in (self.team_of(player) if team else self.people))
        said = {"at": self.now, "text": text, "by": player.number, "name": player.name, "to": to, "nonce": nonce}
        self.talk.append(Remark.model_validate(said | {"kind": "team" if team else "chat"}))

    def hear_from_the_club(self, news: str) -> None:
        """The club has its result, or has called it off. The log is left alone, since it holds only what was played."""
        if not (self.state.is_over or self.state.is_closed_by_the_club):
            self.state.is_closed_by_the_club = True
            self.announce(f"{news} {NO_LONGER_COUNTS}")

    def team_of(self, player: Player) -> list[Player]:
        """The people on the player's side, that player included."""
        return [player]

    def announce(self, text: str, *, to: Iterable[Player] | None = None, by: Player | None = None) -> None:
        numbers = None if to is None else tuple(player.number for player in to)
        self.talk.append(Remark(kind="notice", at=self.now, text=text, to=numbers, by=by.number if by else None))

    def heard_by(self, role: str) -> list[Remark]:
        player = self.player(role)
        number, first = (player.number, player.newcomer_at) if player else (None, 0)
        return [said for n, said in enumerate(self.talk) if said.to is None or (n >= first and number in said.to)]

    def note_mover(self, player: Player) -> None:
        self.state.last_mover, self.state.last_moved_at = player.number, self.now

    def is_at_hand(self, player: Player) -> bool:
        """Was the player the last person to do anything, and only just now?"""
        moved_at = self.state.last_moved_at
        return self.state.last_mover == player.number and bool(moved_at and self.now - moved_at < AT_HAND)

    def check_pace(self, player: Player) -> None:
        lately = takewhile(lambda remark: remark.at > self.now - timedelta(minutes=1), reversed(self.talk))
        if sum(remark.by == player.number for remark in lately) >= MOST_REMARKS_A_MINUTE:
            raise TooFast(f"The limit is {MOST_REMARKS_A_MINUTE} messages, offers and rolls a minute.", 60)

    def write(self, player: Player, kind: LetterKind, about: int = 0) -> None:
        if player.confirmed:
            self.letters.append(Letter(kind=kind, to=player.number, address=player.address, about=about))

    def _vacate(self, player: Player) -> None:
        """Whoever sits next has a whole turn's time, and none of the last player's private talk."""
        self.announce(f"The organizer has re-issued the seat of {player}. Its earlier links no longer work.")
        self.write(player, "unseated")
        self.set_address(player, "")
        if player.name:
            player.name, player.move, player.heard, player.newcomer_at = "", None, 0, len(self.talk)

    def _cancel_keys(self, role: str) -> None:
        self.state.issues[role] = 1 + secrets.randbelow(2**31 - 1)


def _checked_phrase(phrase: str) -> str:
    try:
        return _PHRASES.validate_python(phrase.strip())
    except ValidationError:
        raise UmpireError("A phrase has 1 to 100 plain letters, digits, spaces or punctuation marks.") from None

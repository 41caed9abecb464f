"""Emptying the outbox."""

import logging
import smtplib
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial

from umpire.club.members import ClubLetter
from umpire.post import club_letters
from umpire.post.envelopes import envelope
from umpire.post.letters import Wording, word
from umpire.post.smtp import Relay
from umpire.store import NoSuchGame, Store, Visit
from umpire.store.keys import Key, link_to, new_token
from umpire.store.outbox import Owed

PATIENCE = timedelta(days=5)
PERMANENT = 500

logger = logging.getLogger(__name__)


class Postman:
    """`site` is the address that links in the mail lead to."""

    def __init__(self, store: Store, relay: Relay, site: str) -> None:
        self._store = store
        self._relay = relay
        self._site = site

    def deliver(self) -> None:
        """Try each letter that is due."""
        while owed := self._store.outbox.take():
            try:
                self._send(owed)
            except NoSuchGame:
                pass
            except Exception as error:
                if not self._gives_up(owed, error):
                    self._store.outbox.put_off(owed)
                    continue
            self._store.outbox.finish(owed)

    def _send(self, owed: Owed) -> None:
        """Tokens are not stored, so each mail has a new one. It is made only once the mail server has answered."""
        wording, link = self._worded(owed)
        if wording:
            with self._relay.connected() as smtp:
                mail = envelope(wording, link(), owed, self._relay.sender, self._store.clock())
                smtp.send_message(mail, self._relay.sender, [owed.letter.address])

    def _worded(self, owed: Owed) -> tuple[Wording | None, Callable[[], str]]:
        if isinstance(letter := owed.letter, ClubLetter):
            members = self._store.members
            return club_letters.word(letter, members), partial(club_letters.link, letter, members, self._site)
        with self._store.parties.open(owed.party_id) as visit:
            role = wording.role if (wording := word(visit.party, letter)) else ""
            return wording, partial(self._link, Key(owed.party_id, role, visit.party.issue(role)))

    def _link(self, key: Key) -> str:
        if not key.role:
            return ""
        self._store.parties.add_key(token := new_token(), key, is_link=True)
        return link_to(self._site, token)

    def _gives_up(self, owed: Owed, error: Exception) -> bool:
        """Only a refusal of the address itself is final. A wrong password or a full disk can be put right."""
        refused = error.recipients.values() if isinstance(error, smtplib.SMTPRecipientsRefused) else ()
        final = any(code >= PERMANENT for code, _ in refused) or self._store.clock() > owed.queued_at + PATIENCE
        plan = "It is given up." if final else "It will be tried again."
        logger.warning("A mail could not be sent: %s. %s", error, plan, exc_info=not isinstance(error, OSError))
        if final and isinstance(owed.letter, ClubLetter):
            self._store.members.note_undeliverable(owed.letter.to, owed.letter.address)
        elif final:
            with suppress(NoSuchGame):
                self._store.parties.change(owed.party_id, lambda visit: _tell_of_failure(visit, owed))
        return final


def _tell_of_failure(visit: Visit, owed: Owed) -> None:
    player = visit.party.player(str(owed.letter.to))
    if player and player.address == owed.letter.address:
        visit.party.announce(f"A mail to {player.address} could not be delivered. Check the address.", to=[player])

"""Matches that are ready to play, a clock that tests can move, and a real mail server."""

import re
import socket
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from umpire.core.seals import commitment_to
from umpire.game.catalog import load_scenario
from umpire.game.scene import Gesture
from umpire.online.match import Match
from umpire.online.state import Terms

SECRET = "5" * 64
NAMES = "Ann", "Bob", "Cy", "Dee"
BY_EMAIL = Terms(pace="email", days_a_turn=3, vacation_days=5)
SHARED = {"British": [["A Squadron", "4 Troop"], ["Motor company"]]}


class Clock:
    def __init__(self):
        self.now = datetime(2027, 3, 1, 12, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **span):
        self.now += timedelta(**span)


def seated(party, *, mail=False):
    """Everyone sits down, and with `mail` has confirmed an address."""
    for player, name in zip(party.people, NAMES, strict=False):
        party.sit(player, name, f"{name}'s phrase")
        if mail:
            player.address, player.confirmed = f"{name.lower()}@example.org", True
    return party


def begun(scenario="odc/first-contact", players=(), terms=None, shares=None, *, mail=False, now=None):
    """Its dice are the same every time."""
    match = Match.new(load_scenario(scenario), dict(players), terms, shares)
    match.state.secret, match.state.commitment = SECRET, commitment_to(SECRET)
    match.now = now or match.now
    seated(match, mail=mail).settle()
    return match


def act(match, player, action):
    match.act(player, action, match.game.seat(player.seat).prompt_number)
    match.settle()


def plainly(match):
    """Whoever is due takes the plainest action, which ends the phase if it can."""
    player = match.due[0]
    seat = match.game.seat(player.seat)
    act(match, player, match.game.setup.ruleset.fallback(seat.view, seat.side))


def end_turn(match):
    player = match.due[0]
    while player in match.due:
        plainly(match)


def a_move(seat, east=100):
    piece = next(piece for piece in seat.scene().pieces if piece.id in seat.prompt().pieces)
    return seat.preview(Gesture("move", (piece.id,), points=((piece.at[0] + east, piece.at[1]),))).action


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class MailServer:
    """It can be stopped, and started again on the same port. `refusals` maps an address to its answer."""

    def __init__(self, **settings):
        self.port, self.settings = free_port(), settings
        self.inbox, self.refusals, self._controller = [], {}, None

    @property
    def url(self):
        return f"smtp://127.0.0.1:{self.port}"

    def start(self):
        self._controller = Controller(self, "127.0.0.1", self.port, server_hostname="mail.test", **self.settings)
        self._controller.start()

    def stop(self):
        if self._controller:
            self._controller.stop()
        self._controller = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address not in self.refusals:
            envelope.rcpt_tos.append(address)
        return self.refusals.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        mail = message_from_bytes(envelope.content, policy=policy.default)
        mail.recipients = envelope.rcpt_tos
        self.inbox.append(mail)
        return "250 OK"


def text_of(mail):
    return mail.get_body(("plain",)).get_content()


def link_in(mail):
    return re.search(r"http\S+/join#[\w-]+", text_of(mail))[0]

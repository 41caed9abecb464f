"""Against a real SMTP server on this computer."""

import ssl
import struct
from contextlib import closing
from dataclasses import replace

import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from tests.duel.ruleset import BOUT, Choose
from tests.online.support import BY_EMAIL, Clock, MailServer, a_move, act, begun, end_turn, link_in, seated, text_of
from tests.web.support import HOSTILE
from umpire import UmpireError
from umpire.core.errors import TooFast
from umpire.online import deeds
from umpire.online.dice_room import DiceRoom
from umpire.online.typed import mail_address
from umpire.post import smtp
from umpire.post.clerk import tend_games
from umpire.post.postman import Postman
from umpire.post.smtp import Relay
from umpire.store.database import connect
from umpire.store.store import Store

SITE, SENDER = "https://umpire.example.org/", "umpire@example.org"


@pytest.fixture
def store(database):
    with closing(Store(connect(None, database), Clock())) as store:
        yield store


@pytest.fixture
def server():
    with MailServer() as server:
        yield server


@pytest.fixture
def deliver(store, server):
    """Empties the outbox, and gives the mail that arrived."""

    def deliver():
        Postman(store, Relay.at(server.url, SENDER), SITE).deliver()
        arrived, server.inbox = server.inbox, []
        return arrived

    return deliver


@pytest.fixture
def change(store):
    """Changes a game by email in which Ann is due, and has been told so."""
    match = begun(terms=BY_EMAIL, mail=True, now=store.clock())
    match.letters.clear()
    party_id = store.parties.add(match)
    return lambda deed: store.parties.change(party_id, lambda visit: deed(visit.party))


def test_a_turn_brings_one_mail_with_a_summary_a_picture_and_a_link(store, change, deliver):
    change(lambda match: act(match, match.people[0], a_move(match.window("1"))))
    change(lambda match: match.say(match.people[0], "Your go", "1"))
    assert deliver() == []
    change(end_turn)
    (mail,) = deliver()
    assert (mail.recipients, mail["Subject"][:9]) == (["bob@example.org"], "Your move")
    for words in ("A1 moves", "Ann says: Your go", "Play by Thursday 4 March 2027, 12:00 UTC"):
        assert words in text_of(mail)
    (picture,) = (part for part in mail.walk() if part.get_content_type() == "image/png")
    assert max(struct.unpack(">II", picture.get_content()[16:24])) == 1000
    assert f"cid:{picture['Content-ID'][1:-1]}" in mail.get_body(("html",)).get_content()
    assert store.parties.key_of_link(link_in(mail).removeprefix(f"{SITE}join#")).role == "2"
    assert deliver() == []


def test_mail_waits_while_the_server_is_down_and_then_goes_once(store, server, change, deliver):
    server.stop()
    change(end_turn)
    for _ in range(12):
        assert (deliver(), store.outbox.waiting()) == ([], 1)
        store.clock.advance(minutes=30)
    server.start()
    assert (len(deliver()), deliver(), store.outbox.waiting()) == (1, [], 0)


def test_a_letter_taken_by_a_process_that_died_is_sent_by_another(store, change, deliver):
    change(end_turn)
    assert (bool(store.outbox.take()), deliver()) == (True, [])
    store.clock.advance(minutes=5)
    assert len(deliver()) == 1


def test_a_letter_that_has_gone_stale_is_dropped(change, deliver):
    change(end_turn)
    change(lambda match: deeds.do(match, match.people[1], "resign:0"))
    assert sorted((mail["To"][:3], mail["Subject"]) for mail in deliver()) == [
        ("ann", "Game over: First Contact, against Bob"),
        ("bob", "Game over: First Contact, against Ann"),
    ]


@pytest.mark.parametrize(("answer", "waiting"), [("450 Try later", 1), ("550 No such user", 0)])
def test_only_a_final_refusal_is_given_up_and_the_player_is_told(store, server, change, deliver, answer, waiting):
    server.refusals["bob@example.org"] = answer
    change(end_turn)
    assert (deliver(), store.outbox.waiting()) == ([], waiting)
    assert change(lambda match: "could not be delivered" in match.heard_by("2")[-1].text) != waiting


def test_the_reminder_and_the_deadline_are_mailed(store, change, deliver):
    subjects = []
    for _ in range(4):
        store.clock.advance(days=1)
        tend_games(store)
        subjects.append(sorted((mail["To"][:3], mail["Subject"].partition(":")[0]) for mail in deliver()))
    late = [("ann", "Your time has run out"), ("bob", "Your opponent is out of time")]
    assert subjects == [[], [("ann", "Reminder")], late, []]


def test_an_unconfirmed_address_gets_one_request_with_no_users_words_and_nothing_more(change, deliver):
    change(lambda match: match.set_address(match.people[1], "Stranger <stranger@example.org>"))
    change(end_turn)
    (mail,) = deliver()
    assert mail.recipients == ["stranger@example.org"]
    assert not any(words in mail.as_string() for words in ("Ann", "Bob", "First Contact", "Stranger"))
    change(lambda match: match.confirm_address(match.people[1]))
    assert deliver()[0]["Subject"].startswith("Your move")


def test_one_mailbox_is_asked_only_a_few_times_a_day_however_it_is_spelled(store, change):
    def ask(address):
        change(lambda match: match.set_address(match.people[1], address))

    for number in range(5):
        ask(f"Stran.ger+{number}@example.org")
    with pytest.raises(TooFast, match="5 times a day"):
        ask("stranger@EXAMPLE.org")
    store.clock.advance(days=1)
    ask("stranger@example.org")


def test_the_whole_server_asks_only_so_many_strangers_an_hour(store, change):
    def ask(number):
        store.clock.advance(seconds=10)
        change(lambda match: match.set_address(match.people[1], f"stranger{number}@example.org"))

    for number in range(60):
        ask(number)
    with pytest.raises(TooFast, match="60 addresses an hour"):
        ask(60)


@pytest.mark.parametrize(
    "title", [HOSTILE, "=?utf-8?q?x=0D=0ABcc:_other@example.org?=", "Bulge\r\nBcc: other@example.org", "Crécy 戦"]
)
def test_c12_a_roll_is_mailed_to_both_and_their_words_stay_text(store, deliver, title):
    room = seated(DiceRoom.new(title), mail=True)
    roll = room.roll(room.people[0], "2d6", HOSTILE)
    store.parties.add(room)
    mails = deliver()
    assert sorted(mail.recipients for mail in mails) == [["ann@example.org"], ["bob@example.org"]]
    assert (mails[0]["Bcc"], mails[0]["Subject"]) == (None, f"Roll 1: {room.state.title}".replace("=?", "= ?"))
    assert f'"{HOSTILE}": {roll.result}' in text_of(mails[0])
    assert "<img" not in mails[0].get_body(("html",)).get_content()


def test_a_mail_tells_no_secret(store, deliver, duel):
    def mailed(line):
        match = begun(BOUT, mail=True)
        act(match, match.people[0], Choose(line))
        match.letters.clear()
        match.write(match.people[1], "move", 1)
        store.parties.add(match)
        (mail,) = deliver()
        assert match.state.secret not in text_of(mail)
        return text_of(mail).replace(link_in(mail), "")

    assert mailed("high") == mailed("low")


@pytest.mark.parametrize(
    "typed",
    [
        "ann",
        "a@example.org, b@example.org",
        "a@example.org\nBcc: b@example.org",
        "=?utf-8?q?x?=@example.org",
        "a b@example.org",
        "é@example.org",
    ],
)
def test_only_one_plain_address_is_taken(typed):
    with pytest.raises(UmpireError, match="not one email address"):
        mail_address(typed)


@pytest.mark.parametrize(
    ("url", "sender"),
    [("mail.example.org", SENDER), ("smtp://", SENDER), ("smtp://u:hunter2@h:x", SENDER), ("smtp://h", "")],
)
def test_a_bad_mail_server_is_explained_without_its_password(url, sender):
    with pytest.raises(UmpireError, match="mail") as fault:
        Relay.at(url, sender)
    assert "hunter2" not in str(fault.value)


@pytest.mark.filterwarnings("ignore:Requiring AUTH", "ignore:Session.login_data")
@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
def test_a_password_goes_only_over_tls_to_a_trusted_server(scheme, monkeypatch, tmp_path):
    def check(*arguments):
        logins.append(tuple(arguments[-1]))
        return AuthResult(success=True)

    def sign_in(server):
        with replace(Relay.at(f"{scheme}://club:p%40ss@127.0.0.1:1", SENDER), port=server.port).connected():
            return logins

    monkeypatch.setattr(smtp, "is_loopback", lambda _: False)
    authority, context, logins = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), []
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    settings = {"authenticator": check, "auth_require_tls": False}
    with MailServer(**settings) as plain, pytest.raises(OSError, match=r"STARTTLS|SSL"):
        sign_in(plain)
    with MailServer(**settings, **{"tls_context" if scheme == "smtp" else "ssl_context": context}) as secure:
        with pytest.raises(ssl.SSLCertVerificationError):
            sign_in(secure)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
        assert sign_in(secure) == [(b"club", b"p@ss")]


def test_a_player_whose_seat_is_reissued_is_told_and_given_no_link(change, deliver):
    change(lambda match: match.renew_link("2", by="organizer"))
    (mail,) = deliver()
    assert (mail.recipients, "re-issued" in text_of(mail), SITE in text_of(mail)) == (["bob@example.org"], True, False)

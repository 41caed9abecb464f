import pytest

from tests.online.support import text_of
from tests.web.club import PASSWORD, a_club, all_rows, token_in, words
from umpire.store.members import FROM_ONE_CLIENT
from umpire.web.club.access import COOKIE

NEW = "other plain words"


def join(club, name="Ann", address="ann@example.org", **more):
    person = club.visitor()
    person.do("/club/join", name=name, address=address, password=PASSWORD, **more)
    return person


def sign_in(club, who, password=PASSWORD, client="10.0.0.1"):
    return club.visitor(client).submit("/club/sign-in", who=who, password=password).status_code


def reset_token(club, who):
    club.visitor().submit("/club/forgot", who=who)
    (mail,) = club.mail()
    return token_in(mail)


def test_a_member_signs_in_by_name_number_or_address_and_no_secret_is_stored(club):
    ann = join(club, "Ann O'Neil", number="0042")
    assert "0042" in ann.read("/club/members")
    assert {sign_in(club, who) for who in ("ann oneil", "0042", "42", " ANN@example.org")} == {303}
    assert {sign_in(club, "42", NEW), sign_in(club, "Nobody"), sign_in(club, "")} == {403}
    stored = str(all_rows(club.store))
    assert ("$argon2id$" in stored, PASSWORD in stored, ann.cookies[COOKIE] in stored) == (True, False, False)


def test_a_refused_form_comes_back_without_its_password(club):
    join(club, number="0042")
    sound = {"name": "Bob", "address": "bob@example.org", "password": PASSWORD}
    for fault, said in (({"name": "ANN"}, "already called"), ({"number": "42"}, "has the number 42")):
        response = club.visitor().submit("/club/join", **sound | fault)
        assert (response.status_code, said in words(response)) == (400, True)
        assert ("bob@example.org" in response.text, PASSWORD in response.text) == (True, False)


def test_signing_in_leads_only_into_the_club(club):
    join(club)
    thens = "/club/board", "//elsewhere.example"
    led = [club.visitor().do(f"/club/sign-in?then={then}", who="Ann", password=PASSWORD) for then in thens]
    assert led == ["/club/board", "/club"]


def test_one_client_may_guess_only_so_often(club):
    join(club)
    assert {sign_in(club, f"Guess {n}") for n in range(FROM_ONE_CLIENT.most)} == {403}
    assert (sign_in(club, "Ann"), sign_in(club, "Ann", client="10.0.0.2")) == (429, 303)
    club.clock.advance(minutes=FROM_ONE_CLIENT.minutes)
    assert sign_in(club, "Ann") == 303


def test_an_address_is_confirmed_once_by_a_mail_with_no_words_of_the_users(club):
    ann = join(club, "Buy Pills")
    club["Bob"].do(ann.do("/club/board", title="Cheap Pills") + "/accept")
    (mail,) = (mail for mail in club.mail() if mail.recipients == ["ann@example.org"])
    assert "Pills" not in mail.as_string()
    assert "until you confirm" in ann.read("/club")
    assert club.visitor().submit("/club/reset", token=token_in(mail), password=NEW).status_code == 400
    assert [club.visitor().submit("/club/verify", token=token_in(mail)).status_code for _ in range(2)] == [200, 400]
    assert "until you confirm" not in ann.read("/club")


def test_a_link_to_an_old_address_confirms_no_new_one(club):
    ann = join(club)
    (old,) = club.mail()
    assert ann.submit("/club/me/address", address="new@example.org", password=NEW).status_code == 400
    ann.do("/club/me/address", address="new@example.org", password=PASSWORD)
    assert ann.submit("/club/verify", token=token_in(old)).status_code == 400
    (new,) = club.mail()
    club.clock.advance(days=7)
    assert (new.recipients, ann.submit("/club/verify", token=token_in(new)).status_code) == (["new@example.org"], 400)


def test_a_reset_works_once_for_two_hours_and_signs_others_out(club):
    ann, stale = club["Ann"], reset_token(club, "Ann")
    club.clock.advance(hours=2)
    assert club.visitor().submit("/club/reset", token=stale, password=NEW).status_code == 400
    token, elsewhere = reset_token(club, "ann@members.example"), club.visitor()
    tries = [elsewhere.submit("/club/reset", token=token, password=each).status_code for each in ("short", NEW, NEW)]
    assert tries == [400, 303, 400]
    assert (elsewhere.is_signed_in, ann.is_signed_in) == (True, False)
    assert (sign_in(club, "Ann"), sign_in(club, "Ann", NEW)) == (403, 303)


def test_asking_for_a_reset_tells_nothing_even_past_the_limit_on_mail(club):
    join(club, "Buy Pills")
    answers = [club.visitor().submit("/club/forgot", who=who) for who in ["no@example.org"] + ["ann@example.org"] * 7]
    assert {(answer.status_code, answer.text) for answer in answers} == {(200, answers[0].text)}
    assert ["Pills" in mail.as_string() for mail in club.mail()] == [False] * 5


def test_signing_out_ends_the_session_and_gives_up_the_seats(club):
    ann, copy = club["Ann"], club.visitor()
    seat = ann.do(f"{club.match()}/open", phrase="spades")
    copy.cookies.update(ann.cookies)
    assert (copy.is_signed_in, copy.get(seat).status_code) == (True, 200)
    ann.do("/club/sign-out")
    assert (copy.is_signed_in, copy.get(seat).status_code) == (False, 403)


def test_a_new_password_shuts_other_browsers_out_of_the_account_and_its_seats(club):
    ann, game, other = club["Ann"], club.match(), club.visitor()
    other.do("/club/sign-in", who="Ann", password=PASSWORD)
    seat = other.do(f"{game}/open", phrase="spades")
    assert ann.submit("/club/me/password", password=NEW, new_password=NEW).status_code == 400
    ann.do("/club/me/password", password=PASSWORD, new_password=NEW)
    assert (other.is_signed_in, other.get(seat).status_code) == (False, 403)
    assert ann.get(ann.do(f"{game}/open")).status_code == 200


def test_a_games_mail_follows_the_account(club):
    def told_of_a_roll():
        club.mail()
        club.clock.advance(hours=1)
        club.store.parties.change(room, lambda visit: visit.party.roll(visit.party.people[1], "d6", str(club.clock())))
        return [address for mail in club.mail() for address in mail.recipients if not address.startswith("bob")]

    ann, game = club["Ann"], club.match()
    (room,) = {club[name].do(f"{game}/open", phrase=name).split("/")[2] for name in ("Ann", "Bob")}
    assert told_of_a_roll() == ["ann@members.example"]
    ann.do("/club/me/address", address="new@example.org", password=PASSWORD)
    (mail,) = club.mail()
    assert told_of_a_roll() == []
    ann.submit("/club/verify", token=token_in(mail))
    assert told_of_a_roll() == ["new@example.org"]
    ann.do("/club/me", zone="UTC")
    assert told_of_a_roll() == []


def test_an_address_that_bounces_must_be_confirmed_again(club, monkeypatch):
    monkeypatch.setitem(club.server.refusals, "ann@members.example", "550 No such user")
    game = club.match()
    (mail,) = club.mail()
    assert game in text_of(mail)
    assert "until you confirm" in club["Ann"].read("/club")


def test_the_last_administrator_cannot_step_down(club):
    root, _ = club["Root"], club["Ann"]
    assert "needs an administrator" in words(root.submit("/club/members/0001/role", role="member"))
    root.do("/club/members/0002/role", role="administrator")
    root.do("/club/members/0001/role", role="member")
    assert [member.role for member in club.store.members.all()] == ["administrator", "member"]


@pytest.fixture
def gated(new_database):
    with a_club(new_database("sqlite"), password="sesame") as club:
        yield club


def test_the_hosts_password_is_the_gate_to_joining(gated):
    ann, form = gated.visitor(), {"name": "Ann", "address": "ann@example.org", "password": PASSWORD}
    assert (ann.submit("/club/join", **form).status_code, gated.store.members.all()) == (403, [])
    ann.do(ann.do(ann.get("/club/join").headers["location"], password="sesame"), **form)
    assert sign_in(gated, "Ann") == 303
    assert "umpire club password" in words(ann.submit("/club/forgot", who="Ann"))


def test_a_casual_game_needs_no_account(club):
    visitor, _ = club.visitor(), club["Root"]
    place = visitor.do("/new/odc/first-contact", player_1="friend")
    assert (visitor.get(place, follow_redirects=True).status_code, visitor.is_signed_in) == (200, False)

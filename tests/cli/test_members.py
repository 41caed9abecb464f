import io

import pytest

from tests.web.club import PASSWORD, a_club


@pytest.fixture
def club(tmp_path):
    with a_club(f"sqlite:///{tmp_path}/games.sqlite") as club:
        yield club


@pytest.fixture
def host(run, monkeypatch, tmp_path):
    def host(command, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{typed}\n"))
        return run(f"club {command} --data", tmp_path)

    return host


def test_the_host_adds_an_administrator_or_appoints_a_member(club, host):
    assert "Eve, member 0001, is an administrator" in host("admin Eve eve@example.org", PASSWORD)[1]
    club.visitor().do("/club/sign-in", who="Eve", password=PASSWORD)
    assert host(f"admin {club['Ann'].name.lower()}")[0] == 0
    assert [member.role for member in club.store.members.all()] == ["administrator"] * 2


def test_the_host_sets_a_password_and_the_member_is_signed_out(club, host):
    ann = club["Ann"]
    assert (host("password Ann", "other plain words")[0], ann.is_signed_in) == (0, False)
    ann.do("/club/sign-in", who="Ann", password="other plain words")


@pytest.mark.parametrize(("command", "said"), [("admin Anne", "Did you mean Ann?"), ("password Ann", "10 to 200")])
def test_a_slip_is_explained_and_changes_nothing(club, host, command, said):
    ann = club["Ann"]
    status, _, errors = host(command, "short")
    assert (status != 0, said in errors, ann.is_signed_in) == (True, True, True)

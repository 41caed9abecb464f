import socket
from contextlib import closing

import pytest

from tests.web.support import Player, against, client_of, first_shot, server_process, with_a_shot
from umpire.core.errors import UmpireError
from umpire.web import server
from umpire.web.hosting import Hosting


@pytest.fixture
def busy_port():
    with closing(socket.create_server(("127.0.0.1", 0))) as listener:
        yield listener.getsockname()[1]


def test_killing_the_server_loses_no_acknowledged_action(store, tmp_path):
    def seated(address):
        return Player(client_of(address), game_id, game.seats[0])

    game = with_a_shot(against("standard"))
    game_id = store.add(game)
    with server_process(tmp_path) as (process, address):
        player = seated(address)
        shot = player.shot(*first_shot(game.seat(player.seat)))
        acknowledged = player.ask("act", **shot)
        process.kill()
    with server_process(tmp_path) as (_, address):
        player = seated(address)
        assert player.ask("position") == acknowledged
        assert player.ask("act", **shot) == acknowledged


def test_a_busy_port_is_explained(tmp_path, busy_port):
    with pytest.raises(UmpireError, match=f"Port {busy_port} is in use"):
        server.serve(Hosting(), busy_port, tmp_path)


def test_with_no_port_given_a_busy_one_is_passed_over(tmp_path, busy_port, monkeypatch, capsys):
    ports = []
    monkeypatch.setattr(server, "USUAL_PORT", busy_port)
    monkeypatch.setattr(server, "work", lambda *arguments: ports.append(arguments[-1].getsockname()[1]))
    server.serve(Hosting(), None, tmp_path)
    assert ports[0] > busy_port
    assert capsys.readouterr().out == f"Umpire is at http://127.0.0.1:{ports[0]}/\n"


@pytest.mark.parametrize(
    ("host", "port", "words"),
    [("", 0, "host is empty"), ("\0", 0, "Cannot listen on"), ("127.0.0.1", 70_000, "no port 70000")],
)
def test_a_bad_address_is_explained(tmp_path, host, port, words):
    with pytest.raises(UmpireError, match=words):
        server.serve(Hosting(host), port, tmp_path)

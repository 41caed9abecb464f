"""Real server processes on one database: racing, crossing from one to another, and being killed."""

import io
import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import timedelta
from random import Random
from threading import Barrier, Event

import httpx2
import pytest
import segno

from tests.online.support import BY_EMAIL, MailServer, begun, text_of
from tests.web.friends import Friend, two_friends
from tests.web.support import ROOT, client_of, first_shot, server_process, with_a_shot
from umpire import Computer
from umpire.game.records import game_from_json
from umpire.online.state import utc_now
from umpire.store import open_store
from umpire.store.keys import new_token

KILLS = 100


@pytest.fixture
def store(database):
    with closing(open_store(database=database)) as store:
        yield store


def seat_at(address, party_id, role, token):
    friend = Friend.at(address)
    friend.client.cookies["umpire"], friend.here = token, f"/online/{party_id}/{role}"
    return friend


def log_of(store, party_id):
    return store.parties.change(party_id, lambda visit: visit.party.game.log)


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def marks(response):
    return (line.removeprefix("data: ") for line in response.iter_lines() if line.removeprefix("data:").strip())


def test_twenty_clients_racing_the_same_action_make_one_step_and_one_roll(store, database, tmp_path):
    def race(friend):
        friend.ask("position")
        start.wait()
        return friend.ask("act", **shot)

    match, token, start = begun(), new_token(), Barrier(20)
    with_a_shot(match.game)
    party_id, steps, thrown = (
        store.parties.add(match, token, ["1"]),
        len(match.game.log.entries),
        match.game.log.dice_thrown,
    )
    with server_process(tmp_path, "--database", database, "--workers", "3") as (_, address):
        racers = [seat_at(address, party_id, "1", token) for _ in range(20)]
        firer, target = first_shot(match.window("1"))
        shot = racers[0].order(offer="fire", selected=[firer], picked=[target])
        with ThreadPoolExecutor(20) as pool:
            first, *others = pool.map(race, racers)
    log = log_of(store, party_id)
    assert (len(log.entries), log.dice_thrown) == (steps + 1, thrown + len(log.entries[-1].dice))
    assert log.entries[-1].dice
    assert all(other == first for other in others)


def test_news_crosses_from_one_process_to_another_and_ends_with_the_key(database, tmp_path):
    with (
        server_process(tmp_path, "--database", database) as (_, first),
        server_process(tmp_path, "--database", database) as (_, second),
    ):
        ann, bob = two_friends(Friend.at(first), Friend.at(second))
        with bob.client.stream("GET", f"/api{bob.here}/news") as stream:
            news = marks(stream)
            before = next(news)
            ann.end_phase()
            assert before != next(news) == bob.ask("talk")["mark"]
            ann.post("renew", role="2")
            assert list(news) == []


def test_the_server_sounds_a_missed_deadline_and_retries_its_mail_by_itself(store, database, tmp_path):
    match, mail = begun(terms=BY_EMAIL, mail=True, now=utc_now() - timedelta(days=4)), MailServer()
    match.letters.clear()
    match.settle = lambda: None  # it was stored before its deadline, by a server that has been down since
    store.parties.add(match)
    flags = "--database", database, "--workers", "2", "--smtp", mail.url, "--mail-from", "umpire@example.org"
    with server_process(tmp_path, *flags, errors=subprocess.PIPE) as (process, _):
        assert "will be tried again" in process.stderr.readline()
        with mail:
            eventually(lambda: not store.outbox.waiting())
    late, waiting = sorted(mail.inbox, key=lambda each: each.recipients)
    assert ("deadline has passed" in text_of(late), "claim the game" in text_of(waiting)) == (True, True)


def test_the_server_plays_the_computers_seat_with_no_page_open(tmp_path):
    with server_process(tmp_path) as (_, address), closing(open_store(tmp_path)) as store:
        ann = Friend.at(address)
        ann.organize(**{"player-0": "standard"})
        Friend.at(address).join(ann.links()["2"]).sit("Bob")
        eventually(lambda: log_of(store, ann.here.split("/")[2]).due.keys() == {"Germans"})


def test_a_public_server_prints_its_address_and_a_qr_code_and_logs_no_token(tmp_path):
    with server_process(tmp_path, "--url", "http://umpire.example.org", errors=subprocess.STDOUT) as (process, address):
        ann, bob = two_friends(Friend.at(address), Friend.at(address))
        tokens = [link.partition("#")[2] for link in ann.links().values()] + [bob.client.cookies["umpire"]]
        with bob.client.stream("GET", f"/api{bob.here}/news") as stream:
            news = marks(stream)
            next(news)
            process.terminate()
            assert list(news) == []
        announcement, *rest = process.stdout.read().splitlines()
    code = io.StringIO()
    segno.make("http://umpire.example.org/", micro=False).terminal(code, compact=True)
    assert (announcement, rest) == ("Others can reach it at http://umpire.example.org/", code.getvalue().splitlines())
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("games.sqlite*"))
    assert not any(token.encode() in stored for token in tokens)


def test_workers_stop_when_their_server_is_killed(tmp_path):
    def is_gone():
        with suppress(httpx2.ConnectError):
            with suppress(httpx2.ReadError, httpx2.RemoteProtocolError):
                httpx2.get(f"{address}/api/prepared", trust_env=False, timeout=60)
            return False
        return True

    with server_process(tmp_path, "--workers", "2") as (_, address):
        assert not is_gone()
    eventually(is_gone)


class Campaigner:
    """Plays both sides of one game after another from a script, and remembers what was acknowledged."""

    def __init__(self, store):
        self.store, self.token, self.acknowledged, self.script = store, new_token(), {}, []
        self.match = begun()
        game = game_from_json(json.loads(self.match.record()))
        game.players = dict.fromkeys(game.seats, "standard")
        computer = Computer(game)
        while entry := computer.step():
            order = {"action": game.action_json(entry.action), "prompt": game.log.answered[entry.seat][0]}
            self.script.append((game.seats.index(entry.seat) + 1, order))
        self.entries, self.party_id = game.log.entries, None

    def play(self, address, is_playing):
        """Until the server dies. The action then in flight is sent again to the next one, as a page would."""
        with client_of(address, cookies={"umpire": self.token}) as http:
            while True:
                if self.acknowledged.get(self.party_id, len(self.script)) == len(self.script):
                    self.party_id = self.store.parties.add(begun(), self.token, ["1", "2"])
                    self.acknowledged[self.party_id] = 0
                role, order = self.script[self.acknowledged[self.party_id]]
                try:
                    http.post(f"/api/online/{self.party_id}/{role}/act", json=order).raise_for_status()
                except httpx2.TransportError:
                    return
                self.acknowledged[self.party_id] += 1
                is_playing.set()

    def check(self, party_id):
        entries, acknowledged = log_of(self.store, party_id).entries, self.acknowledged[party_id]
        assert len(entries) - 1 in (acknowledged, acknowledged + 1)
        assert entries == self.entries[: len(entries)]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")
def test_a_hundred_kills_at_random_moments_lose_no_acknowledged_action(store, database):
    players, chance = [Campaigner(store) for _ in range(2)], Random(0)
    command, pipe = [sys.executable, "-m", "tests.web.phoenix", database], subprocess.PIPE
    with (
        subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True) as phoenix,
        ThreadPoolExecutor(2) as pool,
    ):
        for _ in range(KILLS):
            print(file=phoenix.stdin, flush=True)
            (server, port), is_playing = map(int, phoenix.stdout.readline().split()), Event()
            try:
                playing = [pool.submit(player.play, f"http://127.0.0.1:{port}", is_playing) for player in players]
                assert is_playing.wait(60)
                time.sleep(chance.uniform(0, 0.05))
            finally:
                os.kill(server, signal.SIGKILL)
            for player, play in zip(players, playing, strict=True):
                play.result()
                player.check(player.party_id)
    for player in players:
        for party_id in player.acknowledged:
            player.check(party_id)
    assert sum(sum(player.acknowledged.values()) for player in players) >= KILLS

"""A real server process, and a player who talks to the board's routes as its scripts do."""

import ssl
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx2

from umpire.game.bots import Computer
from umpire.game.game import new_game
from umpire.game.ruleset import rulesets

ROOT = Path(__file__).parents[2]
SERVE = """
from tests.duel.ruleset import DUEL
from umpire.cli import main
from umpire.game.ruleset import rulesets

rulesets()["duel"] = DUEL
main()
"""
HOSTILE = "<img src=x onerror=alert(1)></script>\"'"
HOSTILE_SCENARIO = """
ruleset: odc
title: |-
  Title HOSTILE
briefing: |-
  Briefing HOSTILE
turns: 1
table:
  size: 24 x 24
  terrain:
    - kind: light-woods
      area: [[1, 1], [8, 1], [8, 6]]
      name: |-
        Wood HOSTILE
objectives:
  - at: [12, 4]
    name: |-
      Farm HOSTILE
sides:
  - name: |-
      Blue HOSTILE
    role: attacker
    formations: [{name: Troop, units: [{type: Sherman, at: [4, 12]}]}]
  - name: Red
    role: defender
    formations: [{name: Zug, units: [{type: Panther, at: [20, 12]}]}]
""".replace("HOSTILE", HOSTILE).encode()


@contextmanager
def server_process(folder, *flags, port=0, errors=None):
    """Yields the process and its address. The geometry is compiled first, so that no test's patience is spent on it."""
    rulesets()["odc"].warm_up()
    command = [sys.executable, "-c", SERVE, "serve", "--no-browser", "--port", str(port), "--data", folder, *flags]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=errors, text=True) as process:
        try:
            announcement = process.stdout.readline()
            assert announcement.startswith("Umpire is at http://127.0.0.1:")
            yield process, announcement.split()[-1].rstrip("/")
        finally:
            process.kill()


def client_of(address, **more):
    """It speaks plain HTTP, and so is spared the slow loading of every certificate on the machine."""
    trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return httpx2.Client(base_url=address, timeout=120, trust_env=False, verify=trust, **more)


def against(bot, scenario="odc/first-contact", seed=1):
    """A game in which a person has the first side."""
    game = new_game(scenario)
    return new_game(game.setup, players={game.seats[1]: bot}, seed=seed)


def played_until(game, reached):
    """Let bots play every seat until a game has reached some point."""
    players, game.players = game.players, dict.fromkeys(game.seats, "standard")
    computer = Computer(game)
    while not reached(game):
        assert computer.step(), "the game ended first"
    game.players = players
    return game


def first_shot(seat):
    """A firer, and a target for which it is shown odds, if there are such."""
    offers = ((piece, offer) for piece in seat.prompt().pieces for offer in seat.offers([piece]))
    return next(((piece, *offer.notes)[:2] for piece, offer in offers if offer.notes), None)


def with_a_shot(game):
    return played_until(game, lambda game: first_shot(game.seat(game.seats[0])))


class Player:
    def __init__(self, client, game_id, seat):
        self.client, self.game_id, self.seat = client, game_id, seat

    def send(self, route, **body):
        return self.client.post(f"/api/games/{self.game_id}/{route}", json={"seat": self.seat} | body)

    def ask(self, route, **body):
        response = self.send(route, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def order(self, **gesture):
        """What to send to `act` for a gesture."""
        preview = self.ask("preview", gesture=gesture)
        assert preview["action"], preview["text"]
        return {"action": preview["action"], "prompt": self.ask("position")["prompt_number"]}

    def shot(self, firer, target):
        return self.order(offer="fire", selected=[firer], picked=[target])

    def short_move(self):
        position = self.ask("position")
        piece = next(p for p in position["scene"]["pieces"] if p["id"] in position["prompt"]["pieces"])
        return self.order(offer="move", selected=[piece["id"]], points=[[piece["at"][0] + 100, piece["at"][1]]])

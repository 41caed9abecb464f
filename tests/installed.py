"""Run by scripts/check-install with an installed umpire's Python: serve, and play a game through the routes."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import Request, urlopen


def play(address):
    assert b"/new/odc/first-contact" in urlopen(address).read()
    assert b"import" in urlopen(f"{address}static/board/play.js").read()
    board = urlopen(f"{address}new/odc/first-contact", b"player-0=standard&player-1=rush").url
    step = Request(board.replace("/games/", "/api/games/") + "/computer", b"{}", {"Content-Type": "application/json"})
    while not (result := json.load(urlopen(step))["result"]):
        pass
    assert result["level"].encode() in urlopen(f"{board}/result").read()
    assert urlopen(f"{address}print/odc/aids.pdf?part=reference").read().startswith(b"%PDF")
    print(f"Played through the server: {result['level']}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        command = [Path(sys.executable).with_name("umpire"), "serve", "--port", "0", "--data", data, "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                play(server.stdout.readline().split()[-1])
            finally:
                server.terminate()

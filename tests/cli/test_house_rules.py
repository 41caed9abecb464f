import json
import subprocess
import sys
from pathlib import Path

import umpire

CLUB = Path(__file__).parents[1] / "samples/house-rules-1.yaml"
SHOT = "odc.fire firer=Turan target=Panther range=15"


def run(command, *more):
    return subprocess.run([sys.executable, "-m", "umpire", *command.split(), *more], capture_output=True, text=True)


def test_odds_and_rulings_follow_them():
    assert json.loads(run(f"odds {SHOT} --json --house-rules", CLUB).stdout)["destroyed"] == "1/10"
    assert "Armor IV: 1-5 fails, 6-10 saves" in run(f"resolve {SHOT} --dice 8,6 --house-rules", CLUB).stdout


def test_simulated_games_follow_them_and_an_option_outranks_them(tmp_path):
    run("simulate odc/first-contact --games 1 --option mg-targets=any --house-rules", CLUB, "--records", tmp_path)
    rules = umpire.load_game(tmp_path / "game-0001.json").setup.rules
    assert (rules.saves.needs["IV"], rules.options.friendly_fire, rules.options.mg_targets) == (6, "on", "any")


def test_a_fault_is_bad_input(tmp_path):
    (club := tmp_path / "club.yaml").write_text("title: Club\nsavs: {}")
    done = run(f"odds {SHOT} --house-rules", club)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == f"{club}, line 2: Unknown key 'savs'. Did you mean saves?\n"


def test_they_are_not_taken_for_a_record():
    done = run("verify", CLUB)
    assert (done.returncode, "holds house rules, not a game record" in done.stderr) == (2, True)

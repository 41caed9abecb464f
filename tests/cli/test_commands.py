import json
from contextlib import closing

import pytest

import umpire
from umpire.store import open_store

SHOT = "odc.fire firer=Panther target=Sherman range=22"


def test_odds(run):
    assert run(f"odds {SHOT} cover=true --json") == (0, '{"no-effect": "79/100", "hit": "21/100"}\n', "")
    assert run(f"odds {SHOT} cover=true")[1].splitlines()[1].split() == ["hit", "21.0%", "21/100"]


def test_odds_take_options(run):
    assert json.loads(run("odds odc.air armor=0 --option air-seven=miss --json")[1])["destroyed"] == "3/10"


def test_resolve(run):
    ruling = json.loads(run(f"resolve {SHOT} --dice 0,8 --json")[1])
    assert (ruling["outcome"], [step["dice"] for step in ruling["steps"]]) == ("hit", [[10], [8], []])
    assert run(f"resolve {SHOT}")[1].splitlines()[-1].startswith("Outcome: ")


def test_scenarios(run):
    listed = json.loads(run("scenarios --json")[1])
    assert [entry["id"] for entry in listed] == [
        *(f"odc/{name}" for name in ("first-contact", "crossroads", "three-bridges", "modern-gap", "river-campaign")),
        *(f"ancients/engagement-{number}" for number in (45, 46)),
        *(f"wellington/{name}" for name in ("farm", "plancenoit")),
        *(f"asl/bc{number}" for number in (1, 27, 28, 29)),
    ]
    assert all(entry["title"] and entry["id"].startswith(entry["ruleset"]) for entry in listed)
    assert {entry["ruleset"] for entry in listed if not entry["playable"]} == {"asl"}


def test_simulate_counts_each_victory_level(run):
    summary = json.loads(run("simulate odc/first-contact --games 12 --jobs 1 --bots rush,rush --json")[1])
    for winner, games in (summary["wins"] | {None: summary["draws"]}).items():
        assert sum(level["games"] for level in summary["levels"] if level["winner"] == winner) == games
    assert {"Victory", "Decisive victory"} <= {level["level"] for level in summary["levels"]}


def test_simulate_gives_the_same_games_whatever_the_jobs(run, tmp_path):
    def simulate(jobs):
        command = f"simulate odc/crossroads --games 6 --seed 7 --bots standard,rush --swap --json --jobs {jobs}"
        summary = json.loads(run(command, "--option", "spotting=contact", "--records", tmp_path / str(jobs))[1])
        return {**summary, "seconds": 0}, [path.read_text() for path in sorted((tmp_path / str(jobs)).iterdir())]

    summary, records = simulate(1)
    assert (summary, records) == simulate(2)
    assert sum(summary["wins"].values()) + summary["draws"] == summary["games"] == len(records) == 6
    assert [json.loads(record)["players"]["British"] for record in records[:2]] == ["standard", "rush"]


def test_verify_exits_0_1_or_2(run, tmp_path):
    run("simulate odc/first-contact --games 1 --records", tmp_path)
    (record,) = tmp_path.iterdir()
    assert run("verify", record)[0] == 0
    record.write_text(record.read_text().replace('"seed":"0/0"', '"seed":"0/1"'))
    status, out, err = run("verify", record)
    assert (status, out, "the seed gives" in err) == (1, "", True)
    record.write_text("{}")
    assert run("verify", record)[0] == 2


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("odds odc.fier range=1", "Did you mean odc.fire?"),
        ("odds odc.fire", "The firer's quality. green, regular or elite"),
        (f"odds {SHOT} cover", "as key=value"),
        (f"odds {SHOT} Range=3", "given twice"),
        (f"resolve {SHOT} --dice 1,x", "'x' is not the face of a die"),
        (f"resolve {SHOT} --dice 10 --json", "Too few dice"),
        ("simulate odc/crosroads", "Did you mean odc/crossroads?"),
        ("simulate missing.yaml", "Cannot read missing.yaml"),
        ("simulate odc/crossroads --bots standrd,rush", "Did you mean standard?"),
        ("simulate odc/crossroads --games 0", "from 1 to"),
        ("simulate odc/crossroads --games many", "'--games'"),
        ("simulate odc/crossroads --option spotting=maybe", "Choose any"),
        ("verify missing.json", "Cannot read missing.json"),
        ("odd", "odds"),
    ],
)
def test_bad_input_exits_2_with_a_message(run, command, message):
    status, out, err = run(command)
    assert (status, out) == (2, "")
    assert message in err


def test_a_backup_is_restored_into_a_new_folder(run, tmp_path):
    with closing(open_store(tmp_path / "old")) as store:
        game_id = store.add(umpire.new_game("odc/first-contact"))
    assert run("backup", tmp_path / "club.backup", "--data", tmp_path / "old")[1].startswith("Saved 1 game")
    assert run("restore", tmp_path / "club.backup", "--data", tmp_path / "new")[1].startswith("Restored 1 game")
    with closing(open_store(tmp_path / "new")) as store:
        assert [saved.id for saved in store.saved()] == [game_id]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--url umpire.example.org", "https://"),
        ("--url https://example.org/umpire", "no path"),
        ("--smtp smtp://localhost", "--mail-from"),
    ],
)
def test_a_bad_setting_for_hosting_is_explained(run, flags, words):
    status, _, errors = run(f"serve {flags}")
    assert (status, words in errors) == (2, True)


def test_quick_writes_a_scenario_and_its_card(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, _ = run("quick odc britain germany --size small --kind river --seed 4 --card card.pdf")
    scenario = umpire.load_scenario("britain-germany-small-river-4.yaml").scenario
    assert (status, out.splitlines()[0]) == (0, f"{scenario.title} (seed 4)")
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF")
    assert "NATO, Warsaw Pact" in run("quick odc")[2]
    assert "ends in .yaml" in run("quick odc nato -o card.pdf")[2]
    assert json.loads(run("points odc --json")[1])["Sherman"] == 100

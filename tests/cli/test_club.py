import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parents[1] / "samples/results-1.csv"


def test_ratings(run):
    area = json.loads(run("club ratings --json", SAMPLE)[1])
    assert (area["Élodie"], sum(area.values())) == (5295, 7 * 5000)
    assert run("club ratings --system ASL", SAMPLE)[1].splitlines()[1].split() == ["1", "Élodie", "1573.2", "3"]


def test_standings(run):
    lines = json.loads(run("club standings --json --add Hana --add ada", SAMPLE)[1])
    assert [(line["player"], line["score"]) for line in (*lines[:2], *lines[7:])] == [
        ("Élodie", 3),
        ("Ada", 2),
        ("Hana", 0),
    ]
    assert "Buchholz: 1 (Björn) + 2 (Ada) + 1.5 (Chidi) = 4.5" in run("club standings --working", SAMPLE)[1]


def test_pairing_without_a_player_who_has_left(run):
    pairing = json.loads(run("club pair --json --without bjorn", SAMPLE)[1])
    assert pairing == {"pairs": [["Élodie", "Farah"], ["Ada", "Gus O'Neil"], ["Dmitri", "Chidi"]], "bye": None}
    assert run("club pair", SAMPLE)[1].startswith("Round 4\nBoard  Due Allies")


def test_the_first_round_is_written_to_be_filled_in(run, tmp_path):
    (players := tmp_path / "players.txt").write_text("Zoe\n\nSmith, Al\n")
    run("club pair --add =Cy --players", players, "-o", file := tmp_path / "league.csv")
    text = file.read_text("utf-8-sig")
    assert text.splitlines() == ["round,p1,p2,p1_result", '1,Zoe,"Smith, Al",', "1,'=Cy,,bye"]
    file.write_text(text.replace('Al",', 'Al",win'))
    assert json.loads(run("club pair --json", file)[1]) == {"pairs": [["=Cy", "Zoe"]], "bye": "Smith, Al"}


def test_a_workbook_is_written_beside_the_json(run, tmp_path):
    from python_calamine import CalamineWorkbook

    assert json.loads(run("club standings --json", SAMPLE, "-o", file := tmp_path / "table.xlsx")[1])
    assert CalamineWorkbook.from_path(file).get_sheet_by_index(0).to_python()[1][:3] == [1, "Élodie", 3]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("pair league.csv --without Farrah", "Did you mean Farah?"),
        ("pair --add A", "1 player to pair"),
        ("ratings league.csv --system glicko", "Choose area or asl"),
        ("ratings league.csv -o table.pdf", ".csv or .xlsx"),
        ("pair league.csv -o ./league.csv", "would write over"),
        ("standings missing.csv", "Cannot read"),
    ],
)
def test_bad_input(run, command, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLE, "league.csv")
    status, output, error = run(f"club {command}")
    assert (status, output) == (2, "")
    assert reason in error


def test_other_commands_do_not_load_the_matching():
    code = "import sys, umpire.cli; sys.exit('rustworkx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

"""N1-N5, B7 and B8, through `asl.sight` and `asl.fire`."""

import csv
import json
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import umpire
from tests.cli.conftest import run  # noqa: F401
from umpire import UmpireError

CHART = list(csv.DictReader((Path(__file__).parent / "tables/fire.csv").read_text("utf-8").splitlines()))
COLUMNS = [int(name) for name in CHART[0] if name.isdigit()]


def sight(target, **inputs):
    (outcome,) = umpire.odds("asl.sight", **{"firer": "4A1", "target": target} | inputs)
    return outcome


def fire(**inputs):
    return umpire.odds("asl.fire", **inputs)


def cell(column, dr):
    return CHART[min(max(dr, 0), 15)][str(column)].replace("-", "no-effect")


def counted_out(firepower, shift=1, cowers=1):
    """Every throw, read on the printed table."""
    results = Counter()
    for red, white in product(range(1, 7), repeat=2):
        reached = [column for column in reversed(COLUMNS) if column <= firepower][cowers * (red == white) :]
        results[cell(reached[0], red + white + shift) if reached else "no-effect"] += Fraction(1, 36)
    return dict(results)


def test_n1_sight_reaches_three_hexes():
    assert [sight(at, firer="4B1") for at in ("4B1", "4B4", "4B5")] == ["seen", "seen", "unseen"]


def test_n1_sight_crosses_a_seam_once_the_layout_is_known():
    assert [sight(at, firer="33oS9", layout="33@0:0 11@0:1") for at in ("11S2", "11S3")] == ["seen", "unseen"]
    with pytest.raises(UmpireError, match="how boards 11 and 33 lie"):
        sight("11S2", firer="33oS9")


def test_n2_a_blaze_lights_its_hex_and_the_six_around():
    near = (f"4{column}{number}" for column in "IJKLM" for number in range(2, 9))
    lit = {at for at in near if sight(at, blazes=["4K5"]) == "seen"}
    assert lit == {"4K5", "4K4", "4K6", "4J4", "4J5", "4L4", "4L5"}


def test_n2_ar1_the_sixteen_is_measured_to_the_target():
    assert (sight("4Q1", blazes=["4R1"]), sight("4R1", blazes=["4Q1"])) == ("seen", "unseen")


def test_n2_light_at_the_firer_shows_him_nothing():
    assert sight("4E1", blazes=["4A1"]) == "unseen"


def test_n4_a_gunflash_shows_from_four_to_nine():
    seen = [sight(at, gunflash=True) for at in ("4D1", "4E1", "4J1", "4K1")]
    assert seen == ["seen", "gunflash", "gunflash", "unseen"]
    assert sight("4J1", gunflash=True, blazes=["4J1"]) == "seen"


def test_n4_the_ruling_shows_the_word_always():
    assert '"always"' in umpire.resolve("asl.sight", firer="4A1", target="4J1", gunflash=True).steps[-1].result


@pytest.mark.parametrize("column", COLUMNS)
def test_b8_every_cell(column):
    for dr in range(-1, 17):
        ruling = umpire.resolve("asl.fire", firepower=column, range=2, cover=dr - 8, dice=[3, 4])
        assert ruling.outcome == cell(column, dr)


@pytest.mark.parametrize("column", COLUMNS)
def test_b7_firepower_rounds_down_to_a_column(column):
    for firepower in column - 0.5, column, column + 0.5:
        assert fire(firepower=firepower, range=2) == counted_out(firepower)


@pytest.mark.parametrize("firepower", [1, 2, 4, 13, 36, 80])
def test_b7_doubles_cower_unless_a_leader_directs(firepower):
    shot = {"firepower": firepower, "range": 3, "cover": 2}
    assert fire(**shot) == counted_out(firepower, 3)
    assert fire(**shot, inexperienced=True) == counted_out(firepower, 3, cowers=2)
    assert fire(**shot, steady=True) == counted_out(firepower, 3, cowers=0)
    for leader in 1, 0, -3:
        assert fire(**shot, inexperienced=True, leader=leader) == counted_out(firepower, 3 + leader, cowers=0)


def test_b7_typed_doubles_cower():
    throws = [1, 1], [1, 2], [2, 2]
    assert [umpire.resolve("asl.fire", firepower=2, range=2, dice=d).outcome for d in throws] == ["1MC", "1MC", "PTC"]
    assert umpire.resolve("asl.fire", firepower=1, range=2, dice=[1, 1]).outcome == "no-effect"


@pytest.mark.parametrize(
    ("inputs", "factor"),
    [
        ({"range": 1}, 2),
        ({"range": 3, "normal_range": 3}, 1),
        ({"range": 3, "normal_range": 2}, 1 / 2),
        ({"range": 2, "normal_range": 1}, 1 / 2),
        ({"range": 2, "concealed": True}, 1 / 2),
        ({"range": 2, "pinned": True}, 1 / 2),
        ({"range": 2, "advancing": True}, 1 / 2),
        ({"range": 1, "pinned": True, "concealed": True}, 1 / 2),
        ({"range": 3, "gunflash": True}, 1),
        ({"range": 4, "gunflash": True}, 1 / 2),
        ({"range": 4, "gunflash": True, "concealed": True}, 1 / 2),
        ({"range": 9, "gunflash": True, "pinned": True}, 1 / 8),
        ({"range": 4, "gunflash": True, "lit": True}, 1),
        ({"range": 6, "lit": True}, 1),
        ({"range": 6, "lit": True, "concealed": True}, 1 / 2),
        ({"range": 12, "lit": True}, 1 / 2),
        ({"range": 16, "lit": True, "normal_range": 16}, 1),
        ({"range": 4, "lit": True, "options": {"lit-units": "concealed"}}, 1 / 2),
        ({"range": 4, "lit": True, "concealed": True, "options": {"lit-units": "concealed"}}, 1 / 2),
        ({"range": 3, "lit": True, "options": {"lit-units": "concealed"}}, 1),
        ({"range": 4, "gunflash": True, "options": {"gunflash-halving": "twice"}}, 1 / 4),
        ({"range": 3, "gunflash": True, "options": {"gunflash-halving": "twice"}}, 1),
    ],
    ids=str,
)
def test_b7_n3_n4_ar1_ar2_what_doubles_and_halves_firepower(inputs, factor):
    for firepower in 3, 7, 16:
        assert fire(firepower=firepower, **inputs) == counted_out(firepower * factor)


@pytest.mark.parametrize(
    ("inputs", "reason"),
    [
        ({"range": 4}, "N3"),
        ({"range": 4, "concealed": True}, "N3"),
        ({"range": 10, "gunflash": True}, "gunflash shows to 9"),
        ({"range": 17, "lit": True, "normal_range": 16}, "lit hex to 16"),
        ({"range": 13, "lit": True}, "twice the normal range"),
        ({"range": 3, "normal_range": 1}, "twice the normal range"),
        ({"range": 0}, "range"),
        ({"range": 2, "firepower": 0}, "firepower"),
        ({"range": 2, "firepower": "nan"}, "firepower"),
    ],
    ids=str,
)
def test_n3_b7_a_shot_that_cannot_be_made_is_refused(inputs, reason):
    with pytest.raises(UmpireError, match=reason):
        fire(**{"firepower": 8} | inputs)


def test_n5_the_hindrance_is_one_at_every_range_and_none_by_day():
    assert fire(firepower=4, range=1) == counted_out(8, shift=1)
    assert fire(firepower=8, range=6, lit=True) == counted_out(8, shift=1)
    assert fire(firepower=8, range=6, daylight=True) == counted_out(8, shift=0)


@pytest.mark.parametrize(("inputs", "faces"), [({"daylight": True}, 5), ({}, 4), ({"cx": True}, 3)])
def test_n5_b6_recovery_is_one_harder(inputs, faces):
    assert umpire.odds("asl.recovery", **inputs)["recovered"] == Fraction(faces, 6)
    assert umpire.resolve("asl.recovery", dice=[faces], **inputs).outcome == "recovered"


def test_the_command_line_takes_the_same_inputs(run):  # noqa: F811
    assert run("odds asl.sight firer=4B1 target=4b9 blazes=4B8,4A1 --json") == (0, '{"seen": "1/1"}\n', "")
    printed = run(
        "odds asl.fire firepower=16 range=5 normal_range=4 gunflash=true --option gunflash-halving=twice --json"
    )
    assert {name: Fraction(chance) for name, chance in json.loads(printed[1]).items()} == counted_out(2)
    assert json.loads(run("resolve asl.fire firepower=8 range=2 leader=-1 --dice 1,2 --json")[1])["outcome"] == "K/2"
    assert json.loads(run("resolve asl.activation --dice 6,4 --json")[1])["outcome"] == "2-2-8 MMG"
    assert json.loads(run("odds asl.raid modifier=-2 --json")[1])["rubble-and-flame"] == "1/2"
    status, out, error = run("odds asl.sight firer=4A0 target=4B1")
    assert (status, out) == (2, "")
    assert "column A runs from 1 to 10" in error

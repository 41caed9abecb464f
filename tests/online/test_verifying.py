import json
from pathlib import Path

import pytest

import umpire
from tests.duel.ruleset import BOUT, Choose
from tests.online.support import a_move, act, begun, seated
from umpire.core.seals import Seal
from umpire.online.dice_room import DiceRoom
from umpire.online.party import WATCHER

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def check(tmp_path):
    def check(record, transcript=None):
        (tmp_path / "record.json").write_text(json.dumps(record, indent=1))
        (tmp_path / "transcript.json").write_text(transcript or "")
        return umpire.verify(tmp_path / "record.json", transcript and tmp_path / "transcript.json")

    return check


def played(east=100):
    """The record of a finished game, and Bob's download from after its first move."""
    match = begun()
    act(match, match.people[0], a_move(match.window("1"), east))
    transcript = match.download("2")
    for role in "12":
        match.hand_to_computer(role, "rush", by=role)
    while match.due:
        match.tend()
    return json.loads(match.download(WATCHER)), transcript


@pytest.fixture
def rolled():
    room = seated(DiceRoom.new("Bulge"))
    for turn in range(3):
        room.roll(room.people[0], "2d6", f"Turn {turn}")
    transcript = room.download("2")
    room.close(room.people[0])
    assert room.state.secret not in transcript
    return json.loads(room.download("2")), transcript


def test_a_finished_game_checks_out_alone_and_against_a_transcript(check):
    record, transcript = played()
    assert record["dice"]["secret"] not in transcript
    assert record["dice"]["commitment"] in check(record).message
    assert f"vouches for 2 of the {len(record['steps'])} steps" in check(record, transcript).message


def test_the_first_altered_die_is_named(check):
    record, _ = played()
    first, *later = (number for number, step in enumerate(record["steps"]) if step["dice"])
    for number in (first, later[-1]):
        record["steps"][number]["dice"][0][1] = record["steps"][number]["dice"][0][1] % 10 + 1
    verdict = check(record)
    assert (verdict.ok, verdict.step) == (False, first + 1)
    assert "for die 1 of the game, but the seal gives" in verdict.message


@pytest.mark.parametrize(
    ("change", "words"), [({"secret": "6" * 64}, "not the one that was sealed"), ({"phrases": ["x"]}, "the seal gives")]
)
def test_another_secret_or_phrase_is_caught(check, change, words):
    record, _ = played()
    record["dice"] |= change
    assert words in check(record).message


def test_a_record_cut_short_is_caught(check):
    record, _ = played()
    del record["steps"][-1]
    assert "Steps are missing" in check(record).message


def test_a_game_replayed_with_another_move_is_caught_by_the_transcript(check):
    (_, transcript), (forged, _) = played(), played(east=150)
    verdict = check(forged, transcript)
    assert (check(forged).ok, verdict.ok, verdict.step) == (True, False, 2)


def test_a_transcript_alone_says_what_to_do(check):
    with pytest.raises(umpire.UmpireError, match="--against"):
        check(json.loads(played()[1]))


def test_a_download_during_play_holds_only_what_the_seat_may_know(duel):
    twins = begun(BOUT), begun(BOUT)
    for twin, line in zip(twins, ("high", "low"), strict=True):
        act(twin, twin.people[0], Choose(line))
    assert [twins[0].download(role) == twins[1].download(role) for role in ("1", "2", WATCHER)] == [False, True, True]


def test_c12_a_rooms_rolls_check_out_and_an_altered_die_is_named(check, rolled):
    record, transcript = rolled
    assert check(record, transcript).ok
    record["rolls"][1]["faces"][1] = record["rolls"][1]["faces"][1] % 6 + 1
    assert "for die 4, but the seal gives" in check(record).message


@pytest.mark.parametrize(
    ("alter", "words"),
    [
        (lambda rolls: rolls.pop(1), "Roll 2 is missing"),
        (lambda rolls: rolls.pop(), "goes on after the last roll"),
        (lambda rolls: rolls[2].update(purpose="A test"), "Roll 3 is not what the transcript was told"),
    ],
)
def test_c12_a_dropped_roll_or_a_changed_purpose_is_caught(check, rolled, alter, words):
    alter(rolled[0]["rolls"])
    assert words in check(*rolled).message


def test_a_whole_new_seal_is_caught_by_the_transcript(check, rolled):
    record, seal = rolled[0] | {"rolls": []}, Seal.new()
    record["dice"] |= {"commitment": seal.commitment, "secret": seal.secret}
    assert "not the one in the transcript" in check(record, rolled[1]).message


@pytest.mark.parametrize("name", ["sealed", "dice"])
def test_the_stored_samples_still_check_out(name):
    assert umpire.verify(SAMPLES / f"{name}-1.json", against=SAMPLES / f"{name}-1-transcript.json").ok

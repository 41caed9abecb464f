import json
from pathlib import Path

import pytest

import umpire
from tests.duel.ruleset import BOUT
from umpire.game.records import MOST_RECORD_BYTES, VERSION, record_text
from umpire.game.verify import verified_game

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def record(duel):
    game = umpire.new_game(BOUT, seed=3, players={"Left": "random", "Right": "random"})
    umpire.Computer(game).play()
    return json.loads(record_text(game))


@pytest.fixture
def saved(tmp_path):
    def save(record):
        (tmp_path / "game.json").write_text(json.dumps(record, indent=1))
        return tmp_path / "game.json"

    return save


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("record-*.json")), ids=lambda path: path.stem)
def test_a_record_of_each_released_format_opens_whole_and_verifies(path):
    game = umpire.load_game(path)
    assert len(game.log.entries) == len(json.loads(path.read_text())["steps"])
    assert game.seat(None).history()[-1].line.text.startswith(game.result.level)
    assert umpire.verify(path).ok


@pytest.mark.parametrize(
    ("scenario", "least"), [("odc/river-campaign", 36), ("ancients/engagement-45", 15), ("wellington/farm", 33)]
)
def test_the_sample_records_hold_every_kind_of_event(scenario, least):
    texts = (path.read_text() for path in SAMPLES.glob(f"record-{VERSION}*.json"))
    stored = "".join(text for text in texts if json.loads(text)["ruleset"] == scenario.partition("/")[0])
    events = umpire.load_scenario(scenario).ruleset.events.json_schema()["$defs"].values()
    kinds = {event["properties"]["kind"]["const"] for event in events if "kind" in event.get("properties", {})}
    assert len(kinds) >= least
    assert {kind for kind in kinds if f'"kind":"{kind}"' not in stored} == set()


@pytest.mark.parametrize("name", ["scenario-1", "campaign-1"])
def test_a_scenario_of_each_released_format_plays(name):
    assert umpire.simulate(SAMPLES / f"{name}.yaml", games=2).unfinished == 0


def test_an_altered_die_is_named_with_its_line(record, saved):
    record["steps"][2]["dice"][0][1] = record["steps"][2]["dice"][0][1] % 6 + 1
    path = saved(record)
    verdict = umpire.verify(path)
    assert (verdict.ok, verdict.step) == (False, 3)
    assert "die 1 of the game" in verdict.message
    line = int(verdict.message.split("line ")[1].split(":")[0])
    assert "".join(path.read_text().splitlines()[:line]).count('"revision"') == 2


def test_an_altered_ruling_fails_and_is_not_uploaded(record, saved):
    record["steps"][2]["events"][1]["steps"][0]["result"] = "something else"
    assert umpire.verify(saved(record)).step == 3
    with pytest.raises(umpire.UmpireError, match=r"up\.json, line 1: Step 3 records something other"):
        verified_game(json.dumps(record).encode(), "up.json")


def test_a_dropped_step_fails(record, saved):
    del record["steps"][1]
    assert umpire.verify(saved(record)).step == 2


def test_a_different_ruling_under_an_earlier_revision_is_no_fault(record, saved):
    for step in record["steps"]:
        step["revision"] = 1
    record["steps"][2]["events"][1]["steps"][0]["result"] = "as it was then"
    verdict = umpire.verify(saved(record))
    assert (verdict.ok, verdict.earlier_rules) == (True, (3,))
    assert umpire.load_game(saved(record)).result


def test_an_earlier_revision_does_not_excuse_a_die(record, saved):
    for step in record["steps"]:
        step["revision"] = 1
    record["dice"]["seed"] = "another"
    assert not umpire.verify(saved(record)).ok


def test_one_step_cannot_claim_an_earlier_revision(record, saved):
    record["steps"][2]["revision"] = 1
    assert "claims earlier rules" in umpire.verify(saved(record)).message


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda record: record.update(version=99), r"line 3: .*Upgrade umpire"),
        (lambda record: record.update(format="other"), "not an umpire record"),
        (lambda record: record.update(ruleset="dule"), "Did you mean duel"),
        (lambda record: record.pop("dice"), "'dice' is missing"),
        (lambda record: record.update(players={}), "should name the sides"),
        (lambda record: record["players"].update(Left="genius"), "Unknown bot"),
        (lambda record: record["steps"][1].update(revision=9), "newer rules"),
        (lambda record: record["steps"][1].update(action="undo"), "Step 2 does not fit"),
        (lambda record: record["steps"][1]["events"][0].pop("line"), "'line' is missing"),
    ],
)
def test_a_malformed_record_is_refused_with_its_cause(record, saved, change, message):
    change(record)
    with pytest.raises(umpire.UmpireError, match=message):
        umpire.load_game(saved(record))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b'{\n"format": "umpire-rec', "line 2: This is not JSON"),
        (b"[" * 100_000, "nests deeper"),
        (b"[" * 40 + b"]" * 40, "nests deeper"),
        (b" " * (MOST_RECORD_BYTES + 1), "larger than the limit"),
    ],
    ids=["empty", "cut short", "very deep", "deep", "large"],
)
def test_a_file_that_is_no_record_is_refused(content, message):
    with pytest.raises(umpire.UmpireError, match=message):
        verified_game(content, "game.json")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda record: record["rules"]["movement"]["rates"]["tracked"].update(road=None), "'road' should be"),
        (
            lambda record: record["scenario"]["sides"][0]["formations"][0]["units"][0].update(count=1000),
            "limit of 1000",
        ),
    ],
)
def test_a_records_scenario_and_charts_are_checked(saved, change, message):
    record = json.loads((SAMPLES / f"record-{VERSION}.json").read_text())
    change(record)
    with pytest.raises(umpire.UmpireError, match=message):
        umpire.verify(saved(record))

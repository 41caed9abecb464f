"""Records: a game as JSON, with everything needed to open it under any later release."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from umpire.core.dice import Die
from umpire.core.errors import Misplaced, UmpireError
from umpire.core.files import read_bytes
from umpire.core.json_files import JsonDocument, parse_json
from umpire.core.models import Name, explain, parse
from umpire.game.catalog import Setup
from umpire.game.game import LONGEST_SEED, Game
from umpire.game.log import UNDO, Entry, Log
from umpire.game.players import player_named
from umpire.game.ruleset import AnyRuleset, find_ruleset

FORMAT = "umpire-record"
VERSION = 1
MOST_RECORD_BYTES = 20_000_000
MOST_STEPS = 50_000


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class DiceSource(_Strict):
    kind: Literal["seeded"]
    seed: Annotated[str, Field(max_length=LONGEST_SEED)]


class StoredStep(_Strict):
    """`revision` is that of the rules code which decided the step: a game may outlive an upgrade."""

    revision: Annotated[int, Field(ge=1)]
    seat: str | None
    action: Any
    dice: tuple[tuple[Annotated[int, Field(ge=1)], int], ...]
    events: list[Any]


class Record(_Strict):
    format: str
    version: int
    ruleset: str
    players: dict[str, Name]
    dice: DiceSource
    scenario: dict[str, Any]
    rules: dict[str, Any]
    steps: Annotated[list[StoredStep], Field(min_length=1, max_length=MOST_STEPS)]


def head_json(game: Game) -> dict[str, Any]:
    """All of a record but its steps. It never changes during a game."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "ruleset": game.setup.ruleset.rulebook.name,
        "players": game.players,
        "dice": {"kind": "seeded", "seed": game.log.seed},
        "scenario": game.setup.scenario.model_dump(mode="json", exclude_none=True),
        "rules": game.setup.rules.model_dump(mode="json", exclude_none=True),
    }


def step_json(game: Game, entry: Entry) -> dict[str, Any]:
    return {
        "revision": entry.revision,
        "seat": entry.seat,
        "action": game.action_json(entry.action),
        "dice": [list(die) for die in entry.dice],
        "events": game.setup.ruleset.events.dump_python(entry.events, mode="json"),
    }


def record_text(game: Game) -> str:
    """The record, with a line for each part of its head and for each step."""
    head = "".join(f"{_compact(name)}: {_compact(value)},\n" for name, value in head_json(game).items())
    steps = ",\n".join(_compact(step_json(game, entry)) for entry in game.log.entries)
    return f'{{\n{head}"steps": [\n{steps}\n]\n}}\n'


def save_game(game: Game, path: Path) -> None:
    """An earlier file at `path` is replaced only once the new one is whole."""
    draft = path.parent / f"{path.name}.part"
    try:
        draft.write_text(record_text(game), encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise UmpireError(f"Cannot write {path}: {error.strerror}.") from None


def load_game(path: str | Path) -> Game:
    """Open a record by applying its events. `verify` checks them."""
    document = read_record(Path(path))
    with document.locating():
        return game_from_json(document.data)


def read_record(path: Path) -> JsonDocument:
    return parse_record(read_bytes(path, MOST_RECORD_BYTES), str(path))


def parse_record(content: bytes, source: str) -> JsonDocument:
    return parse_json(content, source, MOST_RECORD_BYTES)


def game_from_json(data: Any) -> Game:
    """A game from `head_json`'s keys and a list of `steps`."""
    game, entries = unpack(data)
    for number, entry in enumerate(entries):
        replay(game, entry, number)
    return game


def unpack(data: Any) -> tuple[Game, list[Entry]]:
    """A record's game before its first step, and the steps."""
    _check_format(data)
    record = parse(Record, data)
    ruleset = find_ruleset(record.ruleset)
    with _under("scenario"):
        scenario = parse(ruleset.scenario_model, record.scenario)
        scenario.check()
    with _under("rules"):
        setup = Setup(ruleset, scenario, parse(ruleset.rulebook.model, record.rules))
    if set(record.players) != set(scenario.seats):
        raise Misplaced(f"'players' should name the sides: {' and '.join(scenario.seats)}.", "players")
    with _under("players"):
        players = {seat: player_named(ruleset, player) for seat, player in record.players.items()}
    with _under("scenario"):
        game = Game(setup, Log(setup, record.dice.seed), players)
    return game, [_entry(ruleset, step, number) for number, step in enumerate(record.steps)]


def replay(game: Game, entry: Entry, number: int) -> None:
    try:
        game.log.replay(entry)
    except (UmpireError, LookupError, ValueError, AttributeError, TypeError, AssertionError):
        raise Misplaced(f"Step {number + 1} does not fit the game before it.", "steps", number) from None


def _check_format(data: Any) -> None:
    if not isinstance(data, Mapping) or data.get("format") != FORMAT:
        raise Misplaced("This is not an umpire record. Download one from a game's page.")
    if isinstance(data.get("version"), int) and data["version"] > VERSION:
        raise Misplaced(f"This record has format version {data['version']}. Upgrade umpire to open it.", "version")
    if data.get("version") != VERSION:
        raise Misplaced(f"'version' should be {VERSION}.", "version")


def _entry(ruleset: AnyRuleset, step: StoredStep, number: int) -> Entry:
    with _under("steps", number):
        if step.revision > ruleset.revision:
            raise Misplaced("This step was played under newer rules. Upgrade umpire to open it.")
        action = step.action if step.action in (None, UNDO) else ruleset.actions.validate_python(step.action)
        events = ruleset.events.validate_python(step.events)
    return Entry(step.revision, step.seat, action, tuple(Die(*die) for die in step.dice), events)


@contextmanager
def _under(*path: str | int) -> Iterator[None]:
    try:
        yield
    except (Misplaced, ValidationError) as error:
        fault = error if isinstance(error, Misplaced) else explain(error)
        raise Misplaced(str(fault), *path, *fault.path) from None


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))

"""Records: a game as JSON, with everything needed to open it under any later release."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from umpire.core.dice import Die, Seed, Source
from umpire.core.errors import Misplaced, UmpireError
from umpire.core.files import read_bytes, write_file
from umpire.core.json_files import JsonDocument, parse_json
from umpire.core.models import Name, parse, under
from umpire.core.names import listing
from umpire.core.real_dice import Hands
from umpire.core.seals import Seal
from umpire.game.catalog import Setup
from umpire.game.commands import Commands
from umpire.game.documents import Sealing, Strict, check_format, document_text, seal_json
from umpire.game.game import LONGEST_SEED, Game
from umpire.game.log import CORE_ACTIONS, Entry, Log
from umpire.game.players import player_named
from umpire.game.ruleset import find_ruleset
from umpire.game.scenario_variants import varied

FORMAT = "umpire-record"
VERSION = 1
MOST_RECORD_BYTES = 20_000_000
MOST_STEPS = 50_000


class Seeding(Strict):
    kind: Literal["seeded"]
    seed: Annotated[str, Field(max_length=LONGEST_SEED)]


class Real(Strict):
    kind: Literal["real"]


class StoredStep(Strict):
    """`revision` is that of the rules code which decided the step: a game may outlive an upgrade."""

    revision: Annotated[int, Field(ge=1)]
    seat: str | None
    action: Any
    dice: tuple[tuple[Annotated[int, Field(ge=1, le=1_000_000)], int], ...]
    events: list[Any]


class Record(Strict):
    format: str
    version: int
    ruleset: str
    players: dict[str, Name]
    shares: dict[str, list[list[str]]] = Field(default_factory=dict)
    dice: Annotated[Seeding | Sealing | Real, Field(discriminator="kind")]
    scenario: dict[str, Any]
    rules: dict[str, Any]
    steps: Annotated[list[StoredStep], Field(max_length=MOST_STEPS)]


def head_json(game: Game) -> dict[str, Any]:
    """All of a record but its steps. It never changes during a game."""
    setup = setup_json(game.setup)
    return {
        "format": FORMAT,
        "version": VERSION,
        "ruleset": setup.pop("ruleset"),
        "players": game.players,
        **({"shares": game.log.commands.shares} if game.log.commands.shares else {}),
        "dice": _dice_json(game.log.dice),
        **setup,
    }


def setup_json(setup: Setup) -> dict[str, Any]:
    return {
        "ruleset": setup.ruleset.rulebook.name,
        "scenario": setup.written.model_dump(mode="json", exclude_none=True),
        "rules": setup.rules.model_dump(mode="json", exclude_none=True),
    }


def setup_from(ruleset: str, scenario: dict[str, Any], rules: dict[str, Any], *, is_real: bool = False) -> Setup:
    """From the parts of `setup_json`."""
    playing = find_ruleset(ruleset).suited_to(scenario)
    playing = playing.at_a_table() if is_real else playing
    with under("scenario"):
        parsed = parse(playing.scenario_model, scenario)
        parsed.check()
        varied(parsed)
    with under("rules"):
        return Setup(playing, parsed, playing.rulebook.kept_rules(rules))


def _dice_json(dice: Source) -> dict[str, Any]:
    if isinstance(dice, Hands):
        return {"kind": "real"}
    return seal_json(dice, opened=True) if isinstance(dice, Seal) else {"kind": "seeded", "seed": dice.seed}


def step_json(game: Game, entry: Entry) -> dict[str, Any]:
    return {
        "revision": entry.revision,
        "seat": entry.seat,
        "action": game.action_json(entry.action),
        "dice": [list(die) for die in entry.dice],
        "events": game.setup.ruleset.events.dump_python(entry.events, mode="json"),
    }


def record_text(game: Game) -> str:
    return document_text(head_json(game), "steps", (step_json(game, entry) for entry in game.log.entries))


def save_game(game: Game, path: Path) -> None:
    write_file(path, record_text(game).encode())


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


def unpack(data: Any, *, begun: bool = True) -> tuple[Game, list[Entry]]:
    """A record's game before its first step, and the steps. Only a game that has not `begun` may have none."""
    check_format(data, FORMAT, VERSION)
    record = parse(Record, data)
    if begun and not record.steps:
        raise Misplaced("A record has at least one step.", "steps")
    game = _laid_out(record)
    return game, [_entry(game, step, number) for number, step in enumerate(record.steps)]


def _laid_out(record: Record) -> Game:
    setup = setup_from(record.ruleset, record.scenario, record.rules, is_real=isinstance(record.dice, Real))
    with under("shares"):
        commands = Commands(setup, record.shares)
    if set(record.players) != set(commands.seats):
        raise Misplaced(f"'players' should name the sides: {listing(commands.seats)}.", "players")
    with under("players"):
        players = {seat: player_named(setup.ruleset, record.players[seat]) for seat in commands.seats}
    with under("scenario"):
        return Game(setup, Log(setup, _source(record.dice), commands), players)


def _source(dice: Seeding | Sealing | Real) -> Source:
    return Hands() if isinstance(dice, Real) else dice.seal if isinstance(dice, Sealing) else Seed(dice.seed)


def add_stored(game: Game, step: Any) -> None:
    """Add what `step_json` gave for the game's next step."""
    number = len(game.log.entries)
    with under("steps", number):
        stored = StoredStep.model_validate(step)
    replay(game, _entry(game, stored, number), number)


def replay(game: Game, entry: Entry, number: int) -> None:
    try:
        game.log.replay(entry)
    except (UmpireError, LookupError, ValueError, AttributeError, TypeError, OverflowError, AssertionError):
        raise Misplaced(f"Step {number + 1} does not fit the game before it.", "steps", number) from None


def _entry(game: Game, step: StoredStep, number: int) -> Entry:
    ruleset = game.setup.ruleset
    with under("steps", number):
        if step.revision > ruleset.revision:
            raise Misplaced("This step was played under newer rules. Upgrade umpire to open it.")
        if step.seat is not None and step.seat not in game.seats:
            raise Misplaced(f"A step's seat should be {listing(game.seats, 'or')}.", "seat")
        action = step.action if step.action in (None, *CORE_ACTIONS) else ruleset.actions.validate_python(step.action)
        events = ruleset.events.validate_python(step.events)
    return Entry(step.revision, step.seat, action, tuple(Die(*die) for die in step.dice), events)

"""Checking a record: draw every die from its seed again, and decide every action again."""

from dataclasses import dataclass
from pathlib import Path

from umpire.core.dice import seeded_face
from umpire.core.errors import Misplaced, Refused, UmpireError
from umpire.core.json_files import JsonDocument
from umpire.core.names import counted
from umpire.game.game import Game
from umpire.game.log import Entry, Log
from umpire.game.records import parse_record, read_record, replay, unpack


@dataclass(frozen=True)
class Verdict:
    """`step` is the first one at fault, counting from 1. `earlier_rules` lists steps that an earlier revision of
    the rules decided differently, which is no fault."""

    ok: bool
    message: str
    step: int | None = None
    earlier_rules: tuple[int, ...] = ()


def verify(path: str | Path) -> Verdict:
    """Raises `UmpireError` if the file is not a record at all."""
    return _verify(read_record(Path(path)))[1]


def verified_game(content: bytes, source: str) -> Game:
    """The game in an uploaded record. One that fails verification is refused."""
    game, verdict = _verify(parse_record(content, source))
    if not verdict.ok:
        raise UmpireError(verdict.message)
    return game


def _verify(document: JsonDocument) -> tuple[Game, Verdict]:
    with document.locating():
        game, entries = unpack(document.data)
    earlier = []
    for number, entry in enumerate(entries):
        try:
            if _check_step(game, entry, number):
                earlier.append(number + 1)
        except Misplaced as fault:
            return game, Verdict(False, f"{document.place('steps', number)}: {fault}", number + 1, tuple(earlier))
    checked = f"{counted(len(entries), 'step')} and {counted(game.log.dice_thrown, 'die', 'dice')} check out."
    note = (
        f" Earlier rules decided {counted(len(earlier), 'step')} differently, first step {earlier[0]}."
        if earlier
        else ""
    )
    return game, Verdict(True, f"{document.source}: {checked}{note}", None, tuple(earlier))


def _check_step(game: Game, entry: Entry, number: int) -> bool:
    """Add the step to the game. True if earlier rules decided it differently; `Misplaced` if it is at fault."""
    log = game.log
    fault = _out_of_order(log, entry) or _wrong_die(log, entry)
    difference = None if fault else _different_ruling(log, entry)
    if fault or (difference and entry.revision == log.ruleset.revision):
        raise Misplaced(f"Step {number + 1} {fault or difference}")
    replay(game, entry, number)
    return difference is not None


def _out_of_order(log: Log, entry: Entry) -> str | None:
    opens = not log.entries
    if (entry.seat is None) != opens or (entry.action is None) != opens:
        return "is out of place: the first step, and no other, has no seat and no action."
    if not opens and entry.revision < log.entries[-1].revision:
        return "claims earlier rules than the step before it."
    return None


def _wrong_die(log: Log, entry: Entry) -> str | None:
    for number, die in enumerate(entry.dice, log.dice_thrown):
        if (face := seeded_face(log.seed, number, die.sides)) != die.face:
            return f"shows {die.face} for die {number + 1} of the game, but the seed gives {face}."
    return None


def _different_ruling(log: Log, entry: Entry) -> str | None:
    try:
        decided = log.decide(entry.seat, entry.action)[0]
    except Refused as refusal:
        return f"is against the rules: {refusal}"
    if (decided.dice, decided.events) != (entry.dice, entry.events):
        return "records something other than what the rules give for its action and dice."
    return None

"""Checking a record: draw every die from its seed or seal again, and decide every action again."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from umpire.core.errors import Misplaced, UmpireError
from umpire.core.json_files import JsonDocument
from umpire.core.names import counted
from umpire.core.real_dice import Hands, RealDice
from umpire.core.seals import Seal
from umpire.game import rolls
from umpire.game.documents import format_of
from umpire.game.game import Game
from umpire.game.log import Entry, Log
from umpire.game.records import parse_record, read_record, replay, unpack
from umpire.game.transcripts import Transcript, read_transcript, told_json


@dataclass(frozen=True)
class Verdict:
    """`step` is the first step or roll at fault, counting from 1. `earlier_rules` lists steps that an earlier
    revision of the rules decided differently, which is no fault."""

    ok: bool
    message: str
    step: int | None = None
    earlier_rules: tuple[int, ...] = ()


def verify(path: str | Path, against: str | Path | None = None) -> Verdict:
    """Check a game's record or a dice room's, and that it agrees with the transcript named by `against`.

    Raises `UmpireError` if a file is not what it should be at all."""
    document, transcript = read_record(Path(path)), None
    if against is not None:
        with (kept := read_record(Path(against))).locating():
            transcript = read_transcript(kept.data)
    if format_of(document.data) == rolls.FORMAT:
        return _verify_rolls(document, transcript)
    return _verify(document, transcript)[1]


def verified_game(content: bytes, source: str) -> Game:
    """The game in an uploaded record. One that fails verification is refused."""
    game, verdict = _verify(parse_record(content, source), None)
    if not verdict.ok:
        raise UmpireError(verdict.message)
    return game


def _verify(document: JsonDocument, transcript: Transcript | None) -> tuple[Game, Verdict]:
    with document.locating():
        game, entries = unpack(document.data)
    earlier, trail_lengths, dice = [], [], game.log.dice
    try:
        _check_seal(dice, transcript)
        for number, entry in enumerate(entries):
            earlier += [number + 1] if _check_step(game, entry, number) else []
            trail_lengths.append(len(game.log.trail))
        if isinstance(dice, Seal) and not game.result:
            raise Misplaced("The seal is open, but the game has no end. Steps are missing.", "steps", len(entries) - 1)
        covered = _check_game_told(game, trail_lengths, transcript) if transcript else None
    except Misplaced as fault:
        return game, _at_fault(document, fault, tuple(earlier))
    checked = f"{counted(len(entries), 'step')} and {counted(game.log.dice_thrown, 'die', 'dice')} check out."
    if earlier:
        checked += f" Earlier rules decided {counted(len(earlier), 'step')} differently, first step {earlier[0]}."
    return game, Verdict(
        True, f"{document.source}: {checked}{_assurance(dice, covered, len(entries), 'step')}", None, tuple(earlier)
    )


def _verify_rolls(document: JsonDocument, transcript: Transcript | None) -> Verdict:
    with document.locating():
        record = rolls.read_dice_record(document.data)
    try:
        _check_seal(record.dice.seal, transcript)
        rolls.check_rolls(record)
        told = enumerate(roll.model_dump(mode="json") for roll in record.rolls)
        covered = _check_told(told, transcript, "roll") if transcript else None
    except Misplaced as fault:
        return _at_fault(document, fault)
    dice = counted(sum(len(roll.faces) for roll in record.rolls), "die", "dice")
    checked = f"{counted(len(record.rolls), 'roll')} and {dice} check out."
    return Verdict(
        True, f"{document.source}: {checked}{_assurance(record.dice.seal, covered, len(record.rolls), 'roll')}"
    )


def _at_fault(document: JsonDocument, fault: Misplaced, earlier: tuple[int, ...] = ()) -> Verdict:
    step = next((part + 1 for part in fault.path if isinstance(part, int)), None)
    return Verdict(False, f"{document.place(*fault.path)}: {fault}", step, earlier)


def _assurance(dice: object, covered: int | None, total: int, what: str) -> str:
    """How far the record is known to be of the game that was played."""
    if covered is not None:
        return f" The transcript has the same seal, and vouches for {covered} of the {counted(total, what)}."
    if not isinstance(dice, Seal):
        return " The dice were real ones, and are taken as typed." if isinstance(dice, Hands) else ""
    return f" Their seal is {dice.commitment}. To check that these are the {what}s that you saw, add --against."


def _check_seal(dice: object, transcript: Transcript | None) -> None:
    if not isinstance(dice, Seal):
        if transcript:
            raise Misplaced("These dice are not sealed, and the transcript's are.", "dice")
    elif not dice.is_whole:
        raise Misplaced("The secret is not the one that was sealed: its SHA-256 is not the commitment.", "dice")
    elif transcript:
        transcript.check_seal(dice)


def _check_game_told(game: Game, trail_lengths: list[int], transcript: Transcript) -> int:
    if transcript.seat not in (None, *game.seats):
        raise Misplaced("The transcript's seat is not in this game.", "players")
    told = ((bisect_right(trail_lengths, place), event) for place, event in told_json(game, transcript.seat))
    return _check_told(told, transcript, "step")


def _check_told(told: Iterable[tuple[int, Any]], transcript: Transcript, what: str) -> int:
    """`told` is what the record would have told, each with the index of its step or roll. Returns how many of those
    the transcript reaches."""
    recorded, covered = list(told), 0
    for (index, event), kept in zip(recorded, transcript.told, strict=False):
        if event != kept:
            raise Misplaced(f"{what.title()} {index + 1} is not what the transcript was told.", f"{what}s", index)
        covered = index + 1
    if len(transcript.told) > len(recorded):
        raise Misplaced(f"The transcript goes on after the last {what} of the record.", f"{what}s")
    return covered


def _check_step(game: Game, entry: Entry, number: int) -> bool:
    """Add the step to the game. True if earlier rules decided it differently; `Misplaced` if it is at fault."""
    log = game.log
    fault = _out_of_order(log, entry) or _wrong_die(log, entry)
    difference = None if fault else _different_ruling(log, entry)
    if fault or (difference and entry.revision == log.ruleset.revision):
        raise Misplaced(f"Step {number + 1} {fault or difference}", "steps", number)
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
    for number, die in enumerate(() if log.is_real else entry.dice, log.dice_thrown):
        if (face := log.dice.face(number, die.sides)) != die.face:
            source = "seal" if isinstance(log.dice, Seal) else "seed"
            return f"shows {die.face} for die {number + 1} of the game, but the {source} gives {face}."
    return None


def _different_ruling(log: Log, entry: Entry) -> str | None:
    try:
        decided = log.decide(entry.seat, entry.action, RealDice(entry.dice) if log.is_real else None)[0]
    except UmpireError as refusal:
        return f"is against the rules: {refusal}"
    if (decided.dice, decided.events) != (entry.dice, entry.events):
        return "records something other than what the rules give for its action and dice."
    return None

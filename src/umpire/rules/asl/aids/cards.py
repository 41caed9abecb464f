"""What a scenario card has besides its forces, special rules and victory conditions."""

from collections.abc import Iterator

from umpire.core.forms import in_words
from umpire.core.names import listing
from umpire.game.aids import Panel
from umpire.rules.asl.boards import Board, layout_of
from umpire.rules.asl.scenario import Scenario


def panels(scenario: Scenario) -> Iterator[Panel]:
    yield Panel("Map", (), notes=tuple(_map(scenario)))
    if scenario.variants:
        notes = (f"{in_words(each.name)}{' (in play)' * each.on}: {each.description}" for each in scenario.variants)
        yield Panel("Balance", (), notes=tuple(note.removesuffix(": ") for note in notes))


def _map(scenario: Scenario) -> Iterator[str]:
    boards = listing(map(_board, layout_of(scenario.layout).boards))
    yield f"Drawn as {boards}, with north at the {scenario.north}. Check that against your own copy."
    for each in scenario.objectives:
        held = f", held by {scenario.side_named(each.held_by)}" if each.held_by else ""
        yield f"The {each.name} is in {each.hex}{held}."
    buildings = scenario.buildings
    to_mark = [f"the {buildings.material} buildings"] if buildings else []
    if to_mark := to_mark + ([f"the {scenario.closed.name}"] if scenario.closed else []):
        yield f"Pencil in {listing(to_mark)}."


def _board(board: Board) -> str:
    return (f"board {board.name}" if board.name else "one board") + " (turned)" * board.is_turned

"""What an action costs in a campaign of twelve boards, beside the same board fought as a battle on its own."""

import gc
import json
import time
from collections.abc import Callable, Iterator, Sequence
from statistics import median
from typing import Any

import umpire
from benchmarks.figures import SCENARIO, Figure
from umpire.game.catalog import Setup, parse_scenario
from umpire.game.game import Game
from umpire.web import payloads

BOARDS = 12
ROUNDS = 15
Timed = Callable[[Game], float]


def boards() -> Iterator[Figure]:
    """Each round plays one campaign and twelve battles, so both have about as many actions. Round 0 is a warm-up."""
    battle = umpire.load_scenario(SCENARIO)
    campaign = _campaign_of(battle)
    ways: dict[str, Timed] = {"decided by the rules": _decide, "decided and shown": _show, "chosen by a bot": _choose}
    costs: dict[str, list[tuple[float, float]]] = {way: [] for way in ways}
    for seed in range(ROUNDS + 1):
        many, ones = [_played(campaign, seed)], [_played(battle, f"{seed} {n}") for n in range(BOARDS)]
        for way, timed in ways.items() if seed else ():
            costs[way].append((_per_action(timed, many), _per_action(timed, ones)))
    for way, rounds in costs.items():
        twelve, one = (1e6 * median(each) for each in zip(*rounds, strict=True))
        baseline = f"{twelve:.0f} µs on {BOARDS} boards, {one:.0f} µs on one"
        yield Figure(f"an action {way}", median(a / b for a, b in rounds), "times as much", baseline, at_most=1.5)


def _campaign_of(battle: Setup) -> Setup:
    """The battle on each of twelve boards in a row, each with its own forces, battery and air point."""
    typed = battle.scenario.model_dump(mode="json", exclude_none=True, exclude_defaults=True)
    ground = {part: typed.pop(part) for part in ("table", "zones", "objectives")}
    names = [f"Board {number}" for number in range(BOARDS)]

    def copies(parts: list[dict[str, Any]], place: str) -> list[dict[str, Any]]:
        return [part | {"name": f"{part['name']}, {name}", place: name} for name in names for part in parts]

    for side, base in zip(typed["sides"], (names[0], names[-1]), strict=True):
        side |= {part: copies(side[part], "assigned") for part in ("batteries", "air")}
        side |= {"formations": copies(side["formations"], "board"), "base": base}
    typed["boards"] = [ground | {"name": name, "at": [number, 0]} for number, name in enumerate(names)]
    typed["links"] = [{"between": names[number : number + 2], "turns": 2} for number in range(BOARDS - 1)]
    return parse_scenario(json.dumps(typed).encode(), "twelve boards")


def _played(setup: Setup, seed: int | str) -> Game:
    game = umpire.new_game(setup, players=dict.fromkeys(setup.scenario.seats, "standard"), seed=seed)
    umpire.Computer(game).play()
    return game


def _per_action(timed: Timed, games: Sequence[Game]) -> float:
    """The games that this benchmark keeps are put out of the garbage collector's way. Those that it times are not."""
    gc.collect()
    gc.freeze()
    return sum(map(timed, games)) / sum(len(game.log.entries) - 1 for game in games)


def _afresh(game: Game) -> Game:
    return umpire.new_game(game.setup, players=game.players, seed=game.log.dice.seed)


def _decide(game: Game) -> float:
    again, started = _afresh(game), time.process_time()
    for entry in game.log.entries[1:]:
        again.act(str(entry.seat), entry.action)
    return time.process_time() - started


def _show(game: Game) -> float:
    """As the server answers: the action, and then the position of the seat that took it, as bytes."""
    again, started = _afresh(game), time.process_time()
    for entry in game.log.entries[1:]:
        seat = again.seat(entry.seat)
        asked = payloads.Looking(since=seat.last_moment, board=getattr(entry.action, "board", None))
        again.act(str(entry.seat), entry.action)
        payloads.answer(payloads.position(again, seat, asked))
    return time.process_time() - started


def _choose(game: Game) -> float:
    """The bot's thinking, and then the rules' deciding."""
    started = time.process_time()
    _played(game.setup, game.log.dice.seed)
    return time.process_time() - started

"""An event's table: by score, then Buchholz, then Sonneborn-Berger, then head to head (C8).

A bye scores 1 and a double forfeit is a loss for both, but neither gives a player an opponent for the tie-breaks.
A void game counts for nothing.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from umpire.club.games import POINTS, Played
from umpire.core.spreadsheets import Cell

BUCHHOLZ, SONNEBORN_BERGER, HEAD_TO_HEAD = TIE_BREAKS = "Buchholz", "Sonneborn-Berger", "Head to head"


@dataclass(frozen=True)
class Standing:
    """`wins` leaves out byes. `working` has the sum behind each of the `TIE_BREAKS`."""

    player: str
    place: int
    score: float
    wins: int
    draws: int
    losses: int
    byes: int
    head_to_head: float
    buchholz: float
    sonneborn_berger: float
    working: dict[str, str]


@dataclass
class _Card:
    """`games` has each opponent, with the points taken from them."""

    games: list[tuple[str, float]] = field(default_factory=list)
    byes: int = 0
    forfeits: int = 0

    @property
    def score(self) -> float:
        return float(self.byes + sum(points for _, points in self.games))


def standings(games: Sequence[Played], players: Sequence[str] = ()) -> list[Standing]:
    """Best first. Those who share a place are in the order of `players`, and then of their names."""
    cards = _cards(games, players)
    scores = {player: card.score for player, card in cards.items()}
    level = defaultdict(list)
    for player, score in scores.items():
        level[score].append(player)
    lines = [_standing(player, card, scores, level[scores[player]]) for player, card in cards.items()]
    places: dict[tuple[float, ...], int] = {}
    return [
        replace(line, place=places.setdefault(_merit(line), place))
        for place, line in enumerate(sorted(lines, key=_merit, reverse=True), 1)
    ]


def standings_rows(lines: Sequence[Standing]) -> list[list[Cell]]:
    """With a header."""
    rows: list[list[Cell]] = [["Place", "Player", "Score", "Won", "Drawn", "Lost", "Byes", *TIE_BREAKS]]
    for line in lines:
        score, *tie_breaks = _merit(line)
        rows.append([line.place, line.player, score, line.wins, line.draws, line.losses, line.byes, *tie_breaks])
    return rows


def figure(points: float) -> str:
    """`7`, `6.5`, `41.25`."""
    return f"{points:.12g}"


def _merit(line: Standing) -> tuple[float, ...]:
    return line.score, line.buchholz, line.sonneborn_berger, line.head_to_head


def _cards(games: Sequence[Played], players: Sequence[str]) -> dict[str, _Card]:
    named = sorted({player for game in games for player in (game.p1, game.p2) if player})
    cards = {player: _Card() for player in (*players, *named)}
    for game in games:
        if game.outcome == "bye":
            cards[game.p1].byes += 1
        elif game.outcome == "double-forfeit":
            cards[game.p1].forfeits += 1
            cards[game.p2].forfeits += 1
        elif game.outcome != "void":
            first, second = POINTS[game.outcome]
            cards[game.p1].games.append((game.p2, first))
            cards[game.p2].games.append((game.p1, second))
    return cards


def _standing(player: str, card: _Card, scores: dict[str, float], level: list[str]) -> Standing:
    taken = [points for _, points in card.games]
    buchholz, buchholz_sum = _buchholz(card, scores)
    berger, berger_sum = _sonneborn_berger(card, scores)
    direct, direct_sum = _head_to_head(player, card, level)
    return Standing(
        player=player,
        place=0,
        score=scores[player],
        wins=taken.count(1),
        draws=taken.count(0.5),
        losses=taken.count(0) + card.forfeits,
        byes=card.byes,
        head_to_head=direct,
        buchholz=buchholz,
        sonneborn_berger=berger,
        working={BUCHHOLZ: buchholz_sum, SONNEBORN_BERGER: berger_sum, HEAD_TO_HEAD: direct_sum},
    )


def _buchholz(card: _Card, scores: dict[str, float]) -> tuple[float, str]:
    terms = [(scores[other], other) for other, _ in card.games]
    return _added(terms, "No opponent yet.")


def _sonneborn_berger(card: _Card, scores: dict[str, float]) -> tuple[float, str]:
    terms = [
        (points * scores[other], f"beat {other}" if points == 1 else f"drew with {other}, half of {scores[other]:g}")
        for other, points in card.games
        if points
    ]
    return _added(terms, "No win or draw against an opponent.")


def _head_to_head(player: str, card: _Card, level: list[str]) -> tuple[float, str]:
    """It parts two players who have a score to themselves. A larger group is left to the other tie-breaks."""
    if len(level) == 1:
        return 0.0, "Nobody else has this score."
    if len(level) > 2:
        return 0.0, f"Not used, as {len(level)} players have this score."
    (rival,) = set(level) - {player}
    verbs = {1: "beat", 0.5: "drew with", 0: "lost to"}
    terms = [(points, f"{verbs[points]} {rival}") for other, points in card.games if other == rival]
    return _added(terms, f"Has not played {rival}.")


def _added(terms: list[tuple[float, str]], if_none: str) -> tuple[float, str]:
    total = float(sum(points for points, _ in terms))
    working = " + ".join(f"{figure(points)} ({why})" for points, why in terms)
    return total, f"{working} = {figure(total)}" if terms else if_none

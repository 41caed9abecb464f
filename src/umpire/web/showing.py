"""The pages that a game has whether it is played at one screen or online."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from fastapi import Response
from fastapi.responses import RedirectResponse

from umpire.core.house_rules import differences
from umpire.core.seals import Seal
from umpire.core.spreadsheets.writing import Rows, csv_bytes, xlsx_bytes
from umpire.game.catalog import Setup
from umpire.game.game import Game
from umpire.game.players import HUMAN
from umpire.game.scene import MAP
from umpire.game.seat import Seat
from umpire.web.templating import page

MEDIA_TYPES = {
    "json": "application/json",
    "html": "text/html; charset=utf-8",
    "yaml": "application/yaml",
    "ics": "text/calendar; charset=utf-8",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@dataclass(frozen=True)
class Showing:
    """`here` is the board's address, and `names` says who plays each seat. `online` has the facts of an online one."""

    game: Game
    seat: Seat
    here: str
    names: Mapping[str, str]
    online: Mapping[str, object] | None = None

    def table(self, name: str) -> Response:
        setup, atlas = self.game.setup, self.game.setup.scenario.atlas
        facts = {
            "here": self.here,
            "sides": setup.scenario.seats,
            "seat": self.seat.name,
            "extent": setup.scenario.battlefield and setup.scenario.battlefield.extent,
            "cards": {board: list(card) for board, card in atlas.cards.items()} if atlas else {},
            "curtain": self._is_shared_in_secret(),
            "rules": setup.ruleset.rulebook.manual.texts(setup.rules),
            "online": self.online,
        }
        return self._page(name, facts=facts, is_sealed=isinstance(self.game.log.dice, Seal), **rules_shown(setup))

    def result(self) -> Response:
        if not self.game.result:
            return RedirectResponse(self.here, 303)
        can_swap = not self.game.log.commands.shares and len(set(self.game.players.values())) > 1
        ending = {"result": self.game.result, "tallies": self.seat.tallies(), "scene": self.seat.on(MAP).scene()}
        return self._page("result", can_swap=can_swap, **ending)

    def luck(self) -> Response:
        dice = self.game.log.dice
        seal = (dice.commitment, dice.phrases, self.game.result and dice.secret) if isinstance(dice, Seal) else None
        return self._page("luck", lucks=self.seat.luck(), seal=seal)

    def _is_shared_in_secret(self) -> bool:
        """Do people of both sides use this screen, in a game that still has secrets?"""
        game, setup = self.game, self.game.setup
        sides = {game.side_of(seat) for seat, player in game.players.items() if player == HUMAN}
        return (
            len(sides) > 1
            and not (self.online or game.result)
            and setup.ruleset.has_secrets(setup.scenario, setup.rules)
        )

    def _page(self, name: str, **values: object) -> Response:
        scenario, seats_of = self.game.setup.scenario, self.game.log.commands.seats_of
        players = {side: " and ".join(self.names[seat] for seat in seats_of(side)) for side in scenario.seats}
        return page(name, here=self.here, scenario=scenario, players=players, online=self.online, **values)


def rules_shown(setup: Setup) -> dict[str, object]:
    """What a page needs in order to say which rules a game is played by."""
    changes = differences(setup.ruleset.rulebook, setup.rules)
    return {"switches": setup.switches, "house": setup.rules.house_rules, "changes": changes}


def attachment(content: str | bytes, *name: str, kind: str = "json") -> Response:
    words = re.findall("[a-z0-9]+", " ".join(name).lower())
    headers = {"Content-Disposition": f'attachment; filename="{"-".join(words)}.{kind}"'}
    return Response(content, media_type=MEDIA_TYPES[kind], headers=headers)


def spreadsheet(sheets: Mapping[str, Rows], *name: str, kind: Literal["csv", "xlsx"]) -> Response:
    """A CSV file has the first sheet alone."""
    content = xlsx_bytes(sheets) if kind == "xlsx" else csv_bytes(next(iter(sheets.values())))
    return attachment(content, *name, kind=kind)

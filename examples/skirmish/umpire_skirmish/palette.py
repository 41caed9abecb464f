"""What the editor needs: the types of unit, and a scenario to start from."""

from typing import Any

from umpire.game.palette import Palette, Recruit
from umpire.game.scene import Piece
from umpire_skirmish.presenter import RADIUS
from umpire_skirmish.rulebook import Rules


class SkirmishPalette(Palette):
    def recruits(self, rules: Rules) -> list[Recruit]:
        return [Recruit(Piece("", 0, "Rifleman", "infantry", "", RADIUS, at=None, facing=None))]

    def starter(self) -> dict[str, Any]:
        sides = [
            {"name": name, "formations": [{"name": "Patrol", "units": [{"type": "Rifleman", "at": [x, 8]}]}]}
            for name, x in (("Blue", 3), ("Red", 21))
        ]
        return {"turns": 10, "table": {"size": "24 x 16"}, "sides": sides, "victory": {"kill-points": 1}}

"""W1: the order of phases. Nothing here measures."""

from umpire.rules.wellington.battle.events import Phase, PhaseBegan
from umpire.rules.wellington.battle.state import Battle

PHASE_NAMES: dict[Phase, str] = {
    "set-up": "Set-up", "command": "Command", "morale": "Morale", "formation": "Formation", "rally": "Rally",
    "movement": "Movement", "shock": "Shock", "artillery": "Artillery fire", "infantry": "Infantry fire",
    "reserves": "Reserves",
}  # fmt: skip
HALF_TURN: tuple[Phase, ...] = tuple(PHASE_NAMES)[1:]


def ends_the_turn(battle: Battle) -> bool:
    return battle.phase == HALF_TURN[-1] and battle.mover == battle.setting.second


def following(battle: Battle) -> PhaseBegan:
    """The side that moves second sets up first."""
    first, second = battle.setting.first, battle.setting.second
    if battle.phase == "start":
        return PhaseBegan(0, second, "set-up")
    if battle.phase == "set-up":
        return PhaseBegan(0, first, "set-up") if battle.mover == second else PhaseBegan(1, first, "command")
    if battle.phase == HALF_TURN[-1]:
        return PhaseBegan(battle.turn + ends_the_turn(battle), battle.striker, "command")
    return PhaseBegan(battle.turn, battle.mover, HALF_TURN[HALF_TURN.index(battle.phase) + 1])

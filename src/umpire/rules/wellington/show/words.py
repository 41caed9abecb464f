"""Units, formations and odds in the players' words. Nothing here needs a map."""

from collections.abc import Callable, Iterable

from umpire.core.names import counted, listing, percent
from umpire.rules.wellington import fire, shock
from umpire.rules.wellington.battle.setting import Setting, Unit
from umpire.rules.wellington.battle.state import Battle
from umpire.rules.wellington.fire import Aim
from umpire.rules.wellington.rules import Formation
from umpire.rules.wellington.shock import Assault, Clash

MOST_NAMED = 2
FORMATIONS: dict[Formation, str] = {
    "line": "in line", "four-ranks": "in four ranks", "column": "in column", "square": "in square",
    "skirmish": "skirmishing", "mixte": "in l'ordre mixte", "limbered": "limbered", "deployed": "deployed",
    "crew": "away from its guns",
}  # fmt: skip
COMPASS = (
    "north", "north-east", "north-east", "east", "south-east", "south-east",
    "south", "south-west", "south-west", "west", "north-west", "north-west",
)  # fmt: skip


def side_number(battle: Battle, side: str) -> int:
    return battle.setting.scenario.seats.index(side)


def names(units: Iterable[Unit]) -> str:
    """`Bremen A9 and Verden A10`, or for more just their ids."""
    units = list(units)
    return listing(map(str, units) if len(units) <= MOST_NAMED else (unit.id for unit in units))


def hexes(number: int) -> str:
    return counted(number, "hex", "hexes")


def compass(angle: int) -> str:
    """Of a corner's angle."""
    return COMPASS[angle // 30]


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def shot_words(setting: Setting, aim: Aim) -> str:
    """The column of the fire table, and the chance of each result."""
    shots = setting.chances.of_shot(aim)
    chances = {loss: sum(chance for shot, chance in shots.items() if shot.loss == loss) for loss in (1, 2)}
    losses = ", ".join(f"{percent(chance)} to take {loss} SP" for loss, chance in chances.items() if chance)
    how = (f"column {fire.column_of(aim, setting.rules)}", f"{aim.target} target", *fire.modifiers(aim, setting.rules))
    hit = f"{percent(setting.chances.to_hit(aim))} to force a check"
    return f"{aim.strength} SP fire on {', '.join(map(str, how))}: {hit}{'; ' * bool(losses)}{losses}."


def is_hopeless(setting: Setting, assault: Assault) -> bool:
    """W25."""
    return all(clash.outcome == shock.HOPELESS for clash in setting.chances.of_attack(assault))


def attack_words(setting: Setting, assault: Assault) -> str:
    """The odds, the chance of each end, and the losses to expect."""
    odds, clashes = shock.odds_of(assault, setting.rules), setting.chances.of_attack(assault)
    if assault.defender.order == "routed":
        return "The routed are driven off with no roll."
    if is_hopeless(setting, assault):
        return f"Hopeless at {odds}: the attacker routs with no roll (W25)."

    def expected(measure: Callable[[Clash], int]) -> float:
        return sum(measure(clash) * chance for clash, chance in clashes.items())

    how = ", against a square" if shock.meets_a_square(assault, setting.rules) else ", in flank" * assault.is_flanking
    repulsed = expected(lambda clash: bool(clash.attacker.retreat or clash.attacker.disorders))
    return (
        f"At {odds}{how}: {percent(setting.chances.to_carry(assault))} to carry the hex, "
        f"{percent(round(repulsed, 9))} to be shaken or repulsed. "
        f"Average loss {expected(lambda clash: clash.attacker.loss):.1f} SP, "
        f"to the defender's {expected(lambda clash: clash.defender.loss):.1f}."
    )

"""What to do next, in a sentence or two."""

from umpire.core.names import counted, listing
from umpire.game.scene import Prompt
from umpire.rules.odc.battle import deployment, sequence, shooting, support
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show import opportunity

INITIATIVE = "You won the initiative. Choose who goes first this turn."


def prompt(battle: Battle, seat: str) -> Prompt:
    asked = sequence.question(battle)
    lesson = battle.setting.scenario.lesson(_cues(battle, asked), battle.turn, seat)
    if asked in ("set-up", "reinforcements"):
        return Prompt(_deploy(battle), tuple(unit.id for unit in deployment.deployable(battle)), lesson=lesson)
    if asked == "opportunity":
        return opportunity.prompt(battle, lesson)
    if asked == "move-fire":
        units = [unit.id for unit in battle.at_hand() if battle.may_act(unit) and battle.spirit(unit) != "retreat"]
        return Prompt(_move_or_fire(battle), tuple(units), groups=True, lesson=lesson)
    return Prompt(_other(battle, asked), lesson=lesson)


def _deploy(battle: Battle) -> str:
    opening = "" if battle.phase == "set-up" else "Reinforcements! "
    if battle.phase == "set-up" and battle.setting.options.hidden == "on":
        opening = "The enemy will not see units that you set up in cover. "
    if count := len(deployment.still_to_place(battle)):
        return f"{opening}Place {counted(count, 'unit')}: select one, then a spot in its zone. Or let the umpire do it."
    return f"{opening}Drag any unit to a better spot in its zone, then press Ready."


def _move_or_fire(battle: Battle) -> str:
    able = shooting.able_to_fire(battle)
    idle, armed = sum(not battle.has_acted(unit) or unit in able for unit in battle.at_hand()), len(able)
    if not idle:
        return "Every unit has moved or fired. End the phase when you are ready."
    targets = f"; {armed} with a crosshair can fire" if armed else ""
    return f"Select a unit, then a place to move to or an enemy to fire at. {counted(idle, 'unit')} to go{targets}."


def _other(battle: Battle, asked: str) -> str:
    if battle.rout and battle.rout.owed:
        return f"You lost the close combat. Choose {counted(battle.rout.owed, 'unit')} to give up."
    if asked in ("artillery", "air") and not any(support.open_targets(battle)):
        return f"No enemy is open to {listing(support.on_call(battle), 'or')}. End the phase."
    if asked in ("artillery", "air"):
        sight = " that is marked as spotted" if asked == "artillery" else ", anywhere on the table"
        return f"Lay the impact area of {listing(support.on_call(battle), 'or')} over an enemy{sight}."
    return {
        "initiative": INITIATIVE,
        "close-combat": "Units in contact must fight. Choose the next engagement.",
        "advance": "You won the close combat. Take the ground, or stay where you are.",
    }[asked]


def _cues(battle: Battle, asked: str) -> list[str]:
    if asked != "move-fire" or not battle.setting.scenario.lessons:
        return [asked]
    units = battle.at_hand()
    cues = {
        "can-fire": bool(shooting.able_to_fire(battle)),
        "has-fired": bool(battle.fired),
        "has-moved": bool(battle.spent),
        "all-acted": all(map(battle.has_acted, units)),
        "damaged": any(unit.id in battle.damaged for unit in units),
    }
    return [asked, *(cue for cue, holds in cues.items() if holds)]

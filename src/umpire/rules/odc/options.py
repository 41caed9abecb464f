"""The switches of a game. The first choice of each is its default."""

from typing import Any, Literal

from pydantic import Field

from umpire.core.models import Model

Off = Literal["off", "on"]
Weather = Literal["mud", "snow", "night"]


def _optional(description: str) -> Any:
    return Field("off", title="Optional rules", description=description)


def _condition(usual: str, description: str) -> Any:
    return Field(usual, title="Conditions", description=description)


def _reading(usual: str, description: str) -> Any:
    return Field(usual, title="Rulings", description=description)


class Options(Model):
    opportunity_fire: Off = _optional(
        "Once in the enemy's Move/Fire, a unit may fire at a mover on its way. It then has -1 in its own (O19)."
    )
    suppression: Off = _optional(
        "A unit that survives a hit cannot move, and fires at -2, until the next Move/Fire phase is over (O20)."
    )
    aircraft_types: Off = _optional(
        "Ground attack aircraft roll two dice and bombers three. Fighters make no ground attack (O21)."
    )
    morale: Off = _optional("A formation that has lost half of its units may waver or retreat, and may rally (O22).")
    command: Off = _optional("A unit that starts too far from its HQ cannot fire, and may only move back to it (O23).")
    movement_classes: Off = _optional("Tanks may be fast or slow, and machine guns and mortars are slower (O24).")
    movement_dice: Off = _optional("Each formation rolls each turn for 60% to 140% of its move (O24).")
    rockets: Off = _optional("Rocket batteries cover a larger area, with -1 to accuracy (O24).")
    hidden: Off = _optional(
        "Units in cover are unknown to the enemy until they fire, move in its sight, or are seen from 4 (OH9)."
    )

    period: Literal["ww2", "modern"] = _condition(
        "ww2", "Modern guns reach 100, tanks move half and fire, and artillery and aircraft have +1 (O25)."
    )
    weather: Literal["clear"] | Weather = _condition("clear", "Mud, snow and night each slow movement (O24).")

    armor_i_save: Literal["on", "off"] = _reading("on", "Whether armor I saves a hit on a 10.")
    mg_targets: Literal["any", "light"] = _reading(
        "any", "Machine guns fire at any armor ('any'), or at nothing above armor I ('light')."
    )
    spotting: Literal["any", "command", "contact", "observers"] = _reading(
        "any",
        "Artillery is called by any unit ('any'), a command stand ('command'), a command stand that "
        "rolls 6+ ('contact'), or a command stand or observer ('observers').",
    )
    air_seven: Literal["hit", "miss"] = _reading("hit", "What a 7 does in an air attack.")
    air_accuracy: Off = _reading("off", "Whether aircraft roll for accuracy, like guns.")
    friendly_fire: Off = _reading(
        "off", "Whether artillery and aircraft also strike their own side's units in the area."
    )
    defeat_losses: Literal["own", "printed"] = _reading(
        "own", "Defeated defenders lose half their own number ('own'), or half the attackers' ('printed')."
    )

"""The switches of a game: the variant's optional rules, and the rulings that could go either way."""

from typing import Any, Literal

from pydantic import Field

from umpire.core.models import Model

OnOff = Literal["on", "off"]


def _optional(description: str) -> Any:
    return Field("on", title="Optional rules", description=description)


def _ruling(usual: str, description: str) -> Any:
    return Field(usual, title="Rulings", description=description)


class Options(Model):
    reserve_markers: OnOff = _optional("A stack with a marker moves after the firing (W7).")
    cavalry_steadies: OnOff = _optional("Cavalry checks when infantry routs past it, and may steady it (W13).")
    half_fire: OnOff = _optional("A two-hex formation fires half at what only one of its hexes sees (W20).")
    low_ammunition: OnOff = _optional("A high fire roll gives the firer an ammunition marker (W21).")
    hopeless_attacks: OnOff = _optional("An attacker with too little strength or morale routs with no roll (W25).")
    repeated_attacks: OnOff = _optional("Formed infantry attacks twice, and a charge may go on (W27).")
    turning_checks: OnOff = _optional("Turning in a charge takes a check (W29).")
    british_cavalry: OnOff = _optional("British cavalry may be unable to end a charge (W30).")
    skirmishers_withdraw: OnOff = _optional("Skirmishers may give way before shock (W31).")
    exposed_skirmishers: OnOff = _optional("Skirmishers who are caught in the open double their modifiers (W32).")
    ordre_mixte: OnOff = _optional("Three French battalions may form l'ordre mixte (W33).")
    squares_shelter: OnOff = _optional("A square may take in disordered units (W34).")
    shaky_squares: OnOff = _optional("A square that breaks formation, or is disordered, loses its benefit (W35).")
    charged_batteries: OnOff = _optional("A battery fires as it is charged, and its crew may leave (W36).")
    four_ranks: OnOff = _optional("British and KGL battalions may form four ranks deep (W37).")
    shock_columns: Literal["from-2", "from-3"] = _ruling(
        "from-2", "The shock table's first column is a differential of -2, or of -3 (WR1)."
    )
    sub_column: Literal["morale", "always-b"] = _ruling(
        "morale", "The firer's morale chooses among A, B and C on the fire table, or all fire on B (WR2)."
    )
    disordered_fire: Literal["class-1", "usual"] = _ruling(
        "class-1", "Disordered units fire as class 1, or in their usual class (WR9)."
    )
    misprints: Literal["keep", "mend"] = _ruling("keep", "Play the cells that look wrong as printed, or mended (WR13).")

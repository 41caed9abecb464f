"""Armies and types of troops, as an order of battle names them."""

from umpire.core.errors import UmpireError
from umpire.core.names import key, listing, quote, spelled
from umpire.rules.wellington.rules import Rules

FRENCH, ALLIED, ANGLO_ALLIED, LEADER = "French", "Allied", "Anglo-Allied", "Leader"
ARMIES = {
    FRENCH: ("France", "Armée du Nord"),
    ANGLO_ALLIED: (ALLIED, "Allies", "Anglo-Allies", "Anglo-Dutch", "British"),
    "Prussian": ("Prussia", "Prussians"),
}
"""Those of W7, with their other names."""
NATIONS = "British", "KGL", "Hanoverian", "Dutch", "Belgian", "Dutch-Belgian", "Nassau", "Brunswick", FRENCH, "Prussian"
OTHER_NATIONS = {"Britain": "British", "King's German Legion": "KGL", "France": FRENCH, "Prussia": "Prussian"}
BY_NATION = "Line", "Light", "Guard"
"""These are no type until their nation is known."""
PLAIN_WORDS = {
    **{word: word for word in BY_NATION},
    "Infantry": "Line", "Line Infantry": "Line", "Light Infantry": "Light", "Skirmishers": "Light",
    "Cavalry": "Light Cavalry", "Light Dragoons": "Light Cavalry", "Artillery": "Foot Battery",
    LEADER: LEADER, "Commander": LEADER, "General": LEADER,
}  # fmt: skip


def army_named(typed: str) -> str:
    """As W7 has it, if it is one of those."""
    name = key(typed).removesuffix("army")
    return next((army for army, others in ARMIES.items() if name in map(key, (army, *others))), typed)


def type_of(word: str, nation: str, army: str, rules: Rules) -> str:
    """A listed type. The Anglo-Allied army is of several nations, which fire in different classes (W16)."""
    nation = OTHER_NATIONS.get(spelled(nation, OTHER_NATIONS) or "", nation)
    if word in rules.units:
        kind = "Cavalry" if rules.units[word].arm == "cavalry" else word
        return spelled(f"{nation} {kind}", rules.units) or word
    minor = ALLIED if army == ANGLO_ALLIED and spelled(nation, NATIONS[2:]) else ""
    words = (word, "Fusiliers") if word == "Light" else (word,)
    for whose in filter(None, (nation or army, minor)):
        if found := next(filter(None, (spelled(f"{whose} {each}", rules.unit_names) for each in words)), None):
            return rules.unit_name(found)
    known = listing((name for name in rules.units if name.endswith(f" {word}")), "or")
    raise UmpireError(f"Whose {quote(word)} is this? Give its nation, or one of the types {known}.")

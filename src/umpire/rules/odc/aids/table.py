"""The turn, and getting about the table."""

from umpire.game.aids import DASH, Panel
from umpire.rules.odc.aids.cells import at_least, notes, of_a_move, under
from umpire.rules.odc.rules import Ground, Rules
from umpire.rules.odc.units import BASIC_MOVER, Mover

MOVERS: dict[Mover, str] = {
    "fast-tracked": "Fast track",
    "tracked": "Track",
    "slow-tracked": "Slow track",
    "wheeled": "Wheel",
    "foot": "Foot",
    "heavy-weapon": "Heavy wpn",
    "manhandled": "Gun",
}
GROUNDS: tuple[Ground, ...] = ("road", "clear", "hill", "light-woods", "heavy-woods", "village", "urban", "marsh")


def sequence(rules: Rules) -> Panel:
    options = rules.options
    first = notes(
        "Arrivals enter.",
        options.command == "on" and "Check command.",
        options.movement_dice == "on" and "Roll for movement.",
        "Each unit moves or fires, in any order" + ("; tanks may do both." if rules.is_modern else ", never both."),
    )
    morale = [("E Morale", "Rally; then both sides take the checks owed.")] if options.morale == "on" else []
    return Panel(
        "Sequence of play",
        ("O1", "O2", "O3"),
        rows=(
            ("Initiative", "The higher die picks who goes first; reroll ties. On turn 1 the attacker does."),
            ("A Move/Fire", " ".join(first)),
            ("B Artillery", "Each battery may fire once."),
            ("C Air Attack", "Each air point may attack once."),
            ("D Close Combat", "Fight wherever bases touch."),
            *morale,
        ),
        notes=("One side plays all of its phases and checks objectives, then the other. Every die is a d10.",),
        words=under("O1", "first player, initiative") | under("O2", "phases, turn sequence") | {"move or fire": "O3"},
        prose=(1,),
    )


def movement(rules: Rules) -> Panel:
    chart, weather = rules.movement, rules.options.weather
    movers = [mover for mover in MOVERS if rules.options.movement_classes == "on" or mover not in BASIC_MOVER]
    swimming: list[Ground] = ["water"] if any(rules.rates[mover]["water"] for mover in movers) else []
    rows = (
        (ground.replace("-", " ").capitalize(), *(_rate(rules.rates[mover][ground]) for mover in movers))
        for ground in (*GROUNDS, *swimming)
    )
    return Panel(
        "Movement" if weather == "clear" else f"Movement: {weather}",
        ("O5", "O6", "OH3", *([] if weather == "clear" else ["O24"])),
        head=("", *(MOVERS[mover] for mover in movers)),
        rows=tuple(rows),
        notes=(
            "A dash is road only. Pro-rate a move over mixed ground. Off the road, the slowest kind counts.",
            f"Ford: {of_a_move(chart.ford)}. Fortification: {of_a_move(chart.fortification)}.",
        ),
        words=under("O5", "hills (move), movement, roads, woods (move)")
        | under("OH3", "fords, marsh, rivers")
        | {"fortifications": "O6"}
        | ({} if weather == "clear" else under("O24", f"{weather}, weather")),
    )


def _rate(rate: float) -> str:
    return f"{rate:g}" if rate else DASH


def sight(rules: Rules) -> Panel:
    table = rules.table
    return Panel(
        "Line of sight and cover",
        ("OH4", "OH5"),
        notes=(
            "Sight: center to center, and always mutual. Units never block it.",
            f"Woods and buildings: block it, but you see {table.see_into:g} into or out of them, "
            f"and {table.see_inside:g} if both units are inside.",
            "Hills: block it unless one unit is on the hill. A crest line blocks it unless one unit is within "
            f"{table.near_crest:g} of the crest.",
            f"From a hill: see over woods and buildings on the flat, except to a unit within {table.hill_shadow:g} "
            "of them.",
            "Cover: woods, villages, urban areas and entrenchments.",
        ),
        words=under("OH4", "buildings, crest, hills (sight), line of sight, woods (sight)")
        | under("OH5", "cover, entrenchments"),
        back=True,
    )


def bases(rules: Rules) -> Panel:
    table = rules.table
    return Panel(
        "Bases and facing",
        ("OH2", "OH6"),
        notes=(
            f"Bases: {table.base:g} across, measured from the center, and touching within {table.touching:g}. "
            "Pass through friends but not enemies, and never stop on another base.",
            "Facing: set as a move ends. Turning on the spot is a move. Units fire in any direction.",
        ),
        words=under("OH2", "bases, measuring, stacking") | under("OH6", "facing, turning"),
        back=True,
    )


def objectives(rules: Rules) -> Panel:
    return Panel(
        "Objectives",
        ("OH8",),
        notes=(
            f"Take one by having a unit in it and no enemy within {rules.table.contested:g} of it. It stays yours "
            "until the enemy takes it. Transports, loads and observers don't count.",
        ),
        words=under("OH8", "holding ground, objectives"),
        back=True,
    )


def transport(rules: Rules) -> Panel:
    return Panel(
        "Transport",
        ("O6", "OH7"),
        notes=(
            "Load: one stand or one towed gun. It cannot fire, spot or be fired at.",
            f"Mounting or dismounting: {of_a_move(rules.movement.mounting)} from both units, with bases touching.",
            f"Carrier destroyed: the load gets out on {at_least(rules.table.load_survives)}, or else is lost.",
        ),
        words=under("OH7", "bailing out, passengers, towing, transport") | under("O6", "dismounting, mounting"),
        back=True,
    )

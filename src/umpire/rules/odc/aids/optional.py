"""The optional rules that have a panel of their own, and the markers that a game needs."""

from umpire.core.names import counted, listing
from umpire.core.placeholders import signed
from umpire.game.aids import Marker, Panel
from umpire.rules.odc.aids.cells import at_least, modifiers, of_a_move, spans, under
from umpire.rules.odc.fire import weapon_words
from umpire.rules.odc.rules import Rules


def switched_on(rules: Rules) -> list[Panel]:
    options = rules.options
    possible = (
        (options.morale == "on", morale),
        (options.command == "on", command),
        (options.opportunity_fire == "on", opportunity_fire),
        (options.suppression == "on", suppression),
        (options.movement_dice == "on", movement_dice),
        (options.hidden == "on", hidden_units),
        (rules.is_modern, modern),
    )
    return [panel(rules) for is_on, panel in possible if is_on]


def markers(rules: Rules) -> list[Marker]:
    options = rules.options
    possible = (
        (True, Marker("damaged", "Hit", 20)),
        (True, Marker("moved", "Moved", 20)),
        (True, Marker("fired", "Fired", 20)),
        (True, Marker("loaded", "Loaded", 10)),
        (options.suppression == "on", Marker("suppressed", "Suppressed", 10)),
        (options.opportunity_fire == "on", Marker("overwatch", f"Op fire {signed(rules.direct_fire.hasty)}", 10)),
        (options.morale == "on", Marker("wavering", "Wavering", 5)),
        (options.morale == "on", Marker("retreating", "Retreat", 5)),
        (options.command == "on", Marker("headquarters", "HQ", 5)),
        (options.command == "on", Marker("out of command", "No orders", 5)),
        (options.hidden == "on", Marker("hidden", "Hidden", 10)),
    )
    return [marker for is_needed, marker in possible if is_needed]


def morale(rules: Rules) -> Panel:
    chart = rules.morale
    return Panel(
        "Morale",
        ("O22", "OR19"),
        head=("Grade", "Good", "Wavering", "Retreat", "Rallies on"),
        rows=tuple((g, *spans(row.wavering, row.retreat), at_least(row.rally)) for g, row in chart.grades.items()),
        modifiers=modifiers((True, "half or more in cover", chart.defensive), (True, "wavering", chart.wavering)),
        notes=(
            "Check: at half losses, and for each loss after. Only a rally improves a formation, by one step.",
            "Wavering: end no move nearer to the enemy.",
            "Retreat: no fire; make for your own edge.",
        ),
        words=under("O22", "morale, rally, retreat, wavering"),
        back=True,
    )


def command(rules: Rules) -> Panel:
    ranges = rules.command.ranges
    return Panel(
        "Command",
        ("O23", "OR21"),
        head=("HQ rating", *ranges),
        rows=(("Range", *(f"{reach:g}" for reach in ranges.values())),),
        notes=(
            "Out of range: as Move/Fire opens, a unit may only head back, defend itself and take opportunity fire.",
            "HQ lost: another takes over next turn, one rating lower.",
        ),
        words=under("O23", "command range, HQ, out of command"),
        back=True,
    )


def opportunity_fire(rules: Rules) -> Panel:
    return Panel(
        "Opportunity fire",
        ("O19",),
        notes=(
            "Once in the enemy's Move/Fire, a unit may shoot at a mover anywhere on its path. A survivor moves on. "
            f"The firer has {signed(rules.direct_fire.hasty)} in its own next Move/Fire.",
        ),
        words=under("O19", "opportunity fire, overwatch"),
        back=True,
    )


def suppression(rules: Rules) -> Panel:
    return Panel(
        "Suppression",
        ("O20",),
        notes=(
            f"A unit that survives a hit cannot move and fires at {signed(rules.direct_fire.suppressed)}, until the "
            "end of the next Move/Fire to begin, whoever's it is.",
        ),
        words=under("O20", "pinned, suppression"),
        back=True,
    )


def movement_dice(rules: Rules) -> Panel:
    shares = rules.movement.dice
    return Panel(
        "Dice for movement",
        ("O24",),
        head=("Roll", *(str(face) for face, _ in enumerate(shares, 1))),
        rows=(("Move %", *(f"{share * 100:.0f}" for share in shares)),),
        notes=("Each formation rolls once a turn.",),
        words={"movement dice": "O24"},
        back=True,
    )


def hidden_units(rules: Rules) -> Panel:
    return Panel(
        "Hidden units",
        ("OH9",),
        notes=(
            "A unit set up in cover is hidden until it fires, moves in the enemy's sight, or is seen from "
            f"{rules.table.discovery:g} or less. A move stops where it finds one. A unit hides again if it ends its "
            "half of a turn in cover, unseen, without firing.",
        ),
        words=under("OH9", "ambush, hidden units"),
        back=True,
    )


def modern(rules: Rules) -> Panel:
    chart = rules.modern
    return Panel(
        "Modern period",
        ("O25",),
        notes=(
            f"Tanks: may make {of_a_move(chart.tank_move)} before or after firing.",
            "Missiles: ATGMs fire only at vehicles, AA missiles only at aircraft.",
            f"Helicopters: fly {rules.rates['flying']['clear']:g} before or after "
            f"{counted(chart.helicopter_attacks, 'attack')}, at most one by gun. They have no cover and take no "
            f"objectives. Harmed only by: {listing(map(weapon_words, chart.harm_helicopters)) or 'nothing'}.",
        ),
        words=under("O25", "ATGM, helicopters, missiles"),
        back=True,
    )

"""`asl.sight`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator, Field

from umpire.core.dice import Dice
from umpire.core.errors import UmpireError
from umpire.core.forms import YES, Choice, Question
from umpire.core.hex_plans import BRUSH, HexPlan, PlanHex, Sign
from umpire.core.models import Model, Name
from umpire.core.names import counted
from umpire.core.procedures import Procedure, Wording
from umpire.rules.asl import night, plans
from umpire.rules.asl.boards import Hex, Layout, layout_for, layout_of
from umpire.rules.asl.night import View
from umpire.rules.asl.rules import Rules
from umpire.rules.asl.typed_hexes import hexes_listed

LONGEST_LAYOUT = 200
TAPPED = Choice("firer", "Firer"), Choice("target", "Target"), Choice("blazes", "Blaze")


class SightInputs(Model):
    firer: Name = Field(description="The hex that looks, such as 4B1.")
    target: Name = Field(description="The hex that it looks at.")
    layout: Annotated[str, Field(max_length=LONGEST_LAYOUT)] | None = Field(
        None, description="How the boards lie, such as '33@0:0 11@0:1r'. One board needs none."
    )
    blazes: Annotated[tuple[str, ...], BeforeValidator(hexes_listed)] = Field((), description="Such as 4B8,4A1.")
    gunflash: bool = Field(False, description="The target hex has a gunflash.")


def _sight(inputs: SightInputs, rules: Rules, dice: Dice) -> str:
    layout = layout_of(inputs.layout) if inputs.layout else layout_for(inputs.firer, inputs.target, *inputs.blazes)
    firer, target = layout.find(inputs.firer), layout.find(inputs.target)
    is_lit = target in night.lit_by(layout.find_all(inputs.blazes), layout, rules)
    view = View(layout.range(firer, target), is_lit, inputs.gunflash)
    sight = night.sight(view, rules)
    dice.note(counted(view.range, "hex", "hexes"), what=f"From {firer} to {target}", rule="B2")
    dice.note(night.explained(view, rules), what=target, rule=night.RULE_OF[sight])
    return "seen" if sight in ("near", "lit") else sight


def _wording(rules: Rules) -> Wording:
    return {
        "firer": {"label": "Firer's hex", "most": 12},
        "target": {"label": "Target's hex", "most": 12},
        "blazes": {"most": 1000},
        "layout": {"label": "Boards, such as 33@0:0 11@0:1r", "most": LONGEST_LAYOUT},
        "gunflash": {"label": "Gunflash in the target hex", "modifier": False},
    }


def _plan(answers: Mapping[str, str], rules: Rules) -> HexPlan | None:
    """It shows as much as can be read of the answers. The form says what is wrong with the rest."""
    typed = answers.get("firer", ""), answers.get("target", "")
    try:
        layout = layout_of(answers["layout"][:LONGEST_LAYOUT]) if answers.get("layout") else layout_for(*typed)
    except UmpireError:
        return None
    firer, target, blazes = (_read(answers.get(choice.value, ""), layout) for choice in TAPPED)
    usual = "target" if firer else "firer"
    brush = next((choice.value for choice in TAPPED if choice.value == answers.get(BRUSH)), usual)
    bare, flashes = plans.bare_plan(layout), target if answers.get("gunflash") == YES else ()
    hexes = (_marked(each, (*firer, *target), blazes, flashes, brush) for each in bare.hexes)
    lit = night.lit_by(blazes, layout, rules)
    return replace(
        bare,
        hexes=tuple(plans.seen_from(firer[0], hexes, layout, lit, rules) if firer else hexes),
        key=plans.night_key(rules),
        answers={name: value for name, value in answers.items() if name != brush},
        into=brush,
        focus=firer[0] if firer else "",
        brush=Question(BRUSH, "Tap for", choices=TAPPED, usual=usual),
        lacks="" if all(typed) else f"Tap the {usual}'s hex, or type it.",
    )


def _read(typed: str, layout: Layout) -> tuple[Hex, ...]:
    with suppress(UmpireError):
        return layout.find_all(typed)
    return ()


def _marked(
    each: PlanHex, chosen: tuple[Hex, ...], blazes: tuple[Hex, ...], flashes: tuple[Hex, ...], brush: str
) -> PlanHex:
    signs: dict[Sign, tuple[Hex, ...]] = {"blaze": blazes, "gunflash": flashes}
    toggled = [at for at in (*blazes, each.name) if (at in blazes) != (at == each.name)] if brush == "blazes" else None
    return replace(
        each,
        signs=tuple(sign for sign, hexes in signs.items() if each.name in hexes),
        is_chosen=each.name in chosen,
        value=None if toggled is None else ",".join(toggled),
    )


SIGHT = Procedure("sight", "Night sight", SightInputs, ("seen", "gunflash", "unseen"), _sight, _wording, plan=_plan)

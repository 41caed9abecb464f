"""Each gesture as an action, with what it would do."""

from collections.abc import Callable

from umpire.core.dice import Seeded
from umpire.core.errors import Refused
from umpire.core.names import listing, quote
from umpire.game.scene import Gesture, Preview
from umpire.rules.ancients.actions import EndPhase, HideFords
from umpire.rules.ancients.battle import sequence
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.show import attacks, moves, placements
from umpire.rules.ancients.show.offers import REAL, offers


def preview(battle: Battle, gesture: Gesture) -> Preview:
    """The action is decided with throwaway dice, so that none is offered which the rules would refuse."""
    previews = _BY_PHASE.get(battle.phase, {})
    if gesture.offer not in previews:
        raise Refused(f"There is no {quote(gesture.offer)} on offer now.")
    shown = previews[gesture.offer](battle, gesture)
    sequence.decide(battle, shown.action, Seeded(""))
    return shown


def _fords(battle: Battle, gesture: Gesture) -> Preview:
    blanks = offers(battle, ())[0].blanks
    real = tuple(blank.id for blank in blanks if gesture.answers.get(blank.id, blank.value) == REAL)
    return hidden_fords(HideFords(real))


def hidden_fords(action: HideFords) -> Preview:
    return Preview(action, f"Make {listing(action.real) or 'none'} real. The enemy is not told.")


def _end(battle: Battle, gesture: Gesture) -> Preview:
    ending = offers(battle, ())[-1]
    return Preview(EndPhase(), f"{ending.label}. {ending.help}".strip())


Previews = dict[str, Callable[[Battle, Gesture], Preview]]
_PLACING: Previews = {
    "place": placements.place,
    "reform": placements.reform,
    "place-all": placements.place_all,
    "end": _end,
}
_BY_PHASE: dict[str, Previews] = {
    "fords": {"fords": _fords},
    "set-up": _PLACING,
    "arrivals": _PLACING,
    "orders": {
        **dict.fromkeys(moves.FORMATIONS, moves.move),
        "cross": moves.cross,
        "ride": moves.ride,
        "attack": attacks.attack,
        "charge": attacks.charge,
        "end": _end,
    },
}

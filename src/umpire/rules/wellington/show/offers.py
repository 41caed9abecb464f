"""The actions on offer in each phase, and each gesture as an action."""

from collections.abc import Callable, Iterator, Sequence

from umpire.core.errors import Refused
from umpire.core.names import quote
from umpire.game.scene import Gesture, Offer, Preview
from umpire.rules.wellington.battle.events import Phase
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle
from umpire.rules.wellington.show import attacks, commands, formations, marches, questions, shots
from umpire.rules.wellington.show.choices import Choice

_BY_PHASE: dict[Phase, Callable[[Battle, list[Unit]], Iterator[Choice]]] = {
    "set-up": formations.choices,
    "command": commands.choices,
    "formation": formations.choices,
    "movement": marches.choices,
    "shock": attacks.choices,
    "artillery": shots.choices,
    "infantry": shots.choices,
    "reserves": marches.choices,
}


def offers(battle: Battle, selected: Sequence[str]) -> list[Offer]:
    return [choice.offer for choice in _choices(battle, selected)]


def preview(battle: Battle, gesture: Gesture) -> Preview:
    for choice in _choices(battle, gesture.selected):
        if choice.offer.id == gesture.offer:
            return choice.preview(gesture)
    raise Refused(f"There is no {quote(gesture.offer)} on offer now.")


def _choices(battle: Battle, selected: Sequence[str]) -> Iterator[Choice]:
    if battle.question:
        yield from questions.choices(battle, battle.question)
        return
    own = {unit.id: unit for unit in battle.at_hand}
    if len(selected) == 1:
        yield from marches.rides(battle, selected[0])
    yield from _BY_PHASE[battle.phase](battle, [own[unit] for unit in dict.fromkeys(selected) if unit in own])

"""`random` plays any ruleset the way a player would, through offers and gestures, choosing blindly."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from umpire.core.errors import Refused
from umpire.game.ruleset import AnyRuleset
from umpire.game.scene import Gesture, Offer, Scene
from umpire.ground.measure import Point, ahead

STRIDE = 1500
TRIES = 3


class RandomBot:
    """Gives each piece one random order in each phase, then takes offers that need no piece, and ends last."""

    def __init__(self, ruleset: AnyRuleset, chance: Random) -> None:
        self._ruleset = ruleset
        self._chance = chance
        self._question = ""
        self._ordered: set[str] = set()

    def choose(self, view: Any, seat: str) -> Any:
        presenter = self._ruleset.presenter
        scene = presenter.scene(view)
        for selected in self._selections(view, seat):
            offers = presenter.offers(view, seat, selected)
            for offer in sorted(offers, key=lambda offer: (offer.ends or bool(offer.confirm), self._chance.random())):
                for _ in range(TRIES if _fits(offer, selected) else 0):
                    with suppress(Refused):
                        gesture = random_gesture(offer, selected, scene, self._chance)
                        if action := presenter.preview(view, seat, gesture).action:
                            return action
        return self._ruleset.fallback(view, seat)

    def _selections(self, view: Any, seat: str) -> Iterator[tuple[str, ...]]:
        if (question := self._ruleset.due(view)[seat]) != self._question:
            self._question, self._ordered = question, set()
        waiting = [p for p in self._ruleset.presenter.prompt(view, seat).pieces if p not in self._ordered]
        for piece in self._chance.sample(waiting, len(waiting)):
            self._ordered.add(piece)
            yield (piece,)
        yield ()


def _fits(offer: Offer, selected: tuple[str, ...]) -> bool:
    """A phase is ended with nothing selected. Any other form could be filled in forever, so it needs a piece."""
    return not selected if offer.ends else bool(selected) or offer.gesture != "form"


def random_gesture(offer: Offer, selected: tuple[str, ...], scene: Scene, chance: Random) -> Gesture:
    """A gesture of the right kind for the offer. The rules may still refuse its place or its choice."""
    if offer.gesture == "button":
        return Gesture(offer.id, selected)
    if offer.gesture == "form":
        changed = chance.sample(offer.blanks, min(2, len(offer.blanks)))
        return Gesture(offer.id, selected, answers={blank.id: chance.choice([*blank.choices]) for blank in changed})
    if offer.gesture in ("pick", "choose"):
        count = 1 if offer.gesture == "pick" else offer.count or chance.randint(1, len(offer.pieces))
        return Gesture(offer.id, selected, picked=tuple(chance.sample(offer.pieces, count)))
    return Gesture(offer.id, selected, points=(_place(offer, selected, scene, chance),), angle=chance.randrange(360))


def _place(offer: Offer, selected: tuple[str, ...], scene: Scene, chance: Random) -> Point:
    """On some piece for a template; otherwise a stride from the selected piece, or from any landmark."""
    placed = {piece.id: piece.at for piece in scene.pieces if piece.at}
    landmarks = [*placed.values(), *(at for figure in scene.figures for line in figure.points for at in line)]
    if offer.gesture == "template" and placed:
        return chance.choice(list(placed.values()))
    start = placed.get(selected[0]) if selected else None
    return ahead(start or chance.choice(landmarks or [(0, 0)]), chance.randrange(360), chance.randrange(STRIDE))

"""Who holds each objective, or each hex of one: it is as the players say."""

from collections.abc import Iterator

from umpire.core.forms import Answers
from umpire.game.slips import Deed, Group, Slip
from umpire.rules.wellington.table import actions as act
from umpire.rules.wellington.table.books import Books


def holders_of(books: Books, place: str) -> list[str | None]:
    """Who may hold it. None is nobody."""
    scenario, only = books.setting.scenario, books.setting.places[place].occupied_by
    return [None, *([scenario.side_named(only)] if only else scenario.seats)]


def groups(books: Books, *, is_folded: bool, then: str = "") -> Iterator[Group]:
    """One that is held stays so until the other side takes it, unless it must be occupied."""
    deeds = []
    for place, objective in books.setting.places.items():
        holder = books.holders.get(place)
        for side in holders_of(books, place)[not objective.occupied_by :]:
            if side != holder:
                answers = {"deed": "take", "place": place, "side": side or "", "for": then}
                note, marks = f"give to {side}" if side else "give it up", (f"held by {holder or 'nobody'}",)
                deeds.append(Deed(place, answers, note, marks, at_once=True))
    if deeds and books.turn:
        yield Group("Objectives", tuple(deeds), is_folded=is_folded and len(deeds) > 2)


def take_slip(books: Books, answers: Answers) -> Slip:
    action = act.Take(answers.get("place", ""), answers.get("side") or None)
    return Slip("Taken", action=action, then={"deed": answers["for"]} if answers.get("for") else None)


def are_confirmed(books: Books) -> bool:
    """Are the players asked about them as this half-turn ends? They are whenever the game might end with it."""
    scenario = books.setting.scenario
    may_end = books.turn >= scenario.turns or any(level.sudden for level in scenario.victory.levels)
    return bool(scenario.objectives) and may_end and books.mover == books.setting.second


def end_of_the_half_slip(books: Books, answers: Answers) -> Slip:
    if not are_confirmed(books):
        return Slip("On to the next half", action=act.Proceed(whole=True))
    text, asked = "The game is judged by these.", tuple(groups(books, is_folded=False, then="end-half"))
    return Slip(
        "Who holds the objectives?", text, groups=asked, action=act.Proceed(True), verb=f"End turn {books.turn}"
    )

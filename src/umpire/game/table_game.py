"""A game at a real table, as one phone has it: the slip in hand, and the dice tapped in so far."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from umpire.core.errors import Stale, UmpireError
from umpire.core.forms import Answers, Question, in_words
from umpire.core.models import Model, Name, parse
from umpire.core.names import find
from umpire.core.procedures import BaseRules
from umpire.core.real_dice import Attempt, Hands, Throw, attempt
from umpire.game.catalog import Setup
from umpire.game.corrections import LONGEST_NOTE, Correct, Note
from umpire.game.game import Game, laid_out
from umpire.game.log import UNDO, TakenBack
from umpire.game.rosters import read_roster
from umpire.game.ruleset import find_ruleset
from umpire.game.scenario import Scenario, Turn
from umpire.game.scene import MAP, Line
from umpire.game.slips import Deed, Fate, Group, Slip
from umpire.game.table_rules import TABLE, TableRuleset
from umpire.game.table_time import CallTime
from umpire.game.victory import Result

RECENT_STEPS = 50


class _Heading(Model):
    title: Name = "Club night"
    turns: Turn


def new_table_game(setup: Setup) -> Game:
    game = laid_out(replace(setup, ruleset=setup.ruleset.at_a_table()), Hands(), {})
    game.log.play(None, None)
    return game


def roster_setup(content: bytes, source: str, ruleset: str, rules: BaseRules, title: str, turns: str) -> Setup:
    """With no objectives, a point is scored for each enemy unit destroyed."""
    at_a_table = find_ruleset(ruleset).at_a_table()
    if not at_a_table.scenario_model.roster_example:
        raise UmpireError(f"{at_a_table.rulebook.title} takes no rosters. Start from a scenario.")
    usual = at_a_table.scenario_model.roster_style.usual_turns
    heading = parse(_Heading, {"title": title.strip() or None, "turns": turns.strip() or usual})
    forces = read_roster(content, source, at_a_table.scenario_model, rules, heading.turns)
    typed = {"ruleset": ruleset, **heading.model_dump(), **forces, "victory": {"kill-points": 1}}
    return Setup(at_a_table, parse(at_a_table.scenario_model, typed), rules)


class Table:
    """In a campaign it is one `board`, or the `MAP`."""

    def __init__(self, game: Game, board: str = MAP) -> None:
        if not isinstance(game.setup.ruleset, TableRuleset):
            raise UmpireError("That game is played on the screen, not at a real table.")
        self.game, self.ruleset, self.steward = game, game.setup.ruleset, game.setup.ruleset.presenter
        self.board = board and find(board, game.log.boards, "table")
        self.seat = game.seat(None).on(self.board)

    @property
    def moment(self) -> str:
        return self.steward.moment(self.seat.view)

    @property
    def uses_forms(self) -> bool:
        return self.steward.uses_forms(self.seat.view)

    @property
    def prospect(self) -> str:
        return self.steward.prospect(self.seat.view)

    def as_prepared(self) -> Scenario | None:
        return self.ruleset.as_prepared(self.game.setup.written, self.game.log.state)

    def overview(self) -> Slip:
        recent = [entry.action for entry in self.game.log.entries[: -RECENT_STEPS - 1 : -1]]
        return self.steward.overview(self.seat.view, recent)

    def slip(self, answers: Answers) -> Slip:
        """`deed` says which. If `at` is there, it must still be the present moment."""
        match deed := answers["deed"]:
            case "correct":
                return self._correction(answers)
            case "note":
                return self._note(answers.get("text", "").strip())
            case "undo":
                return self._undo(answers.get("step", ""))
        if answers.get("at", self.moment) != self.moment:
            raise Stale("The game has moved on since that was offered, so nothing was done.")
        return self.steward.slip(self.seat.view, deed, answers)

    def rehearse(self, action: Any, throws: Sequence[Throw]) -> Attempt[Any]:
        """How far these dice would take an action. Nothing is added to the log."""
        return attempt(lambda dice: self.game.log.decide(TABLE, self.game.checked(action), dice), throws)

    def act(self, action: Any, throws: Sequence[Throw] = (), *, rolls_the_rest: bool = False) -> Attempt[Any]:
        """It is added to the log if the dice are enough."""
        log = self.game.log
        return attempt(lambda d: log.play(TABLE, self.game.checked(action), d), throws, rolls_the_rest=rolls_the_rest)

    def if_time_were_called(self) -> Result | None:
        called = self.rehearse(CallTime(), ()).result
        return self.ruleset.result(called[1][-1]) if called else None

    def lines(self) -> list[Line]:
        """Those of this board and those for all; on the map, every one."""
        return [moment.line for moment in self.seat.history() if self._concerns(moment.line)]

    def latest(self) -> list[Line]:
        """What the last step added to those."""
        log = self.game.log
        places = range(len(log.trail) - max(len(log.entries[-1].events), 1), len(log.trail))
        return [line for line in self.seat.lines_at(places) if self._concerns(line)] or self.lines()[-1:]

    def _concerns(self, line: Line) -> bool:
        return self.board == MAP or line.board in (self.board, None, MAP)

    def undoing(self) -> Deed | None:
        """The button that undoes the last step, unless that was taken at another table."""
        if not self.game.log.can_undo(TABLE):
            return None
        lines = self.seat.lines_at(self.game.log.undoable_places(TABLE))
        answers = {"deed": "undo", "step": str(len(self.game.log.entries))}
        return Deed("Undo", answers, at_once=True) if all(map(self._concerns, lines[:1])) else None

    def fates(self) -> list[Fate]:
        return self.steward.fates(self.game.log.state, [self.game.log.trail.events[at] for at in self._standing()])

    def chronicle(self) -> list[Line]:
        """The log, without what was taken back."""
        return self.seat.lines_at(self._standing())

    def _standing(self) -> list[int]:
        places: list[int] = []
        for place, event in enumerate(self.game.log.trail.events):
            if isinstance(event, TakenBack):
                del places[bisect_left(places, event.start) :]
            elif event is not None:
                places.append(place)
        return places

    def _undo(self, step: str) -> Slip:
        if step != str(len(self.game.log.entries)):
            raise Stale("Something else has been entered since, so nothing was undone.")
        return Slip("Undo the last step", action=UNDO, verb="Undo")

    def _note(self, text: str) -> Slip:
        question = Question("text", "What should the log say?", "text", most=LONGEST_NOTE)
        action = Note(text, self.board) if text else None
        return Slip("Add a note", questions=(question,), action=action, verb="Add it", lacks="Type the note.")

    def _correction(self, answers: Answers) -> Slip:
        advice = "The log will say what was changed."
        if "subject" not in answers:
            return Slip("Correct by hand", f"Choose what to put right. {advice}", groups=tuple(self._subjects()))
        state = self.game.log.state
        subject, groups = self.ruleset.subject(state, self.board, answers["subject"]), []
        for fact in self.ruleset.facts(state, self.board, subject.id):
            change = {"deed": "correct", "subject": subject.id, "fact": fact.name}
            deeds = (Deed(c, change | {"now": c}, at_once=True, is_chosen=c == fact.value) for c in fact.choices)
            groups.append(Group(in_words(fact.name), tuple(deeds)))
        action = "now" in answers and Correct(subject.id, answers.get("fact", ""), answers["now"], self.board)
        again = {"deed": "correct", "subject": subject.id}
        return Slip(f"Correct: {subject.label}", advice, groups=tuple(groups), action=action or None, then=again)

    def _subjects(self) -> Iterator[Group]:
        subjects = self.ruleset.subjects(self.game.log.state, self.board)
        for (title, side), members in groupby(subjects, key=lambda subject: (subject.group, subject.side)):
            deeds = (Deed(subject.label, {"deed": "correct", "subject": subject.id}) for subject in members)
            yield Group(title, tuple(deeds), side=side, is_folded=side is not None)

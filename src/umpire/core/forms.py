"""Forms made for a thumb. Their answers are short texts, so that an address can hold a form as it stands."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from umpire.core.errors import UmpireError
from umpire.core.outlook import Outlook

Answers = Mapping[str, str]
Foresee = Callable[[Answers], Outlook]

YES, NO = "true", "false"


@dataclass(frozen=True, slots=True)
class Choice:
    value: str
    label: str
    note: str = ""
    group: str = ""


@dataclass(frozen=True, slots=True)
class Question:
    """`usual` is its answer until another is given. Answering it `clears` the questions that it stands in for.

    `several` takes any of its choices, and `list` takes each as often as wanted; both join them with commas.
    A `modifier` is labelled with what it does to the roll, and one that does nothing here `is_idle`.
    One that `is_roomy` keeps its buttons, however many they are. One that `adapts` says how it changes with the answers
    before it, or gives None when it is not to be asked."""

    name: str
    label: str
    kind: Literal["one", "flag", "several", "list", "number", "text"] = "one"
    choices: tuple[Choice, ...] = ()
    usual: str = ""
    note: str = ""
    clears: tuple[str, ...] = ()
    modifier: bool = False
    is_idle: bool = False
    is_roomy: bool = False
    least: int = 0
    most: int = 100
    adapts: Callable[[Answers], Mapping[str, Any] | None] | None = None


def flag(name: str, label: str, *, usual: bool = False) -> Question:
    return Question(name, label, "flag", usual=YES if usual else NO, modifier=True)


def choices(words: Iterable[str]) -> tuple[Choice, ...]:
    return tuple(Choice(word, in_words(word)) for word in words)


def in_words(name: str) -> str:
    return name[:1].upper() + name[1:].replace("-", " ")


def listed(answer: str) -> tuple[str, ...]:
    return tuple(filter(None, answer.split(",")))


def filled_in(questions: Iterable[Question], answers: Answers) -> dict[str, str]:
    """With the usual answer to each question that is still open."""
    open_ones = (q for q in questions if q.usual and not any(answers.get(other) for other in q.clears))
    return {question.name: question.usual for question in open_ones} | dict(answers)


def adapted(questions: Iterable[Question], answers: Answers) -> list[Question]:
    asked: list[Question] = []
    for question in questions:
        if (changes := question.adapts(filled_in(asked, answers)) if question.adapts else {}) is not None:
            asked.append(replace(question, **changes))
    return asked


def with_effects(questions: Sequence[Question], answers: Answers, foresee: Foresee) -> tuple[Question, ...]:
    """Each modifier is tried, so what it is said to do is what the rules do, house rules and all."""

    def tried(question: Question, value: str) -> Outlook | None:
        try:
            return foresee({**answers, question.name: value})
        except UmpireError:
            return None

    def noted(question: Question) -> Question:
        if not question.modifier or not (plain := tried(question, NO if question.kind == "flag" else question.usual)):
            return question
        if question.kind == "flag":
            raised = tried(question, YES)
            return replace(question, note=_effect(plain, raised), is_idle=raised == plain)
        effects = (replace(c, note=_effect(plain, tried(question, c.value))) for c in question.choices)
        return replace(question, choices=tuple(effects))

    return tuple(map(noted, questions))


def _effect(plain: Outlook, changed: Outlook | None) -> str:
    """`-1`, or `-1 armor save` if that is not on the first roll."""
    if not changed:
        return ""
    if any(need.handful for need in changed.needs):
        return ", ".join(_on_handfuls(plain, changed))
    shifts = [(m.value, need) for need in changed.needs for m in need.modifiers if m not in plain.modifiers]
    shifts += [(-m.value, need) for need in plain.needs for m in need.modifiers if m not in changed.modifiers]
    firsts = *plain.needs[:1], *changed.needs[:1]
    words = (f"{value:+d}{'' if need in firsts else f' {need.what.lower()}'}" for value, need in shifts)
    return ", ".join(dict.fromkeys(words))


def _on_handfuls(plain: Outlook, changed: Outlook) -> Iterator[str]:
    """`attack +2`, `defense at 5+`; or for a lone handful, `-4 dice`."""
    before = {need.what: need.handful for need in plain.needs if need.handful}
    for need in changed.needs:
        if need.handful and need.handful != (was := before.get(need.what, need.handful)):
            more, least = need.handful[0] - was[0], need.handful[1]
            is_alone = len(before) == 1
            dice = f"{more:+d}" + f" {'die' if abs(more) == 1 else 'dice'}" * is_alone
            parts = need.what.lower() * (not is_alone), dice * bool(more), f"at {least}+" * (least != was[1])
            yield " ".join(filter(None, parts))

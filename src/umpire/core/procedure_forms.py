"""The form of any procedure, made from its inputs."""

from dataclasses import replace
from typing import Any, get_args

from pydantic.fields import FieldInfo

from umpire.core.forms import NO, Answers, Question, choices, in_words
from umpire.core.models import Model, choices_of, parse
from umpire.core.outlook import Outlook, outlook
from umpire.core.procedures import BaseRules, Procedure

AnyProcedure = Procedure[Any, Any]


def questions_of(procedure: AnyProcedure, rules: BaseRules) -> list[Question]:
    """One for each input that these rules use. Those that the procedure words for itself come first, in its order."""
    plain = {str(field.alias): _question(field) for field in procedure.inputs.model_fields.values()}
    wording = procedure.wording(rules)
    worded = ((plain[name], wording.get(name, {})) for name in dict.fromkeys([*wording, *plain]))
    return [replace(question, **changes) for question, changes in worded if changes is not None]


def _question(field: FieldInfo) -> Question:
    name, kinds = str(field.alias), {field.annotation, *get_args(field.annotation)}
    question = Question(name, in_words(name))
    usual = "" if field.is_required() or field.default in (None, ()) else str(field.default)
    if bool in kinds:
        return replace(question, kind="flag", usual=usual.lower() or NO, modifier=True)
    if words := tuple(choices_of(field.annotation)):
        return replace(
            question, choices=choices(words), usual=usual or words[0] * field.is_required(), modifier=bool(usual)
        )
    if int in kinds:
        least = next((int(bound.ge) for bound in field.metadata if hasattr(bound, "ge")), -question.most)
        most = next((int(bound.le) for bound in field.metadata if hasattr(bound, "le")), question.most)
        return replace(question, kind="number", usual=usual, least=least, most=most)
    return replace(question, kind="text", usual=usual)


def inputs_in(procedure: AnyProcedure, answers: Answers) -> Model:
    inputs: Model = parse(procedure.inputs, {name: value for name, value in answers.items() if value})
    return inputs


def foresee(procedure: AnyProcedure, rules: BaseRules, answers: Answers) -> Outlook:
    inputs = inputs_in(procedure, answers)
    return outlook(lambda dice: procedure.run(inputs, rules, dice), procedure.outcomes)

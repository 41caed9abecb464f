"""`umpire odds`."""

from umpire.cli.arguments import (
    AsJson,
    HouseRulesFile,
    Inputs,
    Options,
    ProcedureName,
    columns,
    inputs_for,
    pairs,
    print_json,
)
from umpire.core.house_rules import rules_under
from umpire.core.models import parse
from umpire.core.procedures import find_procedure

LONGEST_FRACTION = 24


def odds(
    procedure: ProcedureName,
    inputs: Inputs = None,
    option: Options = None,
    house_rules: HouseRulesFile = None,
    as_json: AsJson = False,
) -> None:
    """Print the exact odds of a procedure's outcomes."""
    found, rulebook = find_procedure(procedure)
    rules = rules_under(rulebook, house_rules, pairs(option))
    with inputs_for(procedure, inputs, found.described()) as given:
        chances = found.odds(given, rules)
    exact = {outcome: f"{chance.numerator}/{chance.denominator}" for outcome, chance in chances.items()}
    if as_json:
        print_json(exact)
        return
    short = max(map(len, exact.values())) <= LONGEST_FRACTION
    print(columns([(outcome, f"{float(chances[outcome]):6.1%}", exact[outcome] * short) for outcome in exact]))
    for remark in found.remarks(parse(found.inputs, given), rules):
        print(remark)

"""Which of the optional parts a ruleset has, so that no page offers one that it lacks."""

from umpire.core.errors import UmpireError
from umpire.game.aids import aids_of
from umpire.game.ruleset import find_ruleset


def has_play_aids(name: str) -> bool:
    try:
        aids_of(name)
    except UmpireError:
        return False
    return True


def has_table_games(name: str) -> bool:
    try:
        find_ruleset(name).at_a_table()
    except UmpireError:
        return False
    return True

"""The printed charts."""

from umpire.game.aids import Aids

AIDS = Aids(panels=lambda rules: ())

"""One Day Campaigns on paper."""

from umpire.game.aids import Aids

AIDS = Aids(panels=lambda rules: [])

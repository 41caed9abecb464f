"""The compiled part of the bots. It only proposes: every action still goes through the rules.

A side is a table with a row for each unit, and the columns named here. The row of a unit that has gone has the `KIND`
`NONE`. `AHEAD` is a unit vector along its facing, and `STRIDE` is from how far it might charge.
"""

import numpy as np

from umpire.ground.kernels import Ints
from umpire.ground.measure import direction

X, Y, FACING, DAMAGED, WORTH, NODE, COVER, AHEAD_X, AHEAD_Y = range(9)
KIND, GOING, STRIDE, ARMORED, ON_FOOT, FLIES, HOLDS_GROUND = range(9, 16)
"""These never change."""
COLUMNS = HOLDS_GROUND + 1
NONE = -1
DIRECTIONS: Ints = np.array([direction(angle) for angle in range(360)], np.int64)

"""What `strong` believes, where the rules give no odds. Worth is in strength points."""

from collections.abc import Mapping

from umpire.rules.wellington.bots.duties import Role

# The objectives
ALL_STAKES = 2.1
"""What they are worth together in the last turn, in armies."""
PATIENCE = 3
"""With so many turns left they are worth half of that."""
KEPT = 0.85
"""The chance that a place which is stormed is then kept."""
IN_DANGER = 1, 1, 1, 0.95, 0.85, 0.7, 0.5, 0.35, 0.25, 0.1
"""By hexes to the enemy: the chance to lose a place that is left empty."""
STORMED = 0.5
"""The most that a garrison leaves of that chance."""
TRIES = 1, 1, 0.5
"""The chances of a first, a second and a third attack on it."""
WORN_DOWN = 0.3, 0.25, 0.2, 0.15, 0.1
"""The chances that a garrison has lost 0, 1, 2... by the time of a later attack."""
SOFTENED = 0.55, 0.33, 0.12
"""The same, by the time of the next."""
RELIEVED = 0.6
"""The chance that the enemy reinforces a garrison, if the way is open."""
STAYS_TO_STORM = 0.2, 0.6
"""The chances that a column beside a garrison still has its attack to make: before its side has moved, and after."""
RING = 0.06
"""The share of a garrison's danger that each friend beside it takes away."""

# The armies
SHORT_OF_MORALE, MORALE_SCORES = 1.0, 3.0
"""How much dearer its troops are to an army with no morale to spare; and more, if victory can turn on that."""
AHEAD, BEHIND = 1.05, 0.85
"""What its own troops are worth against the enemy's, if it would win as things stand, and if not."""

# The enemy's next move
CLOSES = 0, 0.65, 0.35, 0.25, 0.12
"""By hexes between them now: the chance that two battalions exchange close fire in the next half of the turn."""
STILL_IN_RANGE = 0.7
"""The same, for a battery and its target."""
STAYS_IN_THE_OPEN, STAYS_IN_COVER, STAYS_AT_STAKE = 0.4, 0.7, 0.95
"""The chances that an enemy waits to be attacked."""
READY = 0.85
"""The chance that troops beside the enemy are still fit to attack when their time comes."""
CHARGES = 0, 0.55, 0.55, 0.55, 0.55, 0.5, 0.4, 0.35, 0.25, 0.1
"""By hexes: the chance that his cavalry rides up and charges."""
IN_THE_ZONE, HUNTED = 0.9, 0.5
"""The chances that a charge which is announced can reach a stack in its zone, and its target out of it."""
WORST, EACH = 0.8, 0.1
"""An enemy harms only one stack: the share that counts of the worst that he could do, and of all that he could."""

# Its own next moves
MENACE = 0.7
"""The worth of a charge that it has yet to announce."""
CAUGHT = 0.6
"""The chance that a charge finds its target where it was."""
BLOWN = 0.15
"""The share of its worth that a charge costs cavalry."""
BATTERY_TURNS = 1.1
"""For how many later shots a battery's place is chosen."""
PINNED = 0.2
"""The share of its worth that it costs a disordered stack to stay where it cannot rally."""
DRY, LOW_ON_AMMUNITION = 0.05, 0.3
"""What a shot must be worth; and more for each ammunition marker that holding fire would start to remove."""

# Duties
PULL: Mapping[Role, float] = {"garrison": 0.2, "line": 0.09, "horse": 0.04, "raid": 0.3, "guns": 0.03, "rest": 0.02}
"""For each movement point that a unit is short of its goal, as a share of its worth."""
LEASH = 2
"""Within so many movement points of an objective, the odds alone say where to stand."""
TOO_NEAR = 0.1
"""For each hex that a resting or raiding unit is nearer to the enemy than it should be, as a share of its worth."""
CROWDING, MIXING = 0.4, 2.0
"""The cost of sharing a hex, and of sharing it with another arm."""
FOOTSORE, HIGH_GROUND, FACING = 0.05, 0.1, 0.15
"""The cost of moving at all, and the worth of a level of height and of facing the enemy."""

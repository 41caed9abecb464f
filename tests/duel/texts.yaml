D1: Both fencers choose a line in secret. The attacker's lunge is guarded if the lines are the same.
D2: A fencer who is touched may spend a parry to roll against it.

chapters:
  - title: The bout
    rules:
      - number: D1
        text: Both fencers choose a line in secret. The attacker's lunge is guarded if the lines are the same.
      - number: D2
        text: A fencer who is touched may spend a parry to roll against it.

kinds: {K: printed}
chapters:
  - title: The game
    rules:
      - number: K1
        title: Moving
        text: In its half-turn a side moves one soldier up to {move}, shoots with one, or passes. Terrain has no effect.
      - number: K2
        title: Shooting
        text: A d6 kills on {short.needs} or more within {short.reach}, and on {long.needs} or more within {long.reach}.

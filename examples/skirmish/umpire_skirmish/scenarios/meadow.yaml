ruleset: skirmish
title: The Meadow
briefing: Two patrols meet in the open.
turns: 10
table: {size: 24 x 16}
sides:
  - name: Blue
    formations:
      - {name: Patrol, units: [{type: Rifleman, at: [3, 4]}, {type: Rifleman, at: [3, 8]}, {type: Rifleman, at: [3, 12]}]}
  - name: Red
    formations:
      - {name: Picket, units: [{type: Rifleman, at: [21, 4]}, {type: Rifleman, at: [21, 8]}, {type: Rifleman, at: [21, 12]}]}
victory: {kill-points: 1}

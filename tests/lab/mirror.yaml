# The same forces on ground that is the same from either side.
ruleset: odc
title: Mirror
turns: 6
table:
  size: 60 x 24
  terrain:
    - {kind: light-woods, area: [[19, 2], [25, 2], [25, 22], [19, 22]]}
    - {kind: light-woods, area: [[35, 2], [41, 2], [41, 22], [35, 22]]}
zones:
  - {name: West, area: [[0, 4], [5, 4], [5, 20], [0, 20]]}
  - {name: East, area: [[55, 4], [60, 4], [60, 20], [55, 20]]}
objectives:
  - {name: North, at: [30, 6]}
  - {name: South, at: [30, 18]}
sides:
  - name: Blue
    formations: [{name: Troop, zone: West, facing: 90, units: [{type: Sherman, count: 4}]}]
  - name: Red
    formations: [{name: Troop, zone: East, facing: 270, units: [{type: Sherman, count: 4}]}]
victory:
  kill-points: 1

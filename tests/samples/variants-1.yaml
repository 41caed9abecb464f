format: 1
ruleset: odc
title: The Ford
turns: 4

table:
  size: 48 x 36
  terrain:
    - {kind: village, name: Mill, area: [[20, 14], [28, 14], [28, 22], [20, 22]]}

zones:
  - {name: West, area: [[0, 0], [6, 0], [6, 36], [0, 36]]}
  - {name: East, area: [[42, 0], [48, 0], [48, 36], [42, 36]]}

objectives:
  - {name: Mill, at: [24, 18], held-by: Blue}
  - {name: Old Ford, at: [14, 6], held-by: Blue}

sides:
  - name: Red
    formations:
      - {name: Vanguard, zone: West, units: [T-34, {type: Truck, carries: Infantry}]}
      - {name: Reserve, zone: West, arrives: {turn: 2, roll: 5}, units: [T-34]}
  - name: Blue
    formations:
      - {name: Garrison, zone: East, units: [Infantry, Panther]}

victory:
  levels:
    - {name: Major victory, side: Red, holds: [Mill, Old Ford]}
    - {name: Stalemate, side: Red, objectives: 1, draw: true}
    - {name: Victory, side: Blue}

variants:
  - name: larger-forces
    description: More troops, for two players a side.
    changes:
      turns: 6
      zones: [{name: North, area: [[10, 0], [30, 0], [30, 3], [10, 3]]}]
      table: {terrain: [{kind: light-woods, area: [[30, 26], [38, 26], [36, 33]]}]}
      sides:
        - name: Red
          formations:
            - {name: Second wing, zone: North, units: [Infantry, T-34]}
            - {name: Reserve, arrives: {turn: 5}}
        - name: Blue
          formations: [{name: Relief, zone: East, units: [Panther]}]
  - name: lend-lease
    description: Red has Shermans.
    swaps: {T-34: Sherman}
  - name: Short day
    description: Night falls after three turns.
    changes: {turns: 3}

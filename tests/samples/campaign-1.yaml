format: 1
ruleset: odc
title: Two Farms
turns: 6
period: ww2
options: {hidden: on, opportunity-fire: on, suppression: on, morale: on, command: on, movement-dice: on, rockets: on}
rules: {campaign: {turns: 3}}

boards:
  - name: West farm
    at: [0, 0]
    points: 2
    table: {size: 20 x 16}
    zones: [{name: Yard, area: [[10, 0], [20, 0], [20, 16], [10, 16]]}]
    objectives: [{name: Barn, at: [10, 8], held-by: Blue}]
  - name: East farm
    at: [1, 0]
    points: 3
    table:
      size: 30 x 20
      terrain:
        - {kind: light-woods, area: [[12, 2], [26, 2], [26, 18], [12, 18]]}
    zones:
      - {name: Lane, area: [[0, 0], [5, 0], [5, 20], [0, 20]]}
      - {name: Wood, area: [[12, 2], [26, 2], [26, 18], [12, 18]]}
    objectives: [{name: Well, at: [20, 10], held-by: Red}]

links:
  - {between: [West farm, East farm], turns: 1, edges: [east, west]}

sides:
  - name: Blue
    base: West farm
    edge: west
    replacements: 3
    batteries: [{name: Rockets, weight: light, rockets: true, assigned: Van}]
    air: [{name: Planes, type: bomber, turns: [4], assigned: East farm}]
    formations:
      - {name: Van, board: East farm, zone: Lane, morale: A, command: D, units: [{type: M3/M5, hq: true}, Infantry, M20]}
      - {name: Main body, board: West farm, zone: Yard, units: [Sherman, {type: M3 halftrack, carries: Infantry}]}
      - {name: Reserve, arrives: {turn: 4}, units: [Sherman]}
  - name: Red
    base: East farm
    replacements: 1
    formations:
      - {name: Guns, board: East farm, zone: Wood, units: [Pak 40, Machine gun, StuG]}
      - {name: Rifles, board: East farm, zone: Wood, units: [Infantry, Infantry]}

# Scenario format 1, using every key. It must open unchanged in every later release.
format: 1
ruleset: odc
title: The Mill
briefing: A skirmish at a mill.
turns: 4
options: {mg-targets: light, friendly-fire: on}
rules:
  saves: {needs: {II: 8}}
  units:
    Turan: {armor: II, weapon: C, symbol: tank, nations: [Hungary], aliases: [40M]}
    Armed car: {armor: 0, weapon: mg, moves: wheeled, melee: 0, open-top: true, transport: true}
table:
  size: 36 x 24
  measure: inches
  terrain:
    - {kind: field, area: [[1, 1], [9, 1], [9, 8], [1, 8]]}
    - {kind: hill, curved: true, area: [[24, 1], [32, 1], [32, 7], [24, 7]], crest: [[28, 1], [28, 7]]}
    - {kind: light-woods, area: [[9, 9], [13, 9], [13, 16], [9, 16]]}
    - {kind: heavy-woods, area: [[2, 19], [8, 19], [8, 23], [2, 23]]}
    - {kind: village, name: Mill, area: [[16, 8], [23, 8], [23, 16], [16, 16]]}
    - {kind: urban, area: [[30, 19], [35, 19], [35, 23], [30, 23]]}
    - {kind: marsh, area: [[10, 19], [14, 19], [14, 23], [10, 23]]}
    - {kind: lake, area: [[16, 1], [20, 1], [20, 4], [16, 4]]}
    - {kind: river, width: 1, line: [[15, 21], [29, 21]]}
    - {kind: road, line: [[0, 12], [36, 12]]}
    - {kind: bridge, line: [[18, 20], [18, 22]]}
    - {kind: ford, line: [[25, 20], [25, 22]]}
    - {kind: fortification, line: [[15, 5], [15, 10]]}
    - {kind: entrenchment, line: [[25, 9], [25, 10]]}
zones:
  - {name: West, area: [[0, 8], [7, 8], [7, 17], [0, 17]]}
  - {name: East, area: [[31, 8], [36, 8], [36, 17], [31, 17]]}
objectives:
  - {name: Mill, at: [20, 12], radius: 3, points: 3, held-by: Hungarians}
sides:
  - name: Soviets
    role: attacker
    briefing: Take the mill.
    batteries: [{name: Mortars, weight: light}]
    air: [{name: Il-2s, turns: [2, 3]}]
    formations:
      - name: Battalion
        zone: West
        facing: 90
        quality: elite
        units:
          - T-34
          - {type: M3 halftrack, count: 2, carries: {type: Engineers, anti-tank: at-b}}
          - {type: Infantry, count: 2, quality: green}
          - Truck
  - name: Hungarians
    role: defender
    formations:
      - name: Garrison
        units:
          - {type: Infantry, at: [19, 11], anti-tank: at-a}
          - {type: Infantry, at: [19, 12.5]}
          - {type: Light AA, at: [22, 14]}
          - {type: Armed car, at: [27, 15], facing: 270, carries: Command}
      - {name: Relief, zone: East, arrives: {turn: 2, roll: 4}, units: [40M]}
victory:
  kill-points: 1
  levels:
    - {name: Coup, side: Soviets, objectives: 1, destroyed: 6, lost-at-most: 0, sudden: true}
    - {name: Victory, lead: 1}
lessons:
  - {when: move-fire, turn: 1, side: Soviets, text: Drive to the wood.}

# Scenario format 1 for the ancients rules, using every staged key. It must open unchanged in every later release.
format: 1
ruleset: ancients
title: The Ford at Alésia
briefing: Rome must force the river before it rises.
turns: 8
moves-first: Romans
options: {blunders: off}
rules:
  command: {span: 10}
  units:
    Warband: {move: 7, fight: 2, charge: 3, aliases: [Warriors]}

table:
  size: 48 x 36
  measure: inches
  terrain:
    - {kind: fort, name: Oppidum, area: [[20, 3], [28, 3], [28, 9], [20, 9]]}
    - {kind: river, width: 2.5, line: [[-1, 18], [49, 18]]}
    - {kind: ford, name: Upper ford, width: 4, line: [[10, 17.5], [10, 18.5]]}
    - {kind: ford, name: Lower ford, width: 4, line: [[38, 17.5], [38, 18.5]]}

zones:
  - {name: Walls, area: [[20, 3], [28, 3], [28, 9], [20, 9]]}
  - {name: North bank, area: [[0, 0], [48, 0], [48, 16], [0, 16]]}
  - {name: West road, area: [[0, 33], [20, 33], [20, 36], [0, 36]]}
  - {name: East road, area: [[28, 33], [48, 33], [48, 36], [28, 36]]}

objectives:
  - {name: Oppidum, at: [24, 6], held-by: Gauls}
  - {name: Crossing, at: [24, 13], radius: 2.5, held-by: Gauls}

flood: {turn: 4, roll: 5}
hidden-fords: {knows: Gauls, real: 1}

sides:
  - name: Gauls
    formations:
      - name: Garrison
        zone: Walls
        facing: 180
        moves-from: 2
        keeps-to: North bank
        commanders: [general]
        units: [Warband, Archers]
      - name: Tribes
        zone: North bank
        arrives: {turn-by-die: [2, 2, 3], waves: [1, 0]}
        units:
          - {count: 3, type-by-die: [Warband, Warband, Skirmishers, Chariots]}
  - name: Romans
    formations:
      - name: Vanguard
        column: true
        facing: 0
        commanders: [general, leader]
        units:
          - {type: Infantry, at: [24, 26]}
          - {type: Light cavalry, at: [30, 27.5], facing: 315}
      - name: Legion
        zone-by-die: [West road, East road]
        arrives: {turn: 2, roll: 3, die: 6, move: 0.5}
        units: [{type: Infantry, count: 3}]

victory:
  levels:
    - {name: Triumph, side: Romans, holds: [Oppidum], sudden: true}
    - {name: Bridgehead, side: Romans, holds: [Crossing], draw: true}
    - {name: Victory, side: Gauls}

variants:
  - name: dry-summer
    changes:
      flood: null
      sides: [{name: Romans, formations: [{name: Legion, zone-by-die: null, zone: West road}]}]
    swaps: {Warband: Pikes}

lessons:
  - {when: orders, turn: 1, side: Romans, text: Send the cavalry to find the ford.}

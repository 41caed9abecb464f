format: 1
ruleset: wellington
title: The Mill
starts: "13:45"
turns: 3
late-turn: 3
moves-first: Allied
demoralising: 2
map:
  size: 9 x 10
  grain: rows
  terrain:
    - {kind: woods, hexes: 0101-0303}
    - {kind: chateau, name: Mill, hexes: 0905}
    - {kind: town, hexes: [0109, 0209]}
    - {kind: hill, level: 2, hexes: 0801-0902}
    - {kind: stream, hexes: [0110, 0410]}
    - {kind: road, hexes: [0901, 0910]}
    - {kind: sunken-road, hexes: [0401, 0701]}
zones:
  - {name: Copse, hexes: 0101-0202}
  - {name: South road, hexes: [0810, 0910]}
sheets: [{anchor: A, at: 0202}]
objectives:
  - {name: Mill, hexes: 0905, points: 3, needs-morale: true}
  - {name: Hamlet, hexes: [0109, 0209], each-hex: true, held-by: French}
  - {name: Lane, hexes: 0401-0701, points: 2, occupied-by: French}
sides:
  - name: French
    edge: south
    armies: [{name: French, morale: 6, leaders: [{name: Ney, rating: 4}]}]
    formations:
      - name: Van
        leader: Foy
        units:
          - {type: French Line, name: 1/4th Light, strength: 7, at: 0606}
          - {type: Voltigeurs, strength: 3, at: 0406, formation: skirmish}
          - {type: Cuirassiers, at: 0508}
          - {type: Lancers, at: 0708, formation: line}
      - {name: Rear, zone: South road, arrives: {turn-by-die: [2, 3]}, units: [Old Guard]}
  - name: Allied
    armies: [{name: Anglo-Allied, morale: 5}, {name: Prussian, morale: 3, reserves: 1}]
    formations:
      - name: Picket
        active: false
        units:
          - {type: Militia, morale: 5, at: 0504, facing: 180, formation: line}
          - {type: Hanoverian Line, light: true, at: 0704, formation: skirmish}
          - {type: Horse Battery, at: 0803, formation: deployed}
      - {name: Horse, leader: Vivian, units: [{type: British Cavalry, at: 0603}]}
      - {name: Ambush, army: Prussian, zone: Copse, anchor: A, units: [Landwehr]}

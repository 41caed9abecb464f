# The forces, arrivals and victory terms are those of Warning Order #59. The map and the commanders are ours.
format: 1
ruleset: ancients
title: "Engagement 45: Attacker Turns Into Defender"
briefing: |
  Blue has begun to cross the river on its way north, and has walked into a larger army coming the other way.

  The river takes three turns to cross: one to reach the bank, one in the water, and one at half rate. A ford costs half a move, and the bridge takes columns only.
turns: 12
moves-first: Red

table:
  size: 72 x 48
  terrain:
    - {kind: field, area: [[52, 33], [62, 31.5], [64, 43], [54, 45]]}
    - {kind: field, area: [[19, 38], [30, 37.5], [30.5, 47], [20.5, 47]]}
    - {kind: hill, name: Beacon Hill, curved: true, area: [[41, 8], [46, 5.5], [53, 6.5], [55, 10.5], [49, 13], [43, 12]]}
    - {kind: hill, name: Long Barrow, curved: true, area: [[18, 30], [23, 28], [28.5, 29], [29, 33.5], [23, 35.5], [18, 34]]}
    - {kind: light-woods, name: Oak Wood, curved: true, area: [[3, 7], [9, 5.5], [13, 8.5], [11, 13], [4, 13]]}
    - {kind: light-woods, name: Alder Copse, curved: true, area: [[64, 27], [69, 25.5], [72, 29], [70, 33], [65.5, 32]]}
    - {kind: light-woods, curved: true, area: [[2, 36], [8, 34], [12, 38], [9, 43], [3, 42]]}
    - {kind: village, name: Town, area: [[41, 34], [49, 33], [51, 38], [49, 43], [41.5, 42.5]]}
    - {kind: river, width: 3, curved: true, line: [[-2, 24], [12, 23], [24, 21.3], [34, 21], [45, 21.5], [57, 22.5], [74, 20]]}
    - {kind: ford, name: F1, width: 4, line: [[16, 22], [16, 22.8]]}
    - {kind: ford, name: F2, width: 4, line: [[53, 21.9], [53, 22.7]]}
    - {kind: road, curved: true, line: [[30, -1], [32.5, 8], [34, 15], [34, 21]]}
    - {kind: road, line: [[34, 21], [34, 49]]}
    - {kind: road, width: 1.6, curved: true, line: [[34, 35], [40, 37.5], [46, 38], [52, 38.5]]}
    - {kind: bridge, width: 2.4, line: [[34, 19.6], [34, 22.4]]}

zones:
  - {name: North edge, area: [[0, 0], [72, 0], [72, 3], [0, 3]]}
  - name: Within 6 of the marker
    area: [[34, 7], [37, 7.8], [39.2, 10], [40, 13], [39.2, 16], [37, 18.2], [34, 19], [31, 18.2], [28.8, 16], [28, 13], [28.8, 10], [31, 7.8]]
  - {name: By the town, area: [[37, 29], [56, 29], [56, 45], [37, 45]]}
  - {name: Road exit, area: [[26, 44.5], [42, 44.5], [42, 48], [26, 48]]}

objectives:
  - {name: Bridge, at: [34, 21], radius: 3, held-by: Blue}
  - {name: Town, at: [45.5, 38], radius: 3, held-by: Blue}

sides:
  - name: Blue
    briefing: Keep the bridge. Your vanguard is over the river and alone, and your column is still on the road.
    formations:
      - {name: Group 1, zone: Within 6 of the marker, facing: 0, units: [{type: Infantry, count: 2}]}
      - name: Group 2
        commanders: [general]
        column: true
        facing: 0
        units:
          - {type: Infantry, at: [34, 26]}
          - {type: Infantry, at: [34, 30.9]}
          - {type: Archers, at: [34, 35.8]}
          - {type: Skirmishers, at: [34, 40.7]}
      - name: Group 3
        zone: By the town
        facing: 0
        moves-from: 2
        commanders: [leader]
        units: [{type: Infantry, count: 2}, {type: Archers, count: 2}]
      - name: Group 4
        zone: Road exit
        arrives: {turn-by-die: [1, 1, 2, 2, 3, 3]}
        units: [Heavy cavalry, Light cavalry]
  - name: Red
    briefing: Take the bridge, and the town if you can. You are the stronger, but you come on over three turns.
    formations:
      - name: Army
        zone: North edge
        arrives: {turn: 1, waves: [4, 8]}
        commanders: [general, leader, leader]
        units:
          - {type: Infantry, count: 8}
          - {type: Archers, count: 4}
          - {type: Skirmishers, count: 2}
          - {type: Heavy cavalry, count: 2}
          - Light cavalry

victory:
  levels:
    - {name: Major victory, side: Red, holds: [Bridge, Town]}
    - {name: Minor victory, side: Red, holds: [Bridge]}
    - {name: Victory, side: Blue}

variants:
  - name: flood
    description: The river is in flood. It can be waded only at the fords, and there it takes three turns.
    changes: {flood: {turn: 1}}
  - name: chance-of-flood
    description: From turn 3, the river floods on a 6, rolled as each turn begins.
    changes: {flood: {turn: 3, roll: 6}}
  - name: hidden-fords
    description: Blue secretly chooses two real fords from four places. Red must go and look.
    changes:
      hidden-fords: {knows: Blue, real: 2}
      table:
        terrain:
          - {kind: ford, name: F3, width: 4, line: [[6, 23.1], [6, 23.9]]}
          - {kind: ford, name: F4, width: 4, line: [[44, 21.1], [44, 21.9]]}
  - name: larger-forces
    description: Half as many troops again, with a command for a second player on each side.
    changes:
      sides:
        - name: Blue
          formations:
            - name: Group 5
              zone: Road exit
              arrives: {turn: 4, waves: [3]}
              commanders: [leader]
              units: [{type: Pikes, count: 3}, Archers, Skirmishers, Medium cavalry]
        - name: Red
          formations:
            - name: Allies
              zone: North edge
              arrives: {turn: 2, waves: [4]}
              commanders: [leader]
              units: [{type: Infantry, count: 4}, Archers, Skirmishers, Chariots, Elephants]
  - name: horse-and-musket
    description: Musketeers take the place of the infantry, and guns that of the archers.
    swaps: {Infantry: Musketeers, Archers: Guns}

lessons:
  - {when: orders, turn: 1, text: "An order may fail, and then that commander is done for the turn: give the one that matters first. Each further order to a brigade is harder, and so is distance."}
  - {when: can-cross, text: "A unit at the bank may spend this whole turn crossing. Drag it over the water."}
  - {when: near-the-enemy, turn: 2, text: "A unit within 6 of the enemy may move or charge once with no order. A charge on a flank nearly always wins."}

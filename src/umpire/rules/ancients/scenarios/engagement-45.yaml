# The forces, arrivals and victory terms are those of Warning Order #59. The map, the commanders and the break point are ours.
format: 1
ruleset: ancients
title: "Engagement 45: Attacker Turns Into Defender"
briefing: |
  Blue has begun to cross the river on its way north, and has walked into a larger army coming the other way.

  The river takes three turns to cross: one to reach the bank, one in the water, and one at half rate. A ford costs half a move, and the bridge takes columns only.
turns: 12
moves-first: Red
rules: {losses: {break-point: 0.8}}  # so that the ground decides more games than the losses do

table:
  size: 72 x 48
  terrain:
    - {kind: field, area: [[53, 35], [62, 33.5], [64, 45], [55, 46.5]]}
    - {kind: field, area: [[19, 40], [30, 39.5], [30.5, 47], [20.5, 47]]}
    - {kind: hill, name: Beacon Hill, curved: true, area: [[50, 7], [55, 4.5], [62, 5.5], [64, 9.5], [58, 12], [52, 11]]}
    - {kind: hill, name: Long Barrow, curved: true, area: [[19, 32], [24, 30], [29.5, 30.5], [30, 35], [24, 37], [19, 36]]}
    - {kind: light-woods, name: Oak Wood, curved: true, area: [[3, 8], [9, 6.5], [13, 9.5], [11, 14], [4, 14]]}
    - {kind: light-woods, name: Alder Copse, curved: true, area: [[64, 29], [69, 27.5], [72, 31], [70, 35], [65.5, 34]]}
    - {kind: light-woods, curved: true, area: [[2, 37], [8, 35], [12, 39], [9, 44], [3, 43]]}
    - {kind: village, name: Town, area: [[41, 36], [49, 35], [51, 40], [49, 45], [41.5, 44.5]]}
    - {kind: river, width: 3, curved: true, line: [[-2, 26.5], [7, 26], [16, 25], [25, 24.2], [34, 24], [44, 24.3], [53, 25], [63, 24.8], [74, 23]]}
    - {kind: ford, name: F1, width: 4.4, line: [[15.6, 25], [16.4, 25]]}
    - {kind: ford, name: F2, width: 4.4, line: [[52.6, 25], [53.4, 25]]}
    - {kind: road, curved: true, line: [[30, -1], [32.5, 9], [34, 17], [34, 24]]}
    - {kind: road, line: [[34, 24], [34, 49]]}
    - {kind: road, width: 1.6, curved: true, line: [[34, 37], [40, 39.5], [46, 40], [52, 40.5]]}
    - {kind: bridge, width: 2.4, line: [[34, 22.6], [34, 25.4]]}

zones:
  - {name: North edge, area: [[0, 0], [72, 0], [72, 3], [0, 3]]}
  - name: Within 6 of the marker
    area: [[34, 10], [37, 10.8], [39.2, 13], [40, 16], [39.2, 19], [37, 21.2], [34, 22], [31, 21.2], [28.8, 19], [28, 16], [28.8, 13], [31, 10.8]]
  - {name: By the town, area: [[37, 32], [56, 32], [56, 46], [37, 46]]}
  - {name: Road exit, area: [[26, 44.5], [42, 44.5], [42, 48], [26, 48]]}

objectives:
  - {name: Bridge, at: [34, 24], radius: 2, held-by: Blue}
  - {name: Town, at: [45.5, 40], radius: 3, held-by: Blue}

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
          - {type: Infantry, at: [34, 28.5]}
          - {type: Infantry, at: [34, 33.4]}
          - {type: Archers, at: [34, 38.3]}
          - {type: Skirmishers, at: [34, 43.2]}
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
        commanders: [general, leader, leader, leader]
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
    description: The river is in flood. It can be waded only at the fords, and there it takes three turns. This favors Blue.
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
          - {kind: ford, name: F3, width: 4.4, line: [[6.6, 26], [7.4, 26]]}
          - {kind: ford, name: F4, width: 4.4, line: [[43.6, 24.3], [44.4, 24.3]]}
  - name: larger-forces
    description: More troops, with a command for a second player on each side, and three more turns.
    changes:
      turns: 15
      sides:
        - name: Blue
          formations:
            - name: Group 5
              zone: Road exit
              arrives: {turn: 5, waves: [2]}
              commanders: [leader]
              units: [Pikes, Infantry, Skirmishers, Medium cavalry]
        - name: Red
          formations:
            - name: Allies
              zone: North edge
              arrives: {turn: 1, waves: [4]}
              commanders: [general, leader]
              units: [{type: Infantry, count: 3}, {type: Archers, count: 2}, Skirmishers, Chariots, Elephants]
  - name: horse-and-musket
    description: Musketeers take the place of the infantry, and guns that of the archers.
    swaps: {Infantry: Musketeers, Archers: Guns}

lessons:
  - {when: orders, turn: 1, text: "An order may fail, and then that commander is done for the turn: give the one that matters first. Each further order to a brigade is harder, and so is distance."}
  - {when: can-cross, text: "A unit at the bank may spend this whole turn crossing. Drag it over the water."}
  - {when: near-the-enemy, turn: 2, text: "A unit within 6 of the enemy may move or charge once with no order. A charge on a flank nearly always wins."}

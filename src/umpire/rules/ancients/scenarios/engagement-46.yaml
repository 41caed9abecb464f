# The forces, arrivals and victory terms are those of Warning Order #59. The map, the commanders and the break point are ours.
format: 1
ruleset: ancients
title: "Engagement 46: Initial Wave"
briefing: |
  Red's boats are on the beach. The first wave must seize the bridge, the road junction and the fort before Blue can gather its levies.

  The marsh is very slow going. The fort is strong, but it can be stormed. The river takes three turns to cross, and the bridge takes columns only.
turns: 12
moves-first: Red
rules: {losses: {break-point: 0.55}}  # 7 units of Blue, or 8 of Red

table:
  size: 72 x 48
  terrain:
    - {kind: field, area: [[25.5, 11], [31.5, 10], [32.5, 19], [26.5, 20.5]]}
    - {kind: field, area: [[45, 4], [54, 3], [54, 11], [46, 12]]}
    - {kind: beach, curved: true, area: [[-3, 40], [10, 39], [24, 39.5], [36, 39], [50, 39.5], [62, 39], [74, 40.5], [74, 48], [-3, 48]]}
    - {kind: hill, name: Watch Hill, curved: true, area: [[52, 19], [57, 14.5], [64, 14.5], [68, 20], [64, 26.5], [56, 26.5]]}
    - {kind: marsh, name: Salt Marsh, curved: true, area: [[17.5, 11], [22, 10], [25, 14], [23.5, 18.5], [19, 19.5], [16.5, 17]]}
    - {kind: light-woods, name: Pine Wood, curved: true, area: [[44, 28], [47.5, 26.5], [51, 29], [49, 32.5], [45, 32]]}
    - {kind: light-woods, curved: true, area: [[2, 8], [7, 6], [10, 10], [8, 16], [3, 15]]}
    - {kind: village, name: Town, area: [[34, 6.5], [42, 6], [43, 10.5], [41.5, 14], [34.5, 14]]}
    - {kind: fort, area: [[57, 17.5], [63, 17.5], [63, 23.5], [57, 23.5]]}
    - {kind: river, width: 3, curved: true, line: [[18, -2], [16, 10], [14, 20], [14, 26], [12.5, 35], [12, 43.6]]}
    - {kind: lake, curved: true, area: [[-3, 44], [10, 44.5], [22, 45.2], [36, 44.8], [50, 45.3], [62, 44.8], [75, 45], [75, 52], [-3, 52]]}
    - {kind: road, curved: true, line: [[-1, 23], [8, 24], [14, 24], [21, 24], [30, 25], [38, 24]]}
    - {kind: road, line: [[38, -1], [38, 24]]}
    - {kind: road, width: 1.6, curved: true, line: [[38, 24], [46, 22], [52, 21], [56, 20.5]]}
    - {kind: bridge, width: 2.4, line: [[12.6, 24], [15.4, 24]]}

zones:
  - {name: The beach, area: [[2, 40.5], [70, 40.5], [70, 44], [2, 44]]}
  - {name: West beach, area: [[2, 40.5], [30, 40.5], [30, 44], [2, 44]]}
  - {name: East beach, area: [[52, 40.5], [70, 40.5], [70, 44], [52, 44]]}
  - {name: The fort, area: [[57, 17.5], [63, 17.5], [63, 23.5], [57, 23.5]]}
  - {name: The town, area: [[34, 6.5], [42, 6], [43, 10.5], [41.5, 14], [34.5, 14]]}
  - name: Within 6 of the town
    area: [[28, 6.5], [29.5, 2.5], [33.6, 0.5], [41.6, 0], [46, 1.5], [47.9, 4.7], [49, 10.5], [47, 16.4], [44.8, 19], [41.5, 20], [34.5, 20], [30.3, 18.3], [28.5, 14.4]]
  - {name: Area A, area: [[9, 20], [21, 20], [21, 28], [9, 28]]}
  - {name: Area B, area: [[34, 20], [42, 20], [42, 28], [34, 28]]}
  - {name: Area C, area: [[53, 15], [67, 15], [67, 27], [53, 27]]}
  - {name: Road behind the town, area: [[32, 0], [44, 0], [44, 3], [32, 3]]}
  - {name: Road near the bridge, area: [[0, 17], [3, 17], [3, 29], [0, 29]]}

objectives:
  - {name: A (bridge), at: [14, 24], radius: 2, held-by: Blue}
  - {name: B (junction), at: [38, 24], radius: 2, held-by: Blue}
  - {name: C (fort), at: [60, 20.5], radius: 2, held-by: Blue}

sides:
  - name: Blue
    briefing: Keep two of the three. Help is on its way, a unit at a time.
    formations:
      - {name: Fort guard, zone: The fort, facing: 180, commanders: [leader], units: [Infantry, Archers]}
      - name: Town garrison
        zone: The town
        facing: 180
        moves-from: 2
        keeps-to: Within 6 of the town
        commanders: [general]
        units: [Infantry, Skirmishers]
      - {name: Bridge guard, zone: Area A, facing: 90, commanders: [leader], units: [Infantry]}
      - {name: Patrol, zone-by-die: [Area C, Area C, Area B, Area B, Area A, Area A], facing: 180, units: [Medium cavalry]}
      - name: Reinforcements
        arrives: {turn: 2, waves: [1, 1, 1, 1, 1]}
        zone-by-die:
          [Road behind the town, Road behind the town, Road behind the town, Road near the bridge, Road near the bridge, Road near the bridge]
        units: [{count: 6, type-by-die: [Medium cavalry, Skirmishers, Infantry, Infantry, Infantry, Archers]}]
  - name: Red
    briefing: Hold all three objectives at the end of any turn, and you win at once. Two at the end is a draw.
    formations:
      - name: Group 1
        zone: The beach
        facing: 0
        arrives: {turn: 1, move: 0.5}
        commanders: [general]
        units: [{type: Infantry, count: 3}, Archers, Skirmishers]
      - name: Group 2
        zone: The beach
        facing: 0
        arrives: {turn: 2, move: 0.5}
        commanders: [leader]
        units: [{type: Infantry, count: 3}, Archers, Skirmishers]
      - name: Group 3
        zone: The beach
        facing: 0
        arrives: {turn: 3, move: 0.5}
        commanders: [leader]
        units: [{type: Medium cavalry, count: 2}, {type: Infantry, count: 2}]

victory:
  levels:
    - {name: Victory, side: Red, objectives: 3, sudden: true}
    - {name: Draw, side: Red, objectives: 2, draw: true}
    - {name: Victory, side: Blue}

variants:
  - name: weather
    description: Each group's boats are held up a turn on a 1 or 2. Then a 1 drives them to the west end of the beach, and a 6 to the east.
    changes:
      sides:
        - name: Red
          formations:
            - &weather
              name: Group 1
              arrives: {roll: 3}
              zone: null
              zone-by-die: [West beach, The beach, The beach, The beach, The beach, East beach]
            - {<<: *weather, name: Group 2}
            - {<<: *weather, name: Group 3}
  - name: grouped-reinforcements
    description: Blue's six units come in two groups of three, on turns 3 and 6.
    changes:
      sides: [{name: Blue, formations: [{name: Reinforcements, arrives: {turn: 3, waves: [3, 0, 0]}}]}]
  - name: larger-forces
    description: A second wave lands, and a relief force comes to meet it, each for another player.
    changes:
      sides:
        - name: Blue
          formations:
            - name: Relief force
              zone: Road behind the town
              arrives: {turn: 4, waves: [3]}
              commanders: [leader]
              units: [{type: Pikes, count: 2}, Infantry, Archers, Heavy cavalry]
        - name: Red
          formations:
            - name: Group 4
              zone: The beach
              facing: 0
              arrives: {turn: 4, move: 0.5}
              commanders: [leader]
              units: [{type: Infantry, count: 4}, Archers, Light cavalry]
  - name: horse-and-musket
    description: Musketeers take the place of the infantry, and guns that of the archers.
    swaps: {Infantry: Musketeers, Archers: Guns}

lessons:
  - {when: orders, turn: 1, side: Red, text: "Units that have just landed make one half move, and need no order."}
  - {when: orders, turn: 2, text: "An order may fail, and then that commander is done for the turn: give the one that matters first. Keep your commanders near their troops."}

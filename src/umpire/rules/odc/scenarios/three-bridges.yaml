# An attack on a prepared position, won by objectives alone.
# Points are [x, y] from the north-west corner. Facings are degrees clockwise from north.
format: 1
ruleset: odc
title: Three Bridges
briefing: >-
  Hungary, October 1944. The road to Budapest crosses the Sárd at Hármashíd, where three bridges still stand.
  Two Soviet columns and a Romanian company must take two of them by nightfall.
turns: 12
options: {mg-targets: light}

table:
  size: 96 x 60
  terrain:
    # Fields are open ground. A large one is drawn as a patchwork.
    - {kind: field, area: [[-1, 15], [12, 16], [25, 21.5], [26, 28], [12, 29.5], [-1, 28]]}
    - {kind: field, area: [[-1, 31.5], [12, 33], [25, 32], [23, 41], [10, 44], [-1, 43]]}
    - {kind: field, area: [[67, 18], [80, 13.5], [97, 11], [97, 26.5], [83, 28], [82, 24.5], [68, 25.5]]}
    - {kind: field, area: [[68, 37.5], [83, 37], [84, 32], [97, 30.5], [97, 48], [82, 47], [67, 42.5]]}
    - {kind: field, area: [[52, -1], [65, -1], [65.5, 12], [58, 14.5], [51, 12]]}
    - {kind: field, area: [[51, 49], [58, 45.5], [66, 47], [65, 61], [52, 61]]}

    - kind: hill
      name: Calvary Hill
      curved: true
      area: [[12, 6], [18, 2], [27, 3], [31, 8], [27, 13.5], [18, 13]]
    - kind: hill
      name: Vineyard Ridge
      curved: true
      area: [[68, 3], [71, -2], [76.5, -1], [77.5, 5], [75.5, 10.5], [71, 12], [68, 8.5]]
      crest: [[73.5, -1], [73.2, 5], [72, 10.5]]
    - kind: hill
      name: The Barrow
      curved: true
      area: [[68, 53], [71, 49], [76, 50], [77.5, 55], [75, 61], [69.5, 59]]

    - {kind: heavy-woods, name: Bishop's Wood, curved: true, area: [[8, 51], [15, 47.5], [23, 48.5], [27, 54], [24, 61], [10, 61]]}
    - {kind: light-woods, curved: true, area: [[8, 4], [13, -1], [20, 1], [18.5, 6], [13.5, 9.5], [9, 8.5]]}
    - {kind: light-woods, name: Acacia Wood, curved: true, area: [[72, 15], [75.5, 13], [78, 16], [77.5, 21], [74, 22.5], [71.5, 19.5]]}
    - {kind: light-woods, name: Plum orchards, area: [[71.5, 39.5], [77, 39], [77.8, 46], [72, 45]]}
    - {kind: light-woods, curved: true, area: [[45, 6], [48, 4], [50, 8], [49, 12.5], [45.5, 12]]}
    - {kind: light-woods, curved: true, area: [[32, 50], [36, 48], [38, 52], [36.5, 57], [32.5, 55.5]]}
    - {kind: marsh, name: The Reeds, curved: true, area: [[41, 50], [46, 48.5], [49.5, 52], [49, 58], [45, 61], [40, 57]]}
    - {kind: marsh, curved: true, area: [[34, 2], [38, -1], [43, 1], [42, 7], [38, 9], [34.5, 6.5]]}

    # Vehicles keep to the streets in an urban area, but may drive anywhere in a village.
    - kind: village
      area: [[44, 15], [52, 14.5], [56.5, 19], [57.5, 30], [56.5, 41], [52, 45.5], [42, 45.5], [41, 30]]
    - kind: village
      area: [[28, 21], [33, 15.5], [43, 15], [41, 30], [41, 45.5], [33, 45], [28, 39], [26.5, 30]]
    - kind: urban
      name: Hármashíd
      area: [[31, 24], [42, 22.5], [52.5, 23.5], [53.5, 30], [52.5, 37], [42, 38], [31, 36.5], [30, 30]]
    - {kind: village, name: Nyárfa Farm, area: [[72, 26.5], [81, 25.8], [82, 35.4], [72.6, 36.2]]}

    - kind: river
      name: Sárd
      width: 3
      curved: true
      line: [[38, -1], [40, 6], [43, 13], [43, 19], [41.5, 25], [41, 30], [42, 36], [42, 41], [40.5, 47], [42, 54], [46, 61]]

    - {kind: road, curved: true, line: [[-1, 29.5], [12, 31.2], [25, 30], [35, 30], [47, 30], [58, 30.5], [68, 31.5], [77, 31], [87, 29.4], [97, 28.5]]}
    - {kind: road, curved: true, line: [[22, 30.3], [28, 24.5], [35, 19.8], [43, 19], [51, 18.6], [60, 16.8], [70, 13.6], [81, 11.4], [97, 9]]}
    - {kind: road, curved: true, line: [[22, 30.3], [27.5, 35.5], [34, 40.2], [42, 41], [51, 41.2], [60, 43], [70, 46.6], [82, 49], [97, 50]]}
    - {kind: road, width: 1.6, curved: true, line: [[49.5, 18.7], [48.4, 24], [48, 30], [48.4, 36], [49.5, 41.1]]}
    - {kind: road, width: 1.6, curved: true, line: [[31, -1], [32.5, 9], [35, 19.8], [35, 30], [34, 40.2], [30, 49], [29, 61]]}
    - {kind: bridge, line: [[40.8, 19.05], [45.2, 18.95]]}
    - {kind: bridge, line: [[38.8, 30], [43.2, 30]]}
    - {kind: bridge, line: [[39.8, 40.9], [44.2, 41.1]]}

    # Trenches are cover. Crossing the wire costs half a move, so it is left open at the roads.
    - {kind: entrenchment, curved: true, line: [[58.5, 20.5], [60.2, 23.5], [60.5, 27.5]]}
    - {kind: entrenchment, curved: true, line: [[60.5, 33.8], [60.2, 37], [58.8, 39.8]]}
    - {kind: entrenchment, curved: true, line: [[53, 11], [56, 12], [58, 14.2]]}
    - {kind: entrenchment, curved: true, line: [[58, 45.8], [56, 48], [53, 49]]}
    - {kind: fortification, curved: true, line: [[52, 7], [58, 9], [62, 14]]}
    - {kind: fortification, curved: true, line: [[63.2, 18], [64.6, 23], [65, 29.2]]}
    - {kind: fortification, curved: true, line: [[65, 33.2], [64.5, 38], [63.2, 42]]}
    - {kind: fortification, curved: true, line: [[62, 45.8], [58, 51], [52, 53]]}

zones:
  - {name: North flank, area: [[78, 1], [92, 1], [92, 21], [78, 21]]}
  - {name: Farm, area: [[72, 26.5], [81, 25.8], [82, 35.4], [72.6, 36.2]]}
  - {name: South flank, area: [[78, 40], [92, 40], [92, 59], [78, 59]]}
  - {name: Defenses, area: [[26, 9], [57, 9], [62, 20], [62, 40], [57, 51], [26, 51]]}
  - {name: West road, area: [[0, 22], [6, 22], [6, 38], [0, 38]]}

objectives:
  - {name: North bridge, at: [43, 19], held-by: Germans}
  - {name: Market bridge, at: [41, 30], held-by: Germans}
  - {name: South bridge, at: [42, 41], held-by: Germans}

sides:
  - name: Soviets
    role: attacker
    briefing: >-
      Hold two of the three bridges at the end of turn 12; take all three and you win at once. Shell the guns
      before the tanks show themselves, and send infantry into the streets first.
    batteries:
      - {name: 76mm guns, weight: light}
      - {name: 122mm howitzers, weight: heavy}
    formations:
      - name: Assault guns
        zone: North flank
        facing: 260
        units:
          - {type: SU-85, count: 3}
          - {type: SU-122, count: 2}
      - name: Rifle company
        zone: North flank
        facing: 260
        units:
          - {type: Infantry, count: 6}
          - Engineers
          - Machine gun
          - Mortar
          - Command
      - name: Tank company
        zone: South flank
        facing: 280
        units:
          - {type: T-34, count: 9}
      - name: Motor rifles
        zone: South flank
        facing: 280
        units:
          - {type: Truck, count: 4, carries: Infantry}
          - {type: Truck, carries: Engineers}
          - {type: Truck, carries: Light AA}
      - name: Romanian company
        zone: Farm
        facing: 270
        quality: green
        units:
          - {type: Infantry, count: 6}
          - Machine gun
          - Command

  - name: Germans
    role: defender
    briefing: >-
      Keep two of the three bridges until the end of turn 12. You cannot be strong everywhere, so hold the StuGs
      back until the attack shows its hand. A company is coming by truck from turn 4.
    batteries:
      - {name: 105mm howitzers, weight: medium}
    air:
      - {name: First Stuka flight, turns: [2, 5, 8]}
      - {name: Second Stuka flight, turns: [3, 6, 10]}
    formations:
      - name: Grenadier company
        zone: Defenses
        facing: 90
        units:
          - {type: Infantry, count: 4}
          - {type: Infantry, count: 3, anti-tank: at-a}
          - {type: Machine gun, count: 2}
          - Mortar
          - Command
      - name: Town garrison
        zone: Defenses
        facing: 90
        quality: green
        units:
          - {type: Infantry, count: 5}
          - {type: Infantry, count: 2, anti-tank: at-a}
          - Machine gun
          - Mortar
          - Command
      - name: Guns
        zone: Defenses
        facing: 90
        units:
          - {type: Pak 40, count: 2}
          - Pak 38
          - {type: Light AA, count: 2}
      - name: Assault guns
        zone: Defenses
        facing: 90
        quality: elite
        units:
          - {type: StuG IIIG, count: 2}
      - name: Relief company
        zone: West road
        facing: 90
        arrives: {turn: 4, roll: 5}  # from turn 4, on a roll of 5 or more
        units:
          - {type: Truck, count: 3, carries: Infantry}
          - {type: Truck, count: 2, carries: {type: Infantry, anti-tank: at-a}}
          - {type: Truck, carries: Engineers}

# The first level that only one side meets decides. The last has no conditions, so there is no draw.
victory:
  levels:
    - {name: Decisive victory, side: Soviets, objectives: 3, sudden: true}
    - {name: Victory, side: Soviets, objectives: 2}
    - {name: Decisive victory, side: Germans, objectives: 3}
    - {name: Victory, side: Germans}

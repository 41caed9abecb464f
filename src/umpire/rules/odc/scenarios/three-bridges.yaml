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
    - {kind: field, area: [[-1, 14], [14, 17.8], [26, 19], [26, 28.6], [12, 29.7], [-1, 28.1]]}
    - {kind: field, area: [[-1, 31], [12, 32.6], [26, 31.5], [26, 42], [10, 44], [-1, 42]]}
    - {kind: field, area: [[79.5, 13.2], [97, 10.5], [97, 27], [83, 28.4], [82.5, 24.5], [79.5, 24.6]]}
    - {kind: field, area: [[66.5, 16.4], [70.4, 15], [70.6, 23], [71, 29.9], [66.8, 29.8]]}
    - {kind: field, area: [[78.8, 37], [83, 36.6], [83, 31.6], [97, 30], [97, 48.4], [82, 47.5], [79, 47]]}
    - {kind: field, area: [[52, -1], [66.5, -1], [66, 12.8], [63.6, 13.6], [59.4, 7.8], [51.6, 5.4]]}
    - {kind: field, area: [[52, 54.4], [59, 52], [63.4, 46.2], [66.6, 47.2], [66, 61], [52.4, 61]]}

    - kind: hill
      name: Calvary Hill
      curved: true
      area: [[9, 6], [13, 1.5], [19, 2.4], [24, 0.6], [29, 3], [29.6, 9], [26, 13.6], [21, 12], [14.5, 11.6]]
    - kind: hill
      name: Vine Ridge
      curved: true
      area: [[67.6, 2], [70, -3], [77, -3], [77.6, 2], [76, 6], [75.4, 10], [71, 11.6], [67.4, 9.6], [68.6, 5.8]]
      crest: [[73.5, -1], [72.6, 4], [71.4, 10]]
    - kind: hill
      name: The Barrow
      curved: true
      area: [[67.6, 52], [70, 49], [74, 50], [77.4, 52], [76.6, 56.5], [77, 62], [70, 62], [69.4, 56.5]]

    - kind: heavy-woods
      name: Bishop's Wood
      curved: true
      area: [[4, 54], [8, 49.5], [13, 50], [17.5, 46.5], [23.5, 47], [24, 51.5], [27, 55.5], [24, 62], [7, 62]]
    - {kind: light-woods, curved: true, area: [[4, 2], [8, -2], [18, -2], [17.5, 3], [14, 5], [12.6, 9], [8, 9.6], [6.6, 5.6]]}
    - kind: light-woods
      name: Acacia Wood
      curved: true
      area: [[71.6, 16], [74.5, 14.2], [78, 14.4], [77.2, 18], [78, 21.6], [75, 23.6], [71.6, 22.4], [72.4, 19]]
    - {kind: light-woods, name: Plum orchard, area: [[71, 39.2], [77.6, 38.6], [78, 46.6], [71.6, 45.2]]}
    - {kind: light-woods, curved: true, area: [[44, 5], [46.4, 2.4], [49.6, 4], [49.4, 8], [50.6, 11.4], [47.4, 12.4], [46, 8.6]]}
    - {kind: light-woods, curved: true, area: [[32.6, 50.6], [36, 48.2], [37, 51.6], [38.4, 56], [36, 59], [32, 57.6], [33, 54]]}
    - kind: marsh
      name: The Reeds
      curved: true
      area: [[40.4, 50], [44, 47.8], [48.6, 49.4], [50.4, 53], [49, 56], [50, 61], [45, 61], [41, 55]]
    - {kind: marsh, curved: true, area: [[34, 1], [38, -1], [39.4, 4], [42.6, 9.4], [40.6, 12], [37.6, 9], [34.8, 6.4]]}

    # Vehicles keep to the streets in an urban area, but may drive anywhere in a village.
    - kind: urban
      name: Hármashíd
      area: [[30, 22], [30.6, 16], [36, 15.4], [41.6, 16], [41, 18.4], [38.8, 24], [37.9, 30], [39.2, 35.5], [30.4, 36.2], [27.4, 33.6], [27.2, 25.6]]
    - {kind: urban, area: [[43.6, 23.4], [51.6, 23], [52, 26], [55, 26.4], [54.8, 34.4], [51.4, 37], [44.2, 37.2], [42.2, 31.5], [42.3, 28]]}
    - {kind: village, area: [[46.1, 14.4], [52, 14.4], [56.4, 14], [57.4, 20.6], [55, 26.4], [52, 26], [51.6, 23], [43.6, 23.4], [45.2, 19.4]]}
    - {kind: village, area: [[44.2, 37.2], [51.4, 37], [55.6, 38.2], [55, 45], [50.4, 44.6], [49.6, 46.4], [44.4, 46], [45.1, 41]]}
    - {kind: village, area: [[30.4, 36.2], [39.2, 35.5], [40.9, 41], [40.1, 45], [35, 45.4], [34, 47.6], [28, 46.4], [29.6, 41]]}
    - {kind: village, name: Nyárfa Farm, area: [[72, 26.5], [81, 25.8], [82, 35.4], [72.6, 36.2]]}

    - kind: river
      name: Sárd
      width: 3
      curved: true
      line: [[38, -1], [39, 4], [42.5, 9], [44, 14], [43, 19], [40.8, 24.5], [40, 30], [41.5, 35.5], [43, 41], [42, 46], [39.8, 50], [41, 55], [46, 61]]

    - {kind: road, curved: true, line: [[-1, 29.5], [12, 31.2], [25, 30], [33, 29.6], [40, 30], [48, 30], [58, 30.5], [68, 31.5], [77, 31], [87, 29.4], [97, 28.5]]}
    - {kind: road, curved: true, line: [[-1, 12.5], [14, 16.4], [26, 17.6], [34.4, 19], [43, 19], [51, 18.6], [60, 16.8], [70, 13.6], [81, 11.4], [97, 9]]}
    - {kind: road, curved: true, line: [[33.4, 41.4], [38, 41], [43, 41], [51, 41.2], [60, 43], [70, 46.6], [82, 49], [97, 50]]}
    - {kind: road, width: 1.6, curved: true, line: [[50, 18.7], [48, 24], [47.6, 30], [48.6, 35.5], [48.6, 41.1]]}
    - {kind: road, width: 1.6, curved: true, line: [[31, -1], [32.5, 9], [34.4, 19], [33, 29.6], [34.2, 36], [33.4, 41.4], [30, 49], [29, 61]]}
    - {kind: bridge, line: [[40.9, 19.05], [45.1, 18.95]]}
    - {kind: bridge, line: [[37.9, 29.9], [42.1, 30.05]]}
    - {kind: bridge, line: [[40.9, 41], [45.1, 41]]}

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
  - {name: Market bridge, at: [40, 30], held-by: Germans}
  - {name: South bridge, at: [43, 41], held-by: Germans}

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
          - {type: Truck, count: 3, carries: Infantry}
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
      - {name: First Stuka flight, turns: [2, 4, 6, 8, 10]}
      - {name: Second Stuka flight, turns: [3, 5, 7, 9, 11]}
    formations:
      - name: Grenadier company
        zone: Defenses
        facing: 90
        units:
          - {type: Infantry, count: 4}
          - {type: Infantry, count: 3, anti-tank: at-a}
          - {type: Machine gun, count: 3}
          - Mortar
          - Command
      - name: Town garrison
        zone: Defenses
        facing: 90
        units:
          - {type: Infantry, count: 4}
          - {type: Infantry, count: 4, anti-tank: at-a}
          - {type: Machine gun, count: 2}
          - Mortar
          - Command
      - name: Guns
        zone: Defenses
        facing: 90
        units:
          - {type: Pak 40, count: 4}
          - Heavy AA
          - Light AA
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

# A meeting engagement with some of everything: armor, infantry, transports, guns, artillery and air.
# Points are [x, y] from the north-west corner. Facings are degrees clockwise from north.
format: 1
ruleset: odc
title: The Crossroads
briefing: >-
  Normandy, July 1944. Two battle groups have been sent to the same village, and neither knows that the other
  is coming. Whoever holds Saint-Aubrin holds the only good roads for miles.
turns: 10
options: {mg-targets: light}

table:
  size: 72 x 48
  terrain:
    # Fields are open ground. A large one is drawn as a patchwork.
    - {kind: field, area: [[-1, 15], [9, 16.5], [17, 18], [16, 23.2], [8, 25], [-1, 25.5]]}
    - {kind: field, area: [[-1, 28.8], [9, 28], [10, 39.5], [-1, 41]]}
    - {kind: field, area: [[19, 37], [28, 35.5], [28.5, 30.5], [34, 31.5], [35, 37.5], [29, 40.5], [20, 41]]}
    - {kind: field, area: [[43.5, -1], [62, -1], [61, 8], [53, 10], [42.6, 10.5]]}
    - {kind: field, area: [[63, 8], [73, 6.5], [73, 18.8], [63.5, 20.2]]}
    - {kind: field, area: [[56, 25], [64, 23.6], [73, 22.4], [73, 32], [65, 31.5], [56.5, 28.6]]}

    # A crest hides one slope of its hill from the other.
    - kind: hill
      name: Mont Pelé
      curved: true
      area: [[25.5, 6], [30, 1.8], [37, 1.5], [40.5, 5.5], [39, 11], [34.5, 14.5], [28, 12.5]]
      crest: [[35.5, 3], [34.5, 7.5], [32.5, 12.5]]
    - {kind: hill, curved: true, area: [[8.5, 4], [13, -1], [20, 0], [22, 5], [18, 10.5], [11.5, 10]]}
    - kind: hill
      name: Le Tertre
      curved: true
      area: [[53, 38], [57, 34], [63, 35.5], [65, 40], [61, 43.5], [55.5, 42]]

    # Vehicles enter heavy woods only by road. Orchards are light woods.
    - kind: heavy-woods
      name: Bois du Roi
      curved: true
      area: [[12, 7.5], [16, 5], [20, 7.5], [19, 12.5], [16, 16], [12, 15], [11, 11]]
    - kind: heavy-woods
      name: Bois des Loups
      curved: true
      area: [[53.5, 32.5], [57.5, 30.5], [61, 33], [60, 37.5], [56, 40], [52, 38.5], [52, 35.5]]
    - {kind: light-woods, name: Les Aulnes, curved: true, area: [[11.5, 29.5], [15.5, 28], [18, 31], [17, 36], [14, 39], [11.5, 35.5]]}
    - {kind: light-woods, name: La Garenne, curved: true, area: [[55.5, 12], [59, 10], [61.5, 13], [61, 18], [57, 19.8], [54.5, 17]]}
    - {kind: light-woods, area: [[24.5, 16.5], [30.5, 15.2], [31, 19], [29.5, 22.8], [24.5, 23.2]]}
    - {kind: light-woods, area: [[42.8, 25.6], [47.8, 24.8], [48, 31], [42, 32.6], [41.4, 29]]}
    - {kind: light-woods, curved: true, area: [[41, 36.8], [44.5, 36], [47.5, 38.5], [46, 40.6], [42, 39.2]]}
    - {kind: light-woods, curved: true, area: [[40, 45], [44, 44], [50, 46.5], [51, 50], [41, 50]]}

    - kind: village
      name: Saint-Aubrin
      area: [[29.5, 22.8], [31.5, 18.4], [35, 16.5], [40.5, 17], [42.8, 20], [42.8, 25.6], [40, 30], [33, 31], [29.5, 28]]
    - {kind: village, name: La Houssaye, area: [[19.8, 29.6], [26, 28.8], [27, 34.6], [20.6, 35.6]]}
    - {kind: village, name: Le Mesnil, area: [[45.4, 12.6], [51.8, 12], [52.4, 18], [46, 18.8]]}

    # The stream is crossed only at the bridge and the ford.
    - {kind: marsh, curved: true, area: [[21, 43.5], [26, 42], [31, 42.5], [31, 46], [25, 47], [21.5, 46]]}
    - kind: river
      name: L'Orbelle
      width: 1.4
      curved: true
      line: [[-1, 45.5], [7, 43.5], [15, 44.8], [24, 44.8], [31, 42.6], [37, 40.8], [44, 41.8], [51, 44], [58, 46], [63, 49]]

    - {kind: road, curved: true, line: [[-1, 27], [8, 26.5], [17, 24.6], [27, 25.2], [36, 24], [45, 22], [54, 23.4], [63, 22], [73, 20.5]]}
    - {kind: road, width: 1.8, curved: true, line: [[42.5, -1], [41.8, 7], [38.6, 15], [36, 24], [35.8, 31], [37, 37.5], [37.2, 43], [35, 49]]}
    - {kind: road, width: 1.2, curved: true, line: [[17, 24.6], [20, 27.5], [23.4, 32], [29, 35], [36.6, 35.4]]}
    - {kind: road, width: 1.2, curved: true, line: [[54, 23.4], [52, 19.8], [48.8, 15.4], [44.5, 13], [39.8, 12.4]]}
    - {kind: bridge, width: 1.8, line: [[37.1, 39.5], [37.3, 42.1]]}
    - {kind: ford, width: 2, line: [[51.3, 43.3], [50.7, 44.7]]}

zones:
  - {name: West, area: [[0, 10], [8, 10], [8, 39], [0, 39]]}
  - {name: East, area: [[64, 7], [72, 7], [72, 35], [64, 35]]}
  - {name: West road, area: [[0, 20], [4, 20], [4, 34], [0, 34]]}
  - {name: East road, area: [[68, 14], [72, 14], [72, 28], [68, 28]]}

objectives:
  - {name: Crossroads, at: [36, 24], radius: 3.5, points: 6}
  - {name: Summit, at: [35, 7], points: 4}
  - {name: Bridge, at: [37.1, 39.6], points: 4}
  - {name: West farm, at: [23.4, 32], radius: 2.5, points: 3}
  - {name: East farm, at: [48.8, 15.4], radius: 2.5, points: 3}

sides:
  - name: British
    role: attacker
    briefing: >-
      Get infantry into Saint-Aubrin before the Germans do, and keep your Fireflies for the Panther. A second
      troop follows you up the road from turn 3.
    batteries:
      - {name: 25-pounders, weight: medium}
    air:
      - {name: Typhoons, turns: [3, 6, 9]}
    formations:
      - name: A Squadron
        zone: West
        facing: 90
        units:
          - {type: Sherman, count: 3}
          - Firefly
          - Daimler AC
      - name: Motor company
        zone: West
        facing: 90
        units:
          # Each transport on a line starts with what it `carries`.
          - {type: M3 halftrack, count: 2, carries: {type: Infantry, anti-tank: at-a}}
          - {type: M3 halftrack, carries: Engineers}
          - {type: Truck, carries: 6-pounder}
          - {type: Infantry, count: 2}
          - Machine gun
          - Command
          - Light AA
      - name: 4 Troop
        zone: West road
        facing: 90
        arrives: {turn: 3, roll: 5}  # from turn 3, on a roll of 5 or more
        units: [Sherman, Firefly]

  - name: Germans
    role: defender
    briefing: >-
      Seize the crossroads and one flank, and let the Panther cover the open ground between them. Two assault
      guns are on their way from turn 3.
    batteries:
      - {name: 105mm howitzers, weight: medium}
    air:
      - {name: Fw 190s, turns: [4, 6, 8]}
    formations:
      - name: Panzer company
        zone: East
        facing: 270
        units:
          - {type: Pz IVH, count: 3}
          - Panther
          - SdKfz 234
      - name: Panzergrenadiers
        zone: East
        facing: 270
        units:
          - {type: SdKfz 251/1, count: 2, carries: {type: Infantry, anti-tank: at-a}}
          - {type: SdKfz 251/1, carries: Engineers}
          - {type: Truck, carries: Pak 40}
          - {type: Infantry, count: 2}
          - Machine gun
          - Command
          - Light AA
      - name: Assault guns
        zone: East road
        facing: 270
        arrives: {turn: 3, roll: 5}
        units:
          - {type: StuG IIIG, count: 2, quality: elite}

# Points are those of the objectives held at the end, plus one for each enemy unit destroyed.
victory:
  kill-points: 1
  levels:
    - {name: Decisive victory, lead: 15}
    - {name: Victory, lead: 1}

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
    - {kind: field, area: [[-1, 13], [9, 14.5], [10.5, 17.5], [23.6, 18], [23.6, 23.6], [16.5, 23.2], [8, 25.1], [-1, 25.6]]}
    - {kind: field, area: [[-1, 28.4], [8, 27.9], [10, 27.5], [10.6, 39.5], [-1, 41.5]]}
    - {kind: field, area: [[19, 37.4], [24.5, 35.6], [29, 36], [35.2, 36.4], [35.3, 38.6], [29, 40.6], [19.6, 41.6]]}
    - {kind: field, area: [[43.8, -1], [63, -1], [62, 7.4], [53, 10], [46, 11.6], [41.4, 11.2], [43.1, 7]]}
    - {kind: field, area: [[63.4, 5], [73, 3.5], [73, 19.1], [63.6, 20.6]]}
    - {kind: field, area: [[48.8, 24.2], [54, 24.8], [63, 23.4], [73, 21.9], [73, 32], [65, 32.5], [60, 29], [49, 30]]}

    # A crest hides one slope of its hill from the other.
    - kind: hill
      name: Mont Pelé
      curved: true
      area: [[25, 7], [27.5, 4.2], [31.5, 3.6], [35, 0.8], [39.5, 2.2], [40.2, 7], [38, 10.5], [36, 14.4], [32, 14], [30, 11.4], [26.5, 10.4]]
      crest: [[36.6, 2.8], [35, 7], [33.8, 12.4]]
    - {kind: hill, curved: true, area: [[5, 2], [9, -3], [19, -3], [22.5, 1], [20.5, 5], [19, 10], [14.5, 11], [11, 7], [7, 5.6]]}
    - kind: hill
      name: Le Tertre
      curved: true
      area: [[54, 38], [57, 34.4], [62, 35], [65.5, 37.6], [70, 38.4], [71, 42.4], [66.5, 44.6], [61, 43], [56, 42]]

    # Vehicles enter heavy woods only by road. Orchards are light woods.
    - kind: heavy-woods
      name: Bois du Roi
      curved: true
      area: [[12.5, 7], [15.5, 4.6], [18, 6.4], [21, 7.6], [20.6, 11], [18, 12.8], [17, 16], [13, 16.4], [10.8, 13.6], [12, 10.4]]
    - kind: heavy-woods
      name: Bois des Loups
      curved: true
      area: [[54, 33], [56.5, 30.4], [60.4, 31.2], [61.4, 34.4], [59.2, 36.8], [58.4, 40], [55, 40.2], [51.6, 39], [51.2, 35.8]]
    - {kind: light-woods, name: Les Aulnes, curved: true, area: [[11.5, 29], [15, 27.8], [18, 30], [17, 33.6], [17.6, 37], [15, 40], [12, 38.6], [12.4, 34]]}
    - {kind: light-woods, name: La Garenne, curved: true, area: [[55, 11.6], [58, 9.6], [61.6, 10.4], [60.8, 14.4], [61.8, 18], [58.5, 20.2], [54.8, 18.8], [55.6, 15]]}
    - {kind: light-woods, curved: true, area: [[62.6, 45.6], [66, 43], [69.6, 43.6], [73.4, 42], [74, 49], [64, 49.4]]}
    - {kind: light-woods, area: [[24.5, 16.5], [30.5, 15.2], [31, 19], [29.5, 22.8], [24.5, 23.2]]}
    - {kind: light-woods, area: [[42.8, 25.6], [47.8, 24.8], [48, 31], [42, 32.6], [41.4, 29]]}
    - {kind: light-woods, curved: true, area: [[40.6, 37], [43, 35.4], [45.4, 37], [48.4, 38.4], [47.6, 41], [44, 40], [41.4, 39.2]]}
    - {kind: light-woods, curved: true, area: [[39.4, 45.4], [42, 43.4], [45.4, 45], [49.6, 46.2], [51, 50], [40, 50]]}

    - kind: village
      name: Saint-Aubrin
      area: [[29.5, 22.8], [31, 19], [34.6, 18.6], [35.6, 15.6], [41.2, 16.4], [41, 19.2], [43.4, 19.4], [43.8, 25.4], [42.8, 25.6], [41.4, 29], [39, 29.2], [38.8, 32], [33, 32], [32.6, 29], [28.8, 28.4]]
    - {kind: village, name: La Houssaye, area: [[19.8, 29.6], [26, 28.8], [27, 34.6], [20.6, 35.6]]}
    - {kind: village, name: Le Mesnil, area: [[45.4, 12.6], [51.8, 12], [52.4, 18], [46, 18.8]]}

    # The stream is crossed only at the bridge and the ford.
    - {kind: lake, curved: true, area: [[28.6, 31], [30.4, 30.2], [31.6, 31.6], [30.6, 33.2], [29, 32.8]]}
    - {kind: marsh, curved: true, area: [[18, 44], [21, 42.6], [25, 43], [29.6, 41.6], [32, 43.6], [29.6, 46.6], [25.4, 46.6], [20.6, 47.4]]}
    - kind: river
      name: L'Orbelle
      width: 1.4
      curved: true
      line: [[-1, 46], [4, 43.6], [9, 43.4], [14, 45.6], [19, 44.8], [25, 45.2], [30, 43.4], [33.5, 41.2], [37.2, 40.8], [42, 41.4], [46.5, 43.4], [51, 44], [56, 45], [60, 49]]

    - {kind: road, curved: true, line: [[-1, 27], [8, 26.5], [17, 24.6], [27, 25.2], [36, 24], [45, 22], [54, 23.4], [63, 22], [73, 20.5]]}
    - {kind: road, width: 1.8, curved: true, line: [[42.5, -1], [41.8, 7], [38.6, 15], [36, 24], [35.8, 31], [37, 37.5], [37.2, 43], [35, 49]]}
    - {kind: road, width: 1.2, curved: true, line: [[17, 24.6], [20, 27.5], [23.4, 32], [29, 35], [36.6, 35.4]]}
    - {kind: road, width: 1.2, curved: true, line: [[54, 23.4], [52, 19.8], [48.8, 15.4], [44.5, 13], [39.8, 12.4]]}
    - {kind: bridge, width: 1.8, line: [[37.1, 39.5], [37.3, 42.1]]}
    - {kind: ford, width: 2, line: [[51.1, 43.5], [50.9, 44.5]]}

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
          - {type: Truck, carries: 17-pounder}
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
          - {type: StuG IIIG, count: 2}

# Points are those of the objectives held at the end, plus one for each enemy unit destroyed.
victory:
  kill-points: 1
  levels:
    - {name: Decisive victory, lead: 20}
    - {name: Victory, lead: 1}

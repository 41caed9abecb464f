# A campaign of six boards and three campaign turns. A board's `at` is its column and row on the campaign map.
format: 1
ruleset: odc
title: The River Campaign
briefing: >-
  Lorraine, September 1944. An American combat command has reached the river at two crossings. Beyond them lie a ridge, a
  forest, and the railhead at Arnhof. Six tables, thirty turns, and an Operational Turn after the tenth and the twentieth.
turns: 30
options: {mg-targets: light, morale: on, aircraft-types: on, rockets: on}

boards:
  - name: Vaulcerre
    at: [0, 0.5]
    points: 2
    table:
      size: 48 x 36
      terrain:
        - {kind: field, area: [[-1, -1], [15, -1], [16, 7], [21, 13], [20, 16.4], [10, 17.6], [-1, 16.6]]}
        - {kind: field, area: [[-1, 19.6], [10, 20.4], [20, 19.6], [20.6, 25], [13, 26], [6, 27], [-1, 30]]}
        - {kind: field, area: [[35, 16], [41, 11.6], [49, 10.4], [49, 25.6], [42, 24.4], [35, 20.4]]}
        - {kind: field, area: [[17, 29], [24, 27], [25, 37], [16, 37]]}
        - {kind: field, area: [[38, -1], [49, -1], [49, 7.6], [41, 8.6], [38.6, 6]]}
        - {kind: hill, name: Le Haut Pré, curved: true, area: [[19, 2], [23, -2], [32, -2], [36.6, 3], [35, 8], [30, 9.4], [23, 8]], crest: [[28, 0], [30, 7.6]]}
        - {kind: light-woods, curved: true, area: [[31, 2], [34, 0.6], [37, 3], [36, 7], [32.4, 7]]}
        - {kind: light-woods, name: Les Saules, curved: true, area: [[5, 30], [9, 27.6], [14, 28.4], [14.6, 33], [11, 37], [5, 36]]}
        - {kind: light-woods, area: [[36.6, 27.6], [41, 28.4], [40.6, 34], [36, 33.6]]}
        - {kind: light-woods, area: [[21.6, 23], [25.4, 23.6], [25.2, 26.4], [21.4, 26]]}
        - {kind: village, name: Vaulcerre, area: [[21.6, 14], [25, 13.6], [25.4, 11.4], [31, 11.6], [34, 13], [34, 22.4], [30.4, 23], [30, 24.6], [25.6, 23.6], [21.4, 22.6]]}
        - {kind: village, name: La Cense, area: [[30.4, 27.6], [36.2, 27.4], [35.6, 33.4], [30.6, 33]]}
        - {kind: lake, curved: true, area: [[15, 26.6], [17, 26], [18.4, 27], [17, 28.2], [15.4, 28]]}
        - {kind: road, curved: true, line: [[-1, 18], [10, 19], [20, 18], [28, 18], [35, 14.4], [41, 10.2], [49, 9]]}
        - {kind: road, curved: true, line: [[28, 18], [35, 22], [42, 25.8], [49, 27]]}
        - {kind: road, width: 1.2, curved: true, line: [[16.6, -1], [18, 7], [25, 11], [28, 18], [27.8, 25], [32.6, 30], [34, 37]]}
    zones:
      - {name: Position, area: [[21, 1], [41, 1], [41, 35], [21, 35]]}
    objectives:
      - {name: Depot, at: [26, 18], held-by: Americans}
      - {name: Hilltop, at: [31, 4.6], held-by: Americans}
      - {name: Farm, at: [33.4, 30.6], held-by: Americans}

  - name: Pont-Aubry
    at: [1, 0]
    points: 4
    table:
      size: 48 x 36
      terrain:
        - {kind: field, area: [[-1, 4], [8, 3], [14, 5], [13, 12.6], [7, 14.4], [-1, 15.4]]}
        - {kind: field, area: [[-1, 18.6], [8, 17.4], [14, 21], [13.6, 26], [6, 27], [-1, 29]]}
        - {kind: field, area: [[37, 16.4], [49, 17.6], [49, 25], [41, 24.6], [36, 21]]}
        - {kind: field, area: [[33.6, 29], [42, 28], [49, 30], [49, 37], [33, 37]]}
        - {kind: hill, name: Le Calvaire, curved: true, area: [[33, 3], [37, -1], [44, -1], [46.6, 3.6], [44, 9], [39, 10], [35, 8]], crest: [[40, 1], [39.4, 8.4]]}
        - {kind: light-woods, curved: true, area: [[34, 3], [36, 1], [38.4, 2.6], [38, 6.6], [35.4, 7]]}
        - {kind: light-woods, curved: true, area: [[8.6, 29], [12, 27], [15, 30], [16.6, 34], [13, 37], [9, 35]]}
        - {kind: light-woods, curved: true, area: [[13, 1], [16, -1], [18.6, 2], [17.6, 7], [15, 7]]}
        - {kind: light-woods, name: Les Aulnes, curved: true, area: [[25, 24], [28, 22.6], [30, 25], [29.6, 31], [26.6, 33], [25.4, 29]]}
        - {kind: light-woods, area: [[36.6, 22.6], [40.6, 24.8], [40, 27.2], [35.4, 27.6]]}
        - {kind: village, name: Pont-Aubry, area: [[23.4, 8], [29, 7], [32.6, 9.4], [35.6, 11], [35.6, 18], [33.6, 21], [27, 20.6], [23, 18.6]]}
        - {kind: urban, area: [[23.4, 10.4], [31.6, 10.4], [31.8, 17.6], [23.2, 17.6]]}
        - {kind: village, area: [[14.4, 11], [18.6, 10.4], [18.6, 17.8], [14.6, 18.2]]}
        - {kind: river, name: La Sarance, width: 2.6, curved: true, line: [[22, -2], [20.6, 6], [21, 14], [20, 21], [21, 28], [23, 33], [22.4, 38]]}
        - {kind: road, curved: true, line: [[-1, 17], [7, 16], [15, 14.2], [21, 14], [28, 14], [37, 14.6], [49, 16]]}
        - {kind: road, width: 1.5, curved: true, line: [[27, -1], [27.4, 7], [28, 14], [30.6, 21], [32.2, 28], [31, 37]]}
        - {kind: road, width: 1.2, curved: true, line: [[7, 16], [13, 19], [16, 26], [21, 28], [26, 27.6], [32, 26.6]]}
        - {kind: bridge, width: 2.3, line: [[19, 14], [23, 14]]}
        - {kind: ford, line: [[20, 27.9], [22, 28]]}
    zones:
      - {name: Position, area: [[23.6, 1], [41, 1], [41, 29.6], [23.4, 29.6], [21.8, 21], [22.6, 17], [16.6, 17], [16.6, 11], [22.6, 11], [22.4, 6]]}
      - {name: West bank, area: [[0, 0], [7, 0], [7, 36], [0, 36]]}
    objectives:
      - {name: Bridge, at: [24, 14], held-by: Germans}
      - {name: Ford, at: [25, 27.6], held-by: Germans}
      - {name: Calvary, at: [38, 5.6], held-by: Germans}

  - name: Moulin-Roy
    at: [1, 1]
    points: 4
    table:
      size: 48 x 36
      terrain:
        - {kind: field, area: [[-1, 10], [8, 9.6], [14, 12], [14, 19.6], [7, 19.6], [-1, 18.4]]}
        - {kind: field, area: [[-1, 21.6], [7, 22.6], [13, 24], [12, 32], [-1, 34]]}
        - {kind: field, area: [[33.6, -1], [49, -1], [49, 9], [40, 10], [34.4, 9]]}
        - {kind: field, area: [[30, 25], [38, 24], [49, 22], [49, 29], [38, 29.6], [31, 30]]}
        - {kind: hill, curved: true, area: [[2, 2], [6, -2], [13, -1], [14, 3.6], [10, 7], [4.6, 6.6]]}
        - {kind: light-woods, curved: true, area: [[5, 1], [8, -1], [12, 0.6], [11, 4], [7, 4.6]]}
        - {kind: light-woods, name: L'Oseraie, curved: true, area: [[24.6, 5], [27.6, 3.6], [30, 6], [29.6, 11], [27, 13], [24.6, 10.6]]}
        - {kind: light-woods, area: [[29.4, 19.6], [33, 19], [33.4, 26.6], [29.4, 27]]}
        - {kind: heavy-woods, curved: true, area: [[33, 33], [37, 30.6], [42, 32], [44, 38], [34, 38]]}
        - {kind: light-woods, curved: true, area: [[13, 26], [15.6, 24.6], [17.4, 27], [16, 30.4], [13.4, 30]]}
        - {kind: village, name: Moulin-Roy, area: [[23, 19.4], [29, 19], [29, 27], [23.6, 27]]}
        - {kind: village, name: Les Granges, area: [[35.4, 12], [41, 11.6], [41.4, 18], [35.6, 18.4]]}
        - {kind: marsh, name: Les Noues, curved: true, area: [[16.4, 13], [19, 11.4], [24, 13], [26, 15.6], [24, 18], [19, 18.6], [16.6, 16.6]]}
        - {kind: marsh, curved: true, area: [[16, 34], [19, 30.6], [24, 30], [28, 32], [28, 38], [17, 38]]}
        - {kind: lake, curved: true, area: [[22, 28], [24.6, 27.6], [26.4, 28.8], [25, 30.4], [22.4, 30.4]]}
        - {kind: river, name: La Sarance, width: 2.6, curved: true, line: [[22.4, -2], [22, 3], [20.6, 8], [21.4, 15], [20.6, 23], [22, 30], [21, 38]]}
        - {kind: road, curved: true, line: [[-1, 20], [7, 21], [15, 22.8], [20.6, 23], [27, 23], [36, 22.4], [49, 20.4]]}
        - {kind: road, width: 1.5, curved: true, line: [[31, -1], [32, 7], [37.6, 14], [39, 22]]}
        - {kind: road, width: 1.2, curved: true, line: [[7, 21], [10, 14], [15, 9], [20.6, 8], [26, 8.2], [32, 7]]}
        - {kind: bridge, width: 2.3, line: [[18.6, 23], [22.6, 23]]}
        - {kind: ford, line: [[19.6, 8], [21.6, 8]]}
    zones:
      - {name: Position, area: [[23, 6.4], [41.4, 6.4], [41.4, 32], [28, 30], [26.6, 27], [22.6, 26], [16.6, 26], [16.6, 20], [23, 20]]}
      - {name: West bank, area: [[0, 0], [7, 0], [7, 36], [0, 36]]}
    objectives:
      - {name: Mill, at: [24.6, 23], held-by: Germans}
      - {name: Ford, at: [25, 8.6], held-by: Germans}
      - {name: Barns, at: [38.2, 15.4], held-by: Germans}

  - name: Côte Noire
    at: [2, 0]
    points: 3
    table:
      size: 48 x 36
      terrain:
        - {kind: field, area: [[-1, 3], [10, 2], [14, 8], [13, 15.6], [-1, 14.6]]}
        - {kind: field, area: [[-1, 17.6], [12, 18.6], [13, 24], [7, 26], [-1, 26]]}
        - {kind: field, area: [[37, 20], [49, 21], [49, 33], [38, 34], [37.6, 27]]}
        - kind: hill
          name: Côte Noire
          curved: true
          area: [[19, 4], [23, -1], [30, 0], [33, 6], [32, 13], [33, 20], [31.6, 27], [27, 32], [20.6, 31], [18, 25], [19.6, 18], [17.6, 11]]
          crest: [[26, 2], [25, 9], [26.6, 18], [25, 29]]
        - {kind: heavy-woods, name: Les Sapins, curved: true, area: [[29, 1], [33, -2], [41, -1], [42, 4], [38, 7.6], [33, 7], [30, 5]]}
        - {kind: light-woods, curved: true, area: [[27.4, 22], [30, 20.4], [32.6, 22.6], [31.6, 27], [28, 28]]}
        - {kind: light-woods, curved: true, area: [[8, 29], [11, 26.4], [14.6, 28], [14, 33], [10, 34]]}
        - {kind: light-woods, curved: true, area: [[9, 9], [12, 7], [14.6, 9.6], [13.6, 13], [10, 13]]}
        - {kind: village, name: Bellevue, area: [[34, 13.6], [40.6, 14], [40.6, 21.6], [34, 21.4]]}
        - {kind: entrenchment, curved: true, line: [[23.6, 3.6], [22, 7], [22.6, 11], [23.4, 14]]}
        - {kind: entrenchment, curved: true, line: [[23.6, 20.4], [22, 24], [22.6, 28]]}
        - {kind: entrenchment, curved: true, line: [[29, 9], [29.6, 12], [29.4, 14.4]]}
        - {kind: fortification, curved: true, line: [[18, 4], [16.6, 8], [17, 13]]}
        - {kind: fortification, curved: true, line: [[17.6, 21], [16.6, 25], [18, 29]]}
        - {kind: road, curved: true, line: [[-1, 16], [12, 17], [21, 17.6], [29, 17], [37, 17.6], [49, 19.4]]}
        - {kind: road, width: 1.5, curved: true, line: [[37, 17.6], [36, 25], [33, 31], [29, 34], [28, 37]]}
    zones:
      - {name: Position, area: [[19, 2], [41, 2], [41, 29.6], [19, 29.6]]}
    objectives:
      - {name: North trench, at: [23.4, 6.6], held-by: Germans}
      - {name: South trench, at: [23.4, 25.6], held-by: Germans}
      - {name: Bellevue, at: [37.2, 17.6], held-by: Germans}

  - name: Bois-Chenu
    at: [2, 1]
    points: 3
    table:
      size: 48 x 36
      terrain:
        - {kind: field, area: [[-1, 12], [7, 12], [10, 18], [-1, 19]]}
        - {kind: field, area: [[-1, 22], [9, 21], [8, 28], [-1, 30]]}
        - {kind: field, area: [[31, 12.6], [40, 12], [49, 10], [49, 15], [40, 16], [31, 17]]}
        - {kind: hill, curved: true, area: [[31, 27], [35, 23.6], [41, 24], [44, 29], [41, 34], [34, 33.6]]}
        - {kind: light-woods, curved: true, area: [[8, 7], [11, 1], [19, -2], [23.6, 2], [22.6, 9], [19.6, 13], [16, 16.6], [11, 15]]}
        - {kind: heavy-woods, name: Le Fays, curved: true, area: [[10.6, 7], [13, 3], [18, 2], [20, 6], [18, 11], [14, 13.6], [11.6, 11.6]]}
        - {kind: light-woods, curved: true, area: [[10, 25], [14, 22], [19, 24], [23, 27], [29, 28], [30, 38], [18, 39], [10, 35]]}
        - {kind: heavy-woods, name: Forêt de Chenu, curved: true, area: [[12, 29], [15, 26], [20, 29], [26, 31], [27, 38], [18, 38], [12.6, 34]]}
        - {kind: light-woods, curved: true, area: [[31, 6.6], [34, 3], [39, 3.6], [41, 7], [39, 11], [33, 11.4]]}
        - {kind: heavy-woods, curved: true, area: [[35, 1], [38, -2], [46, -2], [46, 2.6], [42, 5], [38, 4]]}
        - {kind: light-woods, curved: true, area: [[33, 22], [37, 20], [41, 21.6], [40.6, 26], [37, 28.6], [33.4, 27]]}
        - {kind: heavy-woods, curved: true, area: [[36, 32], [40, 29.6], [45, 31], [49, 33], [49, 38], [37, 38]]}
        - {kind: village, name: Quatre-Vents, area: [[20, 15.6], [22.6, 15], [23, 13], [28.6, 13], [29, 15], [30.6, 15.6], [30.6, 22], [28, 22.4], [27.6, 24.6], [22.6, 24.4], [20, 22]]}
        - {kind: lake, curved: true, area: [[3, 32], [5.6, 31], [7.6, 32.6], [6, 34.6], [3.6, 34.2]]}
        - {kind: road, curved: true, line: [[-1, 20.4], [9, 19.6], [17, 19.4], [25.4, 18.8], [35, 18], [49, 16.4]]}
        - {kind: road, width: 1.5, curved: true, line: [[28, -1], [27, 7], [25.4, 18.8], [24.6, 26], [22, 31], [22.6, 37]]}
        - {kind: road, width: 1.2, curved: true, line: [[24.6, 26], [30, 25.4], [36, 26], [43, 27], [49, 26]]}
    zones:
      - {name: Position, area: [[17, 6.4], [41, 6.4], [41, 32], [17, 32]]}
    objectives:
      - {name: Crossroads, at: [25.4, 18.8], held-by: Germans}
      - {name: Copse, at: [36.6, 8.6], held-by: Germans}
      - {name: Knoll, at: [36.6, 27], held-by: Germans}

  - name: Arnhof
    at: [3, 0.5]
    points: 5
    table:
      size: 48 x 36
      terrain:
        - {kind: field, area: [[-1, 10.6], [8, 11.6], [15, 16], [15, 20], [8, 24.4], [-1, 25.4]]}
        - {kind: field, area: [[-1, 28.6], [9, 27.6], [12, 30], [11, 37], [-1, 37]]}
        - {kind: field, area: [[40, 20], [49, 19.6], [49, 33], [41, 32]]}
        - {kind: field, area: [[40.6, 2], [49, 1], [49, 16.4], [40, 16.4]]}
        - {kind: hill, name: Kapellenberg, curved: true, area: [[13, 3], [17, -1], [25, -1], [27.6, 3.6], [25, 8.6], [19, 9.6], [14.6, 7.6]], crest: [[21, 1], [20.6, 8]]}
        - {kind: light-woods, curved: true, area: [[15, 3.6], [17.6, 1.6], [20, 3.6], [19.4, 7.4], [16.4, 7.2]]}
        - {kind: light-woods, curved: true, area: [[13.6, 29], [17, 26.6], [21, 28], [22, 33], [18, 35.6], [14, 34]]}
        - {kind: light-woods, curved: true, area: [[29, 2], [32, -1], [35, 1], [34.6, 6], [30.6, 7]]}
        - {kind: village, name: Arnhof, area: [[18, 13], [23, 12.6], [25, 10], [32, 9.6], [35, 12], [35, 24], [31, 25], [24, 25.4], [22, 23.6], [18, 23.4]]}
        - {kind: urban, area: [[24, 13.4], [34.6, 13.4], [34.6, 22.6], [24, 22.6]]}
        - {kind: urban, name: Güterbahnhof, area: [[26.6, 27], [34, 27], [32.4, 33.6], [26.4, 33.6]]}
        # The railway and its siding count as narrow roads.
        - {kind: road, name: Railway, width: 0.5, curved: true, line: [[38, -1], [37.2, 9], [37, 18], [36.2, 27], [33.4, 37]]}
        - {kind: road, width: 0.5, curved: true, line: [[38.7, -1], [37.9, 9], [37.7, 18], [36.9, 27], [34.1, 37]]}
        - {kind: road, width: 0.5, curved: true, line: [[37, 18], [35.8, 25], [34.4, 29.6], [33.2, 34]]}
        - {kind: road, curved: true, line: [[-1, 9], [8, 10], [16, 14.6], [23, 18], [30, 18], [39, 18.2], [49, 18]]}
        - {kind: road, curved: true, line: [[-1, 27], [8, 26], [16, 21.6], [23, 18]]}
        - {kind: road, width: 1.5, curved: true, line: [[28, -1], [28.6, 9], [29.4, 18], [29.6, 26], [29.4, 31], [28, 37]]}
    zones:
      - {name: Position, area: [[14, 2], [40, 2], [40, 34], [14, 34]]}
    objectives:
      - {name: Market, at: [29.4, 18], held-by: Germans}
      - {name: Chapel hill, at: [19, 5.4], held-by: Germans}
      - {name: Goods yard, at: [29.4, 31], held-by: Germans}

links:
  - {between: [Vaulcerre, Pont-Aubry], turns: 2}
  - {between: [Vaulcerre, Moulin-Roy], turns: 2}
  - {between: [Pont-Aubry, Moulin-Roy], turns: 3}
  - {between: [Pont-Aubry, Côte Noire], turns: 2}
  - {between: [Moulin-Roy, Bois-Chenu], turns: 2}
  - {between: [Côte Noire, Bois-Chenu], turns: 2}
  - {between: [Côte Noire, Arnhof], turns: 2}
  - {between: [Bois-Chenu, Arnhof], turns: 2}

sides:
  - name: Americans
    role: attacker
    briefing: >-
      Both crossings are not quite enough to win: you need the ridge or the forest as well. Send Task Force Cole after
      whichever attack goes better, and keep a line of friendly boards behind you for replacements.
    base: Vaulcerre
    replacements: 8
    batteries:
      - {name: 105mm battalion, weight: medium, assigned: Task Force Abbott}
      - {name: 155mm battery, weight: heavy, assigned: Task Force Baird}
    air:
      - {name: Thunderbolts, turns: [2, 5, 8, 12, 15, 18, 22, 25, 28], assigned: Task Force Abbott}
      - {name: Marauders, type: bomber, turns: [13, 23], assigned: Task Force Baird}
    formations:
      - name: Task Force Abbott
        board: Pont-Aubry
        zone: West bank
        facing: 90
        units:
          - {type: Sherman, count: 5}
          - M10
          - M8
          - {type: M3 halftrack, count: 3, carries: {type: Infantry, anti-tank: at-b}}
          - {type: M3 halftrack, carries: Engineers}
          - {type: M3 halftrack, carries: Command}
      - name: Task Force Baird
        board: Moulin-Roy
        zone: West bank
        facing: 90
        units:
          - {type: Sherman, count: 4}
          - {type: M3/M5, count: 2}
          - M10
          - {type: M3 halftrack, count: 3, carries: {type: Infantry, anti-tank: at-b}}
          - {type: M3 halftrack, carries: Engineers}
          - {type: M3 halftrack, carries: Command}
      - name: Task Force Cole
        board: Vaulcerre
        zone: Position
        facing: 90
        units:
          - {type: Sherman, count: 4}
          - M36
          - {type: M3 halftrack, count: 3, carries: {type: Infantry, anti-tank: at-b}}
          - {type: M3 halftrack, carries: Command}
      - name: Trains guard
        board: Vaulcerre
        zone: Position
        facing: 90
        quality: green
        units:
          - {type: Infantry, count: 2}
          - {type: Truck, carries: 57mm AT gun}
          - Medium AA
      # With no board, a formation is a reserve. Its player sends it from the base in the Operational Turn.
      - name: Task Force Dunn
        arrives: {turn: 11}
        units:
          - {type: Sherman, count: 4}
          - M36
          - {type: Truck, count: 3, carries: {type: Infantry, anti-tank: at-b}}
          - {type: Truck, carries: Machine gun}
          - {type: M3 halftrack, carries: Command}
      - name: Task Force Ellis
        arrives: {turn: 21}
        units:
          - {type: Sherman, count: 3}
          - M10
          - {type: M3 halftrack, count: 3, carries: {type: Infantry, anti-tank: at-b}}

  - name: Germans
    role: defender
    briefing: >-
      Make them pay for the river, and decide early which crossing the panzers go to. Hold the ridge, the forest and
      Arnhof to the end, and you win. Only ground scores.
    base: Arnhof
    replacements: 8
    batteries:
      - {name: 105mm howitzers, weight: medium, assigned: Pont-Aubry}
      - {name: Nebelwerfers, weight: heavy, rockets: true, assigned: Moulin-Roy}
    air:
      - {name: Fw 190s, turns: [6, 14, 24], assigned: Panzer group}
    formations:
      - name: Town garrison
        board: Pont-Aubry
        zone: Position
        facing: 270
        units:
          - {type: Infantry, count: 5, anti-tank: at-a}
          - {type: Machine gun, count: 2}
          - {type: Pak 40, count: 2}
          - {type: StuG IIIG, count: 2}
          - Light AA
          - Command
      - name: Mill garrison
        board: Moulin-Roy
        zone: Position
        facing: 270
        units:
          - {type: Infantry, count: 5, anti-tank: at-a}
          - Machine gun
          - Mortar
          - {type: Pak 40, count: 2}
          - {type: Marder III, count: 2}
          - Command
      - name: Fortress battalion
        board: Côte Noire
        zone: Position
        facing: 270
        quality: green
        units:
          - {type: Infantry, count: 5, anti-tank: at-a}
          - {type: Machine gun, count: 2}
          - Pak 38
          - Heavy AA
          - Command
      - name: Forest battalion
        board: Bois-Chenu
        zone: Position
        facing: 270
        quality: green
        units:
          - {type: Infantry, count: 5, anti-tank: at-a}
          - Machine gun
          - Pak 38
          - {type: Hetzer, count: 2}
          - Command
      - name: Panzer group
        board: Arnhof
        zone: Position
        facing: 270
        command: A
        units:
          - {type: Pz IVH, count: 4}
          - SdKfz 234
          - {type: SdKfz 251/1, count: 3, carries: {type: Infantry, anti-tank: at-a}}
          - {type: SdKfz 251/1, carries: Command}
      - name: Panzer brigade
        arrives: {turn: 11}
        units:
          - {type: Panther, count: 5}
          - {type: SdKfz 251/1, count: 3, carries: {type: Infantry, anti-tank: at-a}}
          - {type: SdKfz 251/1, carries: Command}
      - name: Alarm battalion
        arrives: {turn: 21}
        quality: green
        units:
          - {type: StuG IIIG, count: 3}
          - {type: Truck, count: 4, carries: {type: Infantry, anti-tank: at-a}}

# A board's points go to the side that holds more of its objectives, and each objective is worth one more.
victory:
  levels:
    - {name: Decisive victory, lead: 20}
    - {name: Victory, lead: 1}

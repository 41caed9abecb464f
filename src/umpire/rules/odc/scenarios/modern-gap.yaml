# The modern period: tanks that fire on the move, missiles, helicopters and air defense. The unit ratings are our own.
format: 1
ruleset: odc
title: The Gap
briefing: >-
  Central Germany, September 1985. A Soviet tank regiment's advance guard has crossed the border and is coming down the
  only valley that leads west. An American company team has been told to stop it for eight turns.
turns: 8
period: modern
options: {mg-targets: light, opportunity-fire: on, aircraft-types: on, rockets: on}

table:
  size: 108 x 72
  measure: centimeters
  terrain:
    - {kind: field, area: [[-1, 24], [8, 25], [17, 28], [17, 34.6], [8, 35.8], [-1, 35.4]]}
    - {kind: field, area: [[-1, 38.6], [9, 38.8], [17, 37.8], [15, 43.6], [7, 46.4], [-1, 45.6]]}
    - {kind: field, area: [[31, 27], [40, 25], [50, 26.5], [51, 32.4], [42, 33.6], [31.5, 33.8]]}
    - {kind: field, area: [[32, 37.2], [42, 36.8], [51, 35.8], [51.5, 40.6], [44, 43.6], [33, 42.6]]}
    - {kind: field, area: [[63, 22.6], [73.4, 22.6], [73, 30.4], [62, 31]]}
    - {kind: field, area: [[62, 34.4], [73, 33.8], [83, 35], [84, 40.4], [75, 39], [64, 40.6]]}
    - {kind: field, area: [[93, 20], [109, 17], [109, 32], [101, 33], [94, 33]]}
    - {kind: field, area: [[95, 46], [109, 45], [109, 59], [99, 58.4], [95, 53]]}
    - {kind: field, area: [[46, 56], [54, 54.6], [55, 63], [53, 73], [46.6, 73], [48, 64]]}
    - {kind: field, area: [[49, -1], [55, -1], [53.4, 8], [53.4, 16], [47.6, 15], [48, 7]]}

    # The hills that wall the valley, and two knolls.
    - kind: hill
      name: Hoher Ellen
      curved: true
      area: [[10, 4], [16, -3], [36, -3], [44, 3], [43.5, 11], [41, 17], [39.5, 23], [33, 24], [28, 19.4], [20, 18], [13, 13]]
      crest: [[31, 2], [35, 10], [35.6, 21]]
    - kind: hill
      name: Galgenberg
      curved: true
      area: [[14, 60], [20, 54], [28, 53], [34, 49.6], [41, 51.6], [43, 58], [44, 66], [39, 75], [20, 75], [13, 68]]
      crest: [[36, 52], [35.4, 60], [31, 69]]
    - kind: hill
      name: Wachtkopf
      curved: true
      area: [[59, 5], [65, -3], [84, -3], [92, 3], [89, 11], [82, 14], [76, 20], [69, 19.6], [65, 15], [60, 12]]
      crest: [[74, 2], [73.6, 10], [72, 17.6]]
    - kind: hill
      name: Lange Hardt
      curved: true
      area: [[61, 62], [65, 56], [71, 51], [78, 51.6], [82, 56.6], [90, 60], [93, 68], [88, 75], [66, 75], [62, 69]]
      crest: [[74.6, 53], [75, 61], [79, 70]]
    - {kind: hill, curved: true, area: [[74, 26.4], [77, 23], [82, 23.4], [84.6, 27], [82, 30.6], [77, 30.2]], crest: [[79.6, 24], [79.2, 29.8]]}
    - {kind: hill, curved: true, area: [[3, 53], [7, 50.6], [12, 52], [12, 56.4], [8, 59], [4, 57.6]]}

    - {kind: heavy-woods, name: Ellenforst, curved: true, area: [[9, 3], [14, -2], [28, -2], [30, 4], [27, 8], [25, 13], [19, 14.6], [16, 10], [11, 8.6]]}
    - {kind: heavy-woods, name: Nonnenholz, curved: true, area: [[15, 64], [19, 60], [24, 61.6], [28, 60.6], [29, 66], [27, 74], [17, 74]]}
    - {kind: heavy-woods, curved: true, area: [[62, 3], [67, -2], [83, -2], [87, 3], [83, 7.6], [77, 6.6], [72, 8], [66, 9]]}
    - {kind: heavy-woods, name: Schwarzer Tann, curved: true, area: [[66, 66], [70, 63], [76, 65], [82, 63], [88, 65.6], [88, 74], [68, 74]]}
    - {kind: light-woods, curved: true, area: [[36.4, 9], [39, 6], [42, 8], [41.4, 13], [39.6, 16], [37, 14]]}
    - {kind: light-woods, curved: true, area: [[36.6, 58], [39.4, 55.6], [42, 58], [42, 64], [38.6, 67], [36, 63.6]]}
    - {kind: light-woods, curved: true, area: [[14, 20], [18, 19], [22, 21.6], [21.6, 26], [17.6, 26.6], [14.6, 24]]}
    - {kind: light-woods, curved: true, area: [[35, 27], [38, 25.4], [41, 27], [40.4, 30.6], [36.6, 31]]}
    - {kind: light-woods, name: Erlenbruch, curved: true, area: [[34, 42], [37, 39.6], [41, 40.6], [41.6, 44], [39, 48.6], [35, 47.6]]}
    - {kind: light-woods, curved: true, area: [[55.6, 21.6], [58.6, 19.6], [62, 21.6], [61.6, 26], [58.6, 27.6], [56, 26]]}
    - {kind: light-woods, curved: true, area: [[58, 47.6], [61, 46], [64.6, 48], [63.4, 52.6], [59.4, 53.6]]}
    - {kind: light-woods, name: Zollwald, curved: true, area: [[88, 13], [92, 10.6], [96, 13], [95, 19], [91, 22.6], [87.6, 19]]}
    - {kind: light-woods, curved: true, area: [[85, 46], [89, 44.4], [93, 47], [92.6, 53], [88, 55], [85.6, 51]]}
    - {kind: light-woods, curved: true, area: [[71, 40], [74, 37.4], [78, 38.4], [78.6, 42.6], [75, 45.6], [71.6, 44.4]]}
    - {kind: light-woods, curved: true, area: [[-2, 8], [3, 9], [6, 13], [4, 18], [-2, 19]]}
    - {kind: light-woods, curved: true, area: [[98, 66], [102, 63], [110, 63.6], [110, 74], [99, 74]]}

    - {kind: village, name: Ellersbach, area: [[19, 32], [22, 31.4], [22.6, 28.6], [28.6, 28.4], [29, 31.4], [31, 32], [31, 39], [28, 39.4], [27.6, 42.4], [21.6, 42.4], [21.4, 40], [18.6, 39.6]]}
    - {kind: village, name: Wendelrode, area: [[52, 30], [53.4, 28.2], [58.6, 28.6], [60.6, 30], [60.8, 36.6], [58.6, 37], [58.4, 39.6], [53, 39.8], [52.6, 37.4], [51.6, 37]]}
    - {kind: village, name: Obersülza, area: [[85.6, 30.4], [88, 28.4], [92.6, 29], [93, 38.4], [89.6, 39], [85, 38]]}

    - {kind: marsh, curved: true, area: [[44, 46], [47, 43.8], [51.6, 44], [52.4, 47], [49, 49], [45.6, 48.8]]}
    - kind: river
      name: Sülze
      width: 1.3
      curved: true
      line: [[109, 41], [101, 42.6], [92, 41.4], [83, 43], [75, 44.4], [68, 43.6], [62, 44.4], [56, 43.6], [48, 46.2], [40, 45.6], [32, 46.8], [24.6, 46], [17, 47.6], [9, 48.6], [-1, 47.4]]

    - {kind: road, width: 2.6, curved: true, line: [[-1, 37], [9, 37.3], [25, 35.6], [42, 35.2], [56, 33.4], [73, 32.2], [89, 34], [101, 34.8], [109, 34]]}
    - {kind: road, width: 1.4, curved: true, line: [[47, -1], [46, 9], [44.6, 19], [42, 23.4], [33, 25.2], [27, 27], [25, 35.6], [24.6, 46], [26, 51], [31, 56], [32, 63], [35, 73]]}
    - {kind: road, width: 1.4, curved: true, line: [[57, -1], [55, 9], [54.6, 19], [55, 27], [56, 33.4], [56, 43.6], [56, 53], [57.4, 63], [56, 73]]}
    - {kind: road, width: 1.4, curved: true, line: [[109, 8], [100, 9], [97.6, 16], [93, 24], [90, 28], [89, 34], [86, 39], [83, 43], [81, 48], [72, 49], [66, 53.6], [56.2, 55.6], [48, 53.6], [42, 50.6], [33, 50.4], [26, 51]]}
    - {kind: road, width: 1.2, curved: true, line: [[90, 28], [85, 22], [78, 21.4], [68, 21.2], [61, 17.6], [54.6, 17], [44.6, 19]]}
    - {kind: road, width: 1.2, curved: true, line: [[81, 48], [85, 55.6], [94, 58], [101, 60.6], [109, 61]]}
    - {kind: bridge, width: 1.9, line: [[24.5, 44.8], [24.7, 47.2]]}
    - {kind: bridge, width: 1.9, line: [[56, 42.4], [56, 44.8]]}
    - {kind: bridge, width: 1.9, line: [[83.6, 42], [82.4, 44]]}
    - {kind: ford, width: 2.4, line: [[9, 48.2], [9, 49]]}
    - {kind: ford, width: 2.4, line: [[32, 46.4], [32, 47.2]]}
    - {kind: ford, width: 2.4, line: [[68, 43.2], [68, 44]]}
    - {kind: ford, width: 2.4, line: [[101, 42.2], [101, 43]]}

zones:
  - {name: Screen, area: [[50, 19], [62, 19], [62, 42], [50, 42]]}
  - {name: Main position, area: [[14, 5], [42, 5], [42, 67], [14, 67]]}
  - {name: West road, area: [[0, 24], [6, 24], [6, 46], [0, 46]]}
  - {name: East, area: [[98, 5], [108, 5], [108, 63], [98, 63]]}

objectives:
  - {name: Crossroads, at: [25, 35.6], radius: 4, points: 6, held-by: Americans}
  - {name: Heights, at: [35.4, 18], radius: 4, points: 6, held-by: Americans}
  - {name: Bridge, at: [56, 43.6], radius: 4, points: 6, held-by: Americans}

sides:
  - name: Soviets
    role: attacker
    briefing: >-
      Your tanks can move half and fire, and you have many more of them. Keep the Shilka and the SA-8 where they can see
      the Cobras, and use the Hinds on whatever the tanks have found.
    batteries:
      - {name: 122mm howitzers, weight: heavy}
      - {name: Grad launchers, weight: medium, rockets: true}
    air:
      - {name: Su-25s, type: ground-attack, turns: [2, 4, 6]}
    formations:
      - name: Guards tank company
        zone: East
        facing: 270
        units:
          - {type: T-80, count: 4}
      - name: Tank company
        zone: East
        facing: 270
        units:
          - {type: T-72, count: 5}
          - ZSU-23-4
      - name: Motor rifle company
        zone: East
        facing: 270
        units:
          - {type: BMP-1, count: 3, carries: {type: Infantry, anti-tank: at-b}}
          - {type: BTR-70, carries: Sagger team}
          - {type: BTR-70, carries: Command}
          - BRDM-2
          - SA-8
      - name: Gunships
        zone: East
        facing: 270
        command: A
        arrives: {turn: 2}
        units:
          - {type: Mi-24 Hind, count: 2}

  - name: Americans
    role: defender
    briefing: >-
      Your missiles are best at long range, and your tanks get a second save. Fire as they come into view, and do not
      leave the screen at the bridge for too long.
    batteries:
      - {name: 155mm howitzers, weight: heavy}
    air:
      - {name: A-10s, type: ground-attack, turns: [3, 5, 7]}
    formations:
      - name: Scout platoon
        zone: Screen
        facing: 90
        units:
          - {type: M2 Bradley, count: 2}
          - {type: Infantry, anti-tank: at-b}
      - name: Team Alpha
        zone: Main position
        facing: 90
        command: A
        units:
          - {type: M1 Abrams, count: 4}
          - M901
          - TOW team
          - {type: Infantry, count: 2, anti-tank: at-b}
          - M163 Vulcan
          - SAM team
          - Command
      - name: Air cavalry
        zone: West road
        facing: 90
        command: A
        arrives: {turn: 3}
        units:
          - {type: AH-1 Cobra, count: 2}
      - name: Reserve platoon
        zone: West road
        facing: 90
        arrives: {turn: 5, roll: 5}
        units:
          - {type: M60A3, count: 2}

victory:
  kill-points: 1
  levels:
    - {name: Decisive victory, lead: 18}
    - {name: Victory, lead: 1}

ruleset: wellington
title: Plancenoit
briefing: |
  18 June 1815, half past four. Bülow's Prussians come out of the Bois de Paris behind Napoleon's right. Lobau holds a ridge before the village of Plancenoit, and behind the village runs the French line of retreat.
  At the end each hex of the village scores 1, the churchyard 3, and a demoralised enemy 5. The Prussians score 5 for a formed unit on the highway. The map, the strengths and the times are our own estimates.
starts: "16:30"
turns: 16
late-turn: 13
moves-first: Prussian
demoralising: 5

map:
  size: 32 x 24
  grain: columns
  terrain:
    - {kind: hill, name: The ridge, hexes: [1405-1408, 1504-1512, 1604-1613, 1705-1715, 1807-1815, 1910-1914]}
    - {kind: woods, name: Bois de Paris, hexes: [2401-2402, 2501-2505, 2601-2607, 2701-2709, 2801-2810, 2901-3211, 3112-3212]}
    - {kind: woods, name: Bois de Chantelet, hexes: [0322-0324, 0421-0424, 0522-0524, 0624]}
    - {kind: stream, name: The Lasne, hexes: [0623, 0922, 1323, 1821, 2422, 3219]}
    - {kind: road, name: Charleroi highway, hexes: [0101, 0124]}
    - {kind: road, name: Lasne road, hexes: [3207, 2409, 1912, 1615, 1217, 1118, 0716, 0114]}
    - {kind: town, name: Plancenoit, hexes: [1117-1118, 1216, 1218, 1317-1319, 1416-1417]}
    - {kind: chateau, name: Churchyard, hexes: 1217}

zones:
  - {name: North wood, hexes: [2702-2906, 3002-3106]}
  - {name: South wood, hexes: [2807-3010, 3107-3110]}
  - {name: East edge, hexes: [3014-3018, 3113-3118, 3213-3218]}
  - {name: West edge, hexes: [0104-0110, 0204-0210]}

sheets:
  - {anchor: A, at: 2904}
  - {anchor: B, at: 3009}

objectives:
  - {name: Plancenoit, hexes: [1117-1118, 1216, 1218, 1317-1319, 1416-1417], each-hex: true, held-by: French}
  - {name: Churchyard, hexes: 1217, points: 3, held-by: French}
  - {name: Highway, hexes: 0101-0124, points: 5, occupied-by: Prussian}

sides:
  - name: French
    briefing: Delay on the ridge, then fall back on the village before you are outflanked. Every active brigade costs army morale on the hour, so stand down those that are only waiting.
    edge: west
    armies: [{name: French, morale: 37, reserves: 1, leaders: [{name: Lobau, rating: 4}]}]
    formations:
      - name: Bellair
        leader: Bellair
        units:
          - {type: French Line, name: 1/5th Line, at: 1708, formation: line}
          - {type: French Line, name: 2/5th Line, at: 1709, formation: line}
          - {type: French Line, name: 1/11th Line, at: 1608}
          - {type: French Line, name: 2/11th Line, at: 1609}
          - {type: Foot Battery, name: Bellair's battery, at: 1808, formation: deployed}
      - name: Thévenet
        leader: Thévenet
        units:
          - {type: French Line, name: 1/27th Line, at: 1710, formation: line}
          - {type: French Line, name: 2/27th Line, at: 1711, formation: line}
          - {type: French Line, name: 1/84th Line, at: 1610}
          - {type: French Line, name: 2/84th Line, at: 1611}
          - {type: Foot Battery, name: Thévenet's battery, at: 1810, formation: deployed}
      - name: Bony
        leader: Bony
        units:
          - {type: French Line, name: 1/10th Line, at: 1712, formation: line}
          - {type: French Line, name: 2/10th Line, at: 1713, formation: line}
          - {type: French Line, name: 3/10th Line, at: 1612}
          - {type: Foot Battery, name: Bony's battery, at: 1812, formation: deployed}
      - name: Tromelin
        leader: Tromelin
        units:
          - {type: French Line, name: 1/107th Line, at: 1714, formation: line}
          - {type: French Line, name: 2/107th Line, at: 1613}
          - {type: French Line, name: 3/107th Line, at: 1512}
          - {type: Foot Battery, name: Tromelin's battery, at: 1715, formation: deployed}
      - name: Domon
        leader: Domon
        units:
          - {type: Chasseurs, name: 4th Chasseurs, at: 1705, formation: line}
          - {type: Chasseurs, name: 9th Chasseurs, at: 1706, formation: line}
          - {type: Chasseurs, name: 12th Chasseurs, at: 1605, formation: line}
      - name: Subervie
        leader: Subervie
        units:
          - {type: Lancers, name: 1st Lancers, at: 1707, formation: line}
          - {type: Lancers, name: 2nd Lancers, at: 1606, formation: line}
          - {type: Chasseurs, name: 11th Chasseurs, at: 1607, formation: line}
      - name: Chartrand
        leader: Chartrand
        zone: West edge
        arrives: {turn: 8}
        units:
          - {type: Young Guard, name: 1st Tirailleurs, count: 2}
          - {type: Young Guard, name: 1st Voltigeurs, count: 2}
          - {type: Foot Battery, name: Guard battery, morale: 9, count: 2}
      - name: Guye
        leader: Duhesme
        zone: West edge
        arrives: {turn: 8}
        units:
          - {type: Young Guard, name: 3rd Tirailleurs, count: 2}
          - {type: Young Guard, name: 3rd Voltigeurs, count: 2}
          - {type: Foot Battery, name: Guard battery, morale: 9}
      - name: Pelet
        leader: Pelet
        zone: West edge
        arrives: {turn: 12}
        units:
          - {type: Old Guard, name: 1/2nd Chasseurs}
          - {type: Old Guard, name: 2/2nd Grenadiers}

  - name: Prussian
    briefing: Your first two brigades and the cavalry are hidden in the wood until the French see one of their sheet. Landwehr will not face the Guard, so lead with the regulars, and bring the guns up.
    edge: east
    armies: [{name: Prussian, morale: 36, leaders: [{name: Blücher, rating: 4}]}]
    formations:
      - name: 15th Brigade
        leader: Losthin
        zone: North wood
        anchor: A
        units:
          - {type: Prussian Line, name: 18th Line, count: 2}
          - {type: Prussian Fusiliers, name: 18th Fusiliers}
          - {type: Landwehr, name: Silesian Landwehr, count: 6}
          - {type: Foot Battery, name: Prussian battery, morale: 7, count: 2}
      - name: 16th Brigade
        leader: Hiller
        zone: South wood
        anchor: B
        units:
          - {type: Prussian Line, name: 15th Line, count: 2}
          - {type: Prussian Fusiliers, name: 15th Fusiliers}
          - {type: Landwehr, name: Silesian Landwehr, count: 6}
          - {type: Foot Battery, name: Prussian battery, morale: 7, count: 2}
      - name: Schwerin
        leader: Schwerin
        zone: North wood
        anchor: A
        units:
          - {type: Hussars, name: Hussars, strength: 4, morale: 7, count: 2}
          - {type: Uhlans, name: Uhlans, strength: 4, morale: 7}
      - name: Sydow
        leader: Sydow
        zone: South wood
        anchor: B
        units:
          - {type: Light Cavalry, name: Landwehr Cavalry, strength: 4, morale: 7, count: 3}
      - name: 13th Brigade
        leader: Hake
        zone: East edge
        arrives: {turn: 5}
        units:
          - {type: Prussian Line, name: 10th Line, count: 2}
          - {type: Prussian Fusiliers, name: 10th Fusiliers}
          - {type: Landwehr, name: Neumark Landwehr, count: 6}
          - {type: Foot Battery, name: Prussian battery, morale: 7, count: 2}
      - name: 14th Brigade
        leader: Ryssel
        zone: East edge
        arrives: {turn: 5}
        units:
          - {type: Prussian Line, name: 11th Line, count: 2}
          - {type: Prussian Fusiliers, name: 11th Fusiliers}
          - {type: Landwehr, name: Pomeranian Landwehr, count: 6}
          - {type: Foot Battery, name: Prussian battery, morale: 7, count: 2}
      - name: 5th Brigade
        leader: Tippelskirch
        zone: East edge
        arrives: {turn: 13}
        units:
          - {type: Prussian Line, name: 2nd Line, count: 2}
          - {type: Prussian Line, name: 25th Line, count: 3}
          - {type: Prussian Fusiliers, name: 2nd Fusiliers}
          - {type: Landwehr, name: Westphalian Landwehr, count: 3}
          - {type: Foot Battery, name: Prussian battery, morale: 7, count: 2}

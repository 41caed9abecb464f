ruleset: wellington
title: The Farm
briefing: |
  La Haye Sainte, 18 June 1815, half past one. The left of d'Erlon's corps comes up the Brussels highway against a walled farm, held by riflemen of the King's German Legion.
  The French win if they hold the farm at the end and are not demoralised. The map, the strengths and the times are our own estimates.
starts: "13:30"
turns: 8
moves-first: Allied

map:
  size: 15 x 18
  grain: rows
  terrain:
    - {kind: hill, name: Mont Saint-Jean, hexes: [0304-0604, 1104-1404, 0105-1506, 0107-0407, 1107-1507, 0108-0208, 1308-1508]}
    - {kind: hill, name: The spur, hexes: [1211-1311, 1112-1412, 1113-1513, 1114-1514, 1215-1515, 1316-1516]}
    - {kind: road, name: Brussels highway, hexes: [0801, 0802, 0803, 0804, 0805, 0806, 0807, 0808, 0809, 0810, 0811, 0812, 0813, 0814, 0815, 0816, 0817, 0818]}
    - {kind: sunken-road, name: Ohain lane, hexes: [0106, 1506]}
    - {kind: chateau, name: La Haye Sainte, hexes: 0709}
    - {kind: woods, name: Orchard, hexes: [0610, 0710]}

zones:
  - {name: North edge, hexes: [0701-0401, 0801-1201]}
  - {name: South-west, hexes: [0618-0218]}

objectives:
  - {name: La Haye Sainte, hexes: 0709, held-by: Allied, needs-morale: true}

victory:
  levels:
    - {name: Victory, side: French, holds: [La Haye Sainte]}
    - {name: Victory, side: Allied}

lessons:
  - when: command
    side: Allied
    turn: 1
    text: Activate your brigades, or they cannot move or attack. Each then costs 1 army morale on the hour.
  - when: command
    text: Announce cavalry charges now. Every enemy in the charge zone checks morale, but may then form square or move before the blow lands.
  - when: formation
    text: Change formation and facing for nothing. A line fires best, a column marches fastest, and a square stops cavalry. A stack with your reserve marker moves later, after the firing.
  - when: movement
    text: Move now, and stop beside an enemy that you mean to attack. He strikes first, both sides fire, and he may move away before your own shock phase.
  - when: shock
    text: Attack an enemy to your front. The farm counts three times its strength, and at most 9 SP can attack it. Look at the odds, for a hopeless attack routs.
  - when: artillery
    text: The sides fire by turns, a battery at a time. Any hit forces a morale check, and a second failure routs a unit that has not rallied.
  - when: infantry
    text: Muskets do little beyond one hex. Take disordered battalions out of the enemy's close fire, and they will rally by themselves.
  - when: reserves
    text: Your reserve moves now, when the enemy's attacks and fire are over. Bring it up beside the hex that you mean to storm.

sides:
  - name: French
    briefing: Shoot the garrison down to 6 SP or less, then storm the farm with stacked columns. Keep the cuirassiers for infantry that comes down from the ridge.
    edge: south
    armies: [{name: French, morale: 14, reserves: 1}]
    formations:
      - name: Charlet
        leader: Charlet
        units:
          - {type: French Line, name: 1/54th Line, at: 0712}
          - {type: French Line, name: 2/54th Line, at: 0713}
          - {type: French Line, name: 1/55th Line, at: 0612}
          - {type: French Line, name: 2/55th Line, at: 0613}
          - {type: French Light, name: Voltigeurs, strength: 3, at: 0711, formation: skirmish}
          - {type: Foot Battery, name: Foot battery, at: 1211, facing: 300, formation: deployed}
      - name: Bourgeois
        leader: Bourgeois
        units:
          - {type: French Line, name: 1/28th Line, at: 1012}
          - {type: French Line, name: 2/28th Line, at: 1013}
          - {type: French Line, name: 1/105th Line, at: 0912}
          - {type: French Line, name: 2/105th Line, at: 0913}
      - name: Dubois
        leader: Dubois
        zone: South-west
        arrives: {turn: 2}
        units:
          - {type: Heavy Cavalry, name: 1st Cuirassiers, strength: 4}
          - {type: Heavy Cavalry, name: 4th Cuirassiers, strength: 3}

  - name: Allied
    briefing: Hold the farm. A second battalion inside makes it very hard to storm, so activate Ompteda and send one down. Infantry in line is meat for the cuirassiers until Somerset comes up.
    edge: north
    armies: [{name: Anglo-Allied, morale: 10, reserves: 1}]
    formations:
      - name: Ompteda
        leader: Ompteda
        active: false
        units:
          - {type: KGL Line, name: 5th KGL Line, strength: 4, at: 0605, formation: line}
          - {type: KGL Line, name: 8th KGL Line, at: 0505, formation: line}
          - {type: KGL Light, name: 2nd KGL Light, at: 0709, formation: line}
          - {type: KGL Light, name: 1st KGL Light, at: 0705, formation: line}
          - {type: British Light, name: 1/95th Rifles, at: 1106, formation: skirmish}
          - {type: British Horse Battery, name: Ross's battery, at: 0906, formation: deployed}
      - name: Kielmansegge
        leader: Kielmansegge
        active: false
        units:
          - {type: Hanoverian Line, name: Lüneburg, at: 0304}
          - {type: Hanoverian Line, name: Grubenhagen, at: 0204}
          - {type: Hanoverian Line, name: Bremen, strength: 5, at: 0303}
          - {type: Hanoverian Line, name: Verden, strength: 5, at: 0203}
      - name: Somerset
        leader: Somerset
        zone: North edge
        arrives: {turn: 4}
        units:
          - {type: British Cavalry, name: King's Dragoon Guards, strength: 5}
          - {type: British Cavalry, name: 1st Life Guards, strength: 2}

format: 1
ruleset: asl
title: BC29 Short, Sharp, Shock II
briefing: >-
  British commandos have landed behind the Vichy line in Lebanon. Before dawn they must take the bridge at Kafr Badda
  and silence the battery beyond it.
turns: 7
place: Kafr Badda
date: 8 June 1941
conditions: Moderate, with no wind.
layout: 11@0:0r 33@0:1r # the card's diagram is not known: the players confirm this
night: lite
moves-first: British

objectives:
  - {name: bridge, hex: 33oS9, held-by: Vichy}

special-rules:
  - text: Overlay St2 is on 33R5/S5. The bridge in 33oS9 is stone, with one lane. Orchards are olive groves.
    when: [set-up]
  - {text: "There is no kindling or bore sighting, and no gun sets up hidden.", when: [set-up]}
  - {text: No Vichy gun turns or moves., when: [prep-fire, movement, defensive-fire]}
  - text: The guns are the four 155s and the AT gun. One is knocked out while it is malfunctioned, captured or eliminated.

sides:
  - name: Vichy
    briefing: One post guards the bridge, and the rest are with the battery. Armored cars are on their way.
    nation: french
    elr: 3
    san: 4
    lax: true
    fixed: [gun]
    formations:
      - name: Bridge guard
        within: {hexes: 2, of: 33P8}
        crewed: [25mm AT gun]
        units: [3? 2-3-7, 2? 2-4-8, 2-2-8, 8-1, HMG, MMG, 60mm mortar, 6 dummy, 25mm AT gun, 3 foxhole]
      - name: Battery
        within: {hexes: 4, of: 11Z5}
        crewed: [155mm gun]
        apart: {155mm gun: 3}
        where: The 155s face south-west.
        units:
          [2 4-5-7, 2 2-4-8, 4 2-2-8, 2 7-0, HMG, 60mm mortar, 24 mine factor, 6 dummy, 2 Dodge gun truck, 4 155mm gun,
           2 foxhole, 4 wire]
      - name: Armored cars
        arrives: {turn: 4}
        edges: [north, east]
        units: [8-1 armor leader, 3 armored car]
  - name: British
    briefing: Take the bridge, and every gun. One that has only malfunctioned may be repaired before the end.
    nation: british
    elr: 5
    san: 3
    stealthy: true
    first-smoke: 9
    formations:
      - name: Commandos
        arrives: {turn: 1}
        board: "33"
        edges: [south, west]
        where: On the west edge, only south of the stream. The mortars are dismantled.
        units: [10 6-4-8, 2 3-3-8 half-squad, 9-2, 9-1, 8-1, 8-0, 3 LMG, 3 2-inch mortar, 3 ATR, 3 DC, 6 dummy]

victory:
  side: British
  holds: [bridge]
  knocks-out-all: [gun]

variants:
  - name: british-balance
    description: One more British 6-4-8.
    changes:
      sides:
        - name: British
          formations:
            - name: Commandos
              units: [11 6-4-8, 2 3-3-8 half-squad, 9-2, 9-1, 8-1, 8-0, 3 LMG, 3 2-inch mortar, 3 ATR, 3 DC, 6 dummy]
  - name: vichy-balance
    description: A Vichy 7-0 becomes an 8-1.
    changes:
      sides:
        - name: Vichy
          formations:
            - name: Battery
              units:
                [2 4-5-7, 2 2-4-8, 4 2-2-8, 8-1, 7-0, HMG, 60mm mortar, 24 mine factor, 6 dummy, 2 Dodge gun truck,
                 4 155mm gun, 2 foxhole, 4 wire]

format: 1
ruleset: asl
title: BC1 Short Sharp Shock
briefing: >-
  The commandos' attack on the bridge and the battery at Kafr Badda, under the standard night rules. Our copy has lost
  most of its counters, so the players add them from their own.
turns: 7
place: Kafr Badda
date: 8 June 1941
conditions: Moderate, with no wind. A full moon.
layout: 11@0:0r 33@0:1r # the card's diagram is not known: the players confirm this
night: standard
visibility: 2
moves-first: British

closed: {name: stream}
objectives:
  - {name: bridge, hex: 33oR9, held-by: Vichy}

special-rules:
  - text: Overlay S1 is on 33Q6/Q5, and S2 on 11Q5/R4. Buildings are stone, and orchards are olive groves.
    when: [set-up]
  - {text: Nobody enters the stream., when: [set-up, movement, rout, advance]}
  - {text: The 155s may not turn or move. Other guns may., when: [prep-fire, movement, defensive-fire]}
  - text: An unbroken Vichy crew in its first place may not move, break by choice or leave a melee.
    when: [movement, rout, close-combat]

sides:
  - name: Vichy
    nation: french
    elr: 3
    san: 3
    lax: true
    fixed: [155mm gun]
    stand-fast: [crew]
    formations:
      - name: Bridge guard
        within: {hexes: 3, of: 33oR9}
        crewed: [AT gun]
        unlisted: true
        units: [AT gun, crew]
      - name: Battery
        within: {hexes: 4, of: 11Z5}
        crewed: [155mm gun]
        apart: {155mm gun: 3}
        where: The 155s face south-west.
        unlisted: true
        units: [4 155mm gun, 4 crew, 1? 7-0]
  - name: British
    nation: british
    elr: 5
    san: 2
    stealthy: true
    formations:
      - name: Commandos
        board: "33"
        where: South of the stream, and west of the road from 33A5 to 33P2.
        unlisted: true

victory:
  side: British
  holds: [bridge]
  breaks-all: [crew]

variants:
  - name: british-balance
    description: The game lasts 7.5 turns.
    changes: {turns: 7.5}
  - name: vichy-balance
    description: The Vichy 7-0 becomes an 8-1.
    swaps: {7-0: 8-1}

# Every key of a Break Contact card.
format: 1
ruleset: asl
title: The Sawmill
briefing: A night raid on a frontier post.
turns: 4.5
place: Javornik
date: 22 September 1938
conditions: Wet, with no wind.
layout: 4@0:0 12@0:1r
north: left
night: lite
danzig: sudetenland
no-quarter: true
moves-first: Germans
options: {gunflash-halving: twice}
rules:
  night: {sight: 2}
buildings:
  material: stone
  held-by: Czechs
  least-hexes: 2
  marked: [12Q5 12Q6, 12M3-12M5, 4K8]
closed: {name: millpond, marked: 4C3 4C4}
objectives:
  - {name: sluice, hex: 4oD4, held-by: Czechs}
raids: Germans
garrison: Czechs
fugitive: {name: courier, type: 7-0, side: Czechs, by-turn: 3, edge: east}
special-rules:
  - {text: A mist rises., when: [rally, movement], turn: 2, side: Germans}
sides:
  - name: Czechs
    briefing: Hold the mill.
    nation: czech
    elr: 3
    san: 4
    sniper: 12P5
    deploys: false
    fixed: [gun]
    stand-fast: [crew]
    first-smoke: 9
    formations:
      - name: Post
        in-buildings: true
        one-a-hex: true
        stacks-in: 12Q5
        units: [3 3-4-7, 2? LMG, 8-1, 2-inch mortar]
      - name: Guns
        within: {hexes: 4, of: 12Q5}
        board: "12"
        apart: {37mm: 2}
        crewed: [37mm]
        where: Not in woods.
        unlisted: true
        units: [2 37mm gun, 2 2-2-8, 6 mine factor]
  - name: Germans
    nation: german
    elr: 2
    san: 2
    stealthy: true
    lax: false
    inexperienced: true
    formations:
      - name: Company
        arrives: {turn: 1}
        edges: [north, east]
        most-squads-an-edge: 4
        units: [6 4-3-7, 9-1, {type: LMG, count: 2}]
      - name: Reserve
        arrives: {turn: 2}
        optional: true
        one-edge: true
        units: [2 2-3-7, Kfz 13 (vehicle)]
victory:
  side: Germans
  buildings: 2
  ruins-count: true
  fewer:
    - {holds-building: 12Q5}
    - {keeps-off: Reserve}
    - {knocks-out: courier}
    - {destroys: sluice}
    - {by: 1, for-each: 8}
  one-back-for-each: 3
  holds: [sluice]
  knocks-out-all: [gun]
  breaks-all: [crew]
  casualty-points: 4
  exit-points: 2
  also: [The telephone line is cut]
  at-once: true
  loses-at: 12
variants:
  - name: german-balance
    description: The game lasts 5 turns.
    changes: {turns: 5}
  - name: czech-balance
    swaps: {8-1: 9-1}

format: 1
ruleset: asl
title: BC27 Customs and Duties
briefing: >-
  By night, German irregulars close in from every side on a Sudeten town, where Czech frontier guards hold the stone
  buildings and wait for help.
turns: 6
place: Bruntal
date: 24 September 1938
conditions: Moderate, with no wind.
layout: GG10 # the card's board is not known: the players name it
night: lite
danzig: sudetenland
no-quarter: true
moves-first: Germans

buildings: {material: stone, held-by: Czechs, least-hexes: 2, marked: [Y7]}

special-rules:
  - {text: Buildings have one level. There is no bore sighting., when: [set-up]}
  - {text: Neither side deploys or recombines., when: [set-up, rally]}
  - text: The Germans use the SS counters, and rules 5.1 to 5.3 of Poland in Flames, but are not elite.
    when: [set-up]
  - text: A German 4-3-7 that fails its ELR is disrupted.
    when: [prep-fire, movement, defensive-fire, advancing-fire]
  - {text: The Czechs may declare hand-to-hand only after an ambush or when berserk., when: [close-combat]}
  - text: >-
      Only stone buildings count for victory. Either tankette will do, once: it is knocked out if it is abandoned,
      immobilized, eliminated or recalled.

sides:
  - name: Czechs
    nation: czech
    elr: 2
    san: 4
    deploys: false
    formations:
      - name: Frontier guards
        in-buildings: true
        one-a-hex: true
        stacks-in: Y7
        units: [10 2-2-7 half-squad, 3 crew, 9-1, 8-0, 7-0, 6+1, 2? LMG, 2? MMG, 1? HMG, 8 dummy]
      - name: Reinforcements
        arrives: {turn: 3}
        one-edge: true
        units: [3 3-4-7, 8-0, 2 vz 33 tankette]
  - name: Germans
    nation: german
    elr: 1
    san: 3
    lax: true
    inexperienced: true
    deploys: false
    formations:
      - name: Attackers
        arrives: {turn: 1}
        most-squads-an-edge: 6
        units: [14 4-3-7, 9-1, 8-0, 7-0, 6+1]

victory:
  side: Germans
  buildings: 5
  fewer:
    - {holds-building: Y7}
    - {knocks-out: tankette}

variants:
  - name: german-balance
    description: One more German 4-3-7.
    changes:
      sides:
        - name: Germans
          formations: [{name: Attackers, units: [15 4-3-7, 9-1, 8-0, 7-0, 6+1]}]
  - name: czech-balance
    description: One more Czech 3-4-7 with the reinforcements.
    changes:
      sides:
        - name: Czechs
          formations: [{name: Reinforcements, units: [4 3-4-7, 8-0, 2 vz 33 tankette]}]

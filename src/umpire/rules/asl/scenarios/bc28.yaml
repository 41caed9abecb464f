format: 1
ruleset: asl
title: BC28 Knock on the Door
briefing: >-
  Australian commandos creep into Salamaua by night to wreck it house by house. Nobody knows which huts the garrison
  is sleeping in until they knock.
turns: 6
place: Salamaua
date: 29 June 1942
conditions: Moist, with no wind.
layout: Q20
north: bottom # a guess, which keeps the ocean off the edges of entry
night: lite
no-quarter: true
moves-first: Australians

buildings: {material: wooden, held-by: Japanese, by-location: true, count: 30}
closed: {name: ocean}
objectives:
  - {name: bridge, hex: I2}
raids: Australians
garrison: Japanese
fugitive: {name: pilot, type: 8+1, side: Japanese, by-turn: 5, edge: south}

special-rules:
  - {text: "Overlays: St2 on J1/K2, X9 on J11, X10 on M15, X11 on E2/D2 and X13 on I14/H13.", when: [set-up]}
  - text: >-
      Pacific terrain, with light jungle and ordinary roads. Bamboo is brush, and ponds are open ground. Buildings are
      wooden, with one level. The bridge in I2 is wooden, with one lane, and the stream is shallow.
    when: [set-up]
  - {text: "The land from A8 to Q20, and all water, is ocean. Nobody may enter it.", when: [set-up]}
  - {text: The Australians are ANZAC. They may deploy freely as they set up., when: [set-up]}
  - {text: "There is no kindling, and fire spreads only by gusts.", when: [advancing-fire]}
  - text: Australian demolition charges fail on 9. They roll for no activation.
    when: [advancing-fire]
    side: Australians
  - {text: Rubble is rally terrain for the Australians., when: [rally]}
  - {text: "The Australians may rout to rubble, but not into a Japanese building. No prisoners are taken.", when: [rout]}
  - {text: The Australians may declare hand-to-hand., when: [close-combat]}

sides:
  - name: Japanese
    briefing: The garrison appears by activation, and the pilot by a roll each turn.
    nation: japanese
    elr: 2
    san: 4
    sniper: K8
    lax: true
    formations:
      - name: Relief
        arrives: {turn: 3}
        edges: [south]
        units: [6 3-4-7, 9-0, 8+1, LMG]
  - name: Australians
    briefing: In place of firing, a squad or half-squad may raid an adjacent building.
    nation: british
    elr: 4
    san: 3
    stealthy: true
    formations:
      - name: Raiders
        arrives: {turn: 1}
        edges: [west, south]
        units: [8 6-4-8, 9-2, 2? 9-1, 8-1, 3? LMG, 3? DC]
      - name: Turn 2 force
        arrives: {turn: 2}
        optional: true
        edges: [west, south]
        units: [3 2-4-8, 9-1, DC]

victory:
  side: Australians
  buildings: 30
  ruins-count: true
  fewer:
    - {by: 2, keeps-off: Turn 2 force}
    - {by: 2, knocks-out: pilot}
    - {by: 2, destroys: bridge}
    - {by: 1, for-each: 10}
  one-back-for-each: 2
  loses-at: 13

variants:
  - name: australian-balance
    description: The game lasts 6.5 turns.
    changes: {turns: 6.5}
  - name: japanese-balance
    description: The Japanese SAN is 5.
    changes:
      sides: [{name: Japanese, san: 5}]

# The smallest kind of scenario: every unit stands where it is put, so there is no set-up phase.
# Points are [x, y] from the north-west corner. Facings are degrees clockwise from north.
format: 1
ruleset: odc
title: First Contact
briefing: Normandy, June 1944. Three tanks meet three at a farm. Start here to learn the game in five minutes.
turns: 4
options: {mg-targets: light}

table:
  size: 36 x 24
  terrain:
    - {kind: field, area: [[8, 19.6], [14, 17], [16.5, 17], [24.5, 15.4], [26, 25], [8.8, 25]]}
    - {kind: field, area: [[24.8, 13.3], [30, 13.6], [37, 14.8], [37, 22.4], [26.1, 21.5]]}
    - kind: hill
      name: Windmill Hill
      curved: true
      area: [[19.5, 3], [22.5, 0.8], [26.5, 1.4], [30.5, 0.4], [33, 3], [32, 7], [28.5, 8.8], [25, 7], [21.5, 6]]
    - kind: light-woods
      name: Hazel Wood
      curved: true
      area: [[7, 3.5], [10, 1.6], [14.5, 2.6], [15, 5.5], [12.4, 8], [12.8, 12], [9.5, 14.6], [6.4, 13], [7.2, 8]]
    - {kind: village, name: La Ferme Rouge, area: [[15, 10.5], [21, 8.4], [23.2, 9.6], [23.4, 15], [16.5, 16.4]]}
    - {kind: road, width: 1.6, curved: true, line: [[-1, 19.5], [7, 18.4], [13, 16], [19, 12.6], [27, 12], [37, 13.5]]}

objectives:
  - {name: Farmyard, at: [19.2, 12.5], points: 2}

sides:
  - name: British
    role: attacker
    briefing: Take the farmyard and knock out the tanks that come for it. Your Firefly has the best gun on the table.
    formations:
      - name: 2 Troop
        units:
          - {type: Firefly, at: [6, 18.6], facing: 90}
          - {type: Sherman, at: [4, 9], facing: 100}
          - {type: Sherman, at: [4.5, 5.5], facing: 90}
  - name: Germans
    role: defender
    briefing: Your crews are new and shoot badly. Get to the farm first and make the British come to you.
    formations:
      - name: Training platoon
        quality: green
        units:
          - {type: Pz IVH, at: [23, 20], facing: 270}
          - {type: Pz IVH, at: [33, 11], facing: 270}
          - {type: StuG IIIG, at: [34.5, 4], facing: 250}

victory:
  kill-points: 1
  levels:
    - {name: Decisive victory, destroyed: 3, sudden: true}
    - {name: Victory, lead: 1}

# The first lesson that fits is shown, so the specific ones come first.
lessons:
  - when: initiative
    text: Each turn both sides roll, and the winner chooses who goes first. Go first if you have a good shot.
  - when: all-acted
    turn: 1
    text: Every tank has acted. Choose End Move/Fire, and watch the enemy reply.
  - when: all-acted
    text: Choose End Move/Fire. After turn 4 the farmyard is worth 2 points, and each kill 1.
  - when: can-fire
    turn: 1
    side: British
    text: Select your Firefly, on the road; its target shows your chances to hit and to kill. Select the target to fire.
  - when: has-moved
    turn: 1
    text: A tank in woods or among buildings is in cover, and harder to hit. It sees out only from within 2 inches of the edge.
  - when: has-fired
    turn: 1
    side: British
    text: Open the shot's line in the log to see the dice and the rule. Your Shermans have no target, so select one and drag it, or pick a place, toward the farm.
  - when: has-moved
    turn: 2
    text: A tank's pointer shows its front. Shots from more than 60 degrees off it strike the flank, where armor saves less often.
  - when: damaged
    turn: 2
    text: A tank with a red rim has taken a hit, and a second will destroy it. Fire first, or pull it out of sight.
  - when: can-fire
    turn: 2
    text: Each tank moves or fires, never both. Compare the hit / kill chances before you choose; closer is better.
  - when: move-fire
    turn: 2
    text: Select a tank to see how far it can go; the shaded ground is hidden from it. Roads are fast, and woods and hills slow.
  - when: can-fire
    turn: 3
    text: Two hits destroy any tank, so finish off one with a red rim. A shot at its flank is harder to save.
  - when: move-fire
    turn: 4
    text: This is the last turn. To take the farmyard, have a tank in its ring with no enemy within 4 inches.
  - when: move-fire
    text: Each tank moves or fires, never both. The farmyard is yours once you have a tank in its ring with no enemy within 4 inches.

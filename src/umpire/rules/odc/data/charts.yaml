# The charts of One Day Campaigns, with the house numbers that fill its gaps.
# A scenario changes any of them under its own `rules:` key.

movement:
  rates:  # 0 is closed, except by road
    tracked: {clear: 15, light-woods: 10, heavy-woods: 0, village: 10, urban: 0, road: 20, hill: 10, marsh: 0, water: 0}
    wheeled: {clear: 12, light-woods: 8, heavy-woods: 0, village: 10, urban: 0, road: 25, hill: 8, marsh: 0, water: 0}
    foot: {clear: 8, light-woods: 6, heavy-woods: 5, village: 6, urban: 6, road: 10, hill: 6, marsh: 4, water: 0}
    manhandled: {clear: 4, light-woods: 3, heavy-woods: 0, village: 3, urban: 3, road: 5, hill: 3, marsh: 2, water: 0}
    flying: {clear: 50, light-woods: 50, heavy-woods: 50, village: 50, urban: 50, road: 50, hill: 50, marsh: 50, water: 50}
    # These three need the option 'movement-classes'. Without it they are tracked, tracked and foot.
    fast-tracked: {clear: 18, light-woods: 12, heavy-woods: 0, village: 10, urban: 0, road: 24, hill: 12, marsh: 0, water: 0}
    slow-tracked: {clear: 12, light-woods: 8, heavy-woods: 0, village: 8, urban: 0, road: 15, hill: 8, marsh: 0, water: 0}
    heavy-weapon: {clear: 6, light-woods: 5, heavy-woods: 4, village: 5, urban: 5, road: 8, hill: 4, marsh: 3, water: 0}
  weather:  # the most that a class moves, off the road and on it
    mud: {tracked: [9, 15], wheeled: [5, 15], foot: [6, 8], manhandled: [2, 4], flying: [50, 50],
          fast-tracked: [10, 18], slow-tracked: [7, 12], heavy-weapon: [4, 6]}
    snow: {tracked: [10, 15], wheeled: [6, 12], foot: [5, 7], manhandled: [2, 3], flying: [40, 40],
           fast-tracked: [12, 18], slow-tracked: [8, 12], heavy-weapon: [4, 5]}
    night: {tracked: [8, 12], wheeled: [6, 15], foot: [6, 8], manhandled: [3, 4], flying: [30, 30],
            fast-tracked: [9, 14], slow-tracked: [6, 10], heavy-weapon: [4, 6]}
  dice: [0.6, 0.7, 0.8, 0.9, 1, 1, 1.1, 1.2, 1.3, 1.4]  # the share of a move for each face
  mounting: 0.5  # shares of a move
  fortification: 0.5
  ford: 0.5

direct-fire:
  bands: [8, 20, 40, 60, 72]
  weapons:  # for each band, the lowest roll that hits and the lowest that kills
    A: [[4, 8], [5, 8], [6, 9], [7, 10], [8, 10]]
    B: [[5, 9], [6, 9], [7, 10], [8, 10]]
    C: [[5, 9], [7, 9], [8, 10]]
    D: [[7, 9], [8, 10]]
    infantry: [[7, 9]]
    mg: [[7, 9], [8, 10]]
    at-a: [[9, null]]
    at-b: [[8, 10]]
    atgm-old: [[8, 10], [6, 9], [6, 9], [7, 10], [7, 10]]
    atgm-new: [[6, 9], [5, 8], [5, 8], [6, 9], [6, 9]]
    sam: [[7, 9], [6, 9], [7, 10], [8, 10]]
  green: -1
  elite: 1
  cover: -1
  armor-0: 1
  suppressed: -2
  hasty: -1  # after opportunity fire

saves:
  needs: {I: 10, II: 9, III: 8, IV: 7}
  flank: -1

artillery:
  one-die: 6
  two-dice: 9
  contact: 6
  area: {inches: [4, 10], centimeters: [8, 24]}
  rocket-area: {inches: [8, 12], centimeters: [16, 28]}
  rockets: -1  # to accuracy
  effect:
    armor: {result: H, light: 10, medium: 9, heavy: 8}
    open-topped armor: {result: H, light: 9, medium: 8, heavy: 7}
    soft vehicle: {result: X, light: 7, medium: 6, heavy: 5}
    infantry in the open: {result: X, light: 7, medium: 6, heavy: 5}
    infantry in cover: {result: H, light: 10, medium: 9, heavy: 8}

air:
  hit: 7
  kill: 9
  cover: -1
  area: {inches: [3, 3], centimeters: [10, 10]}
  aborted: 9
  shot-down: 10
  anti-aircraft: {light: 6, medium: 12, heavy: 24}
  dice: {fighter: 0, fighter-bomber: 1, ground-attack: 2, bomber: 3}

close-combat:
  cover: 1
  elite: 1
  green: -1
  overrun: 2
  decided-from: 1.1
  defeated-from: 3.1
  pushed-back: 5
  defeated: 10
  bend: 45

morale:
  grades:
    A: {wavering: 8, retreat: 10, rally: 7}
    B: {wavering: 7, retreat: 9, rally: 8}
    C: {wavering: 6, retreat: 9, rally: 9}
  defensive: -1
  wavering: 1

command:
  ranges: {A: 20, B: 15, C: 12, D: 10}

modern:
  band: 100
  cells: {A: [9, 10], atgm-old: [8, 10], atgm-new: [7, 10]}  # in that band
  fire-control: 1
  support: 1  # to the accuracy and the effect of artillery and aircraft
  tank-move: 0.5  # the share of a move that a tank may make and fire
  helicopter-attacks: 2
  harm-helicopters: [D, mg, sam]

campaign:
  turns: 10  # between Operational Turns
  entry: 6  # how far in from its edge a column comes on
  repair: 1  # replacement points
  restore-stand: 1
  restore-vehicle: 2

table:
  base: 1.5
  touching: 0.1  # bases this close are in contact
  front: 60  # degrees either side of the facing
  see-into: 2
  see-inside: 4
  near-crest: 1
  hill-shadow: 4
  load-survives: 6
  contested: 4
  discovery: 4

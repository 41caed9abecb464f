# The charts of One Day Campaigns, with the house numbers that fill its gaps.
# A scenario changes any of them under its own `rules:` key.

movement:
  rates:  # 0 is closed, except by road
    tracked: {clear: 15, light-woods: 10, heavy-woods: 0, village: 10, urban: 0, road: 20, hill: 10, marsh: 0}
    wheeled: {clear: 12, light-woods: 8, heavy-woods: 0, village: 10, urban: 0, road: 25, hill: 8, marsh: 0}
    foot: {clear: 8, light-woods: 6, heavy-woods: 5, village: 6, urban: 6, road: 10, hill: 6, marsh: 4}
    manhandled: {clear: 4, light-woods: 3, heavy-woods: 0, village: 3, urban: 3, road: 5, hill: 3, marsh: 2}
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
  green: -1
  elite: 1
  cover: -1
  armor-0: 1
  suppressed: -2

saves:
  needs: {I: 10, II: 9, III: 8, IV: 7}
  flank: -1

artillery:
  one-die: 6
  two-dice: 9
  contact: 6
  area: {inches: [4, 10], centimeters: [8, 24]}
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
    A: {wavering: 8, retreat: 10}
    B: {wavering: 7, retreat: 9}
    C: {wavering: 6, retreat: 9}
  defensive: -1
  wavering: 1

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

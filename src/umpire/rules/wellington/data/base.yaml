# The house base, H1 to H16. An owner of the boxed game can put its numbers in their place, as house rules.

clock: {minutes: 15}          # H1

movement:                     # H5. A cost of 0 is barred.
  gaits:
    column:         {points: 4, clear: 1, woods: 2, town: 2, chateau: 2, obstacle: 1, road: 1}
    line:           {points: 3, clear: 1, woods: 2, town: 2, chateau: 2, obstacle: 1, road: 0}
    square:         {points: 1, clear: 1, woods: 0, town: 0, chateau: 0, obstacle: 0, road: 0, climbs: false}
    skirmish:       {points: 5, clear: 1, woods: 1, town: 1, chateau: 2, obstacle: 0, road: 0}
    cavalry-column: {points: 8, clear: 1, woods: 3, town: 3, chateau: 0, obstacle: 1, road: 1}
    cavalry-line:   {points: 6, clear: 1, woods: 3, town: 3, chateau: 0, obstacle: 1, road: 0}
    foot-limber:    {points: 4, clear: 1, woods: 3, town: 3, chateau: 0, obstacle: 2, road: 1}
    horse-limber:   {points: 6, clear: 1, woods: 3, town: 3, chateau: 0, obstacle: 2, road: 1}
    leader:         {points: 10, clear: 1, woods: 2, town: 2, chateau: 2, obstacle: 0, road: 0}
  turn: 1
  strategic-distance: 5
  flight: 4                   # H9
  withdrawal: 2               # H10

ranges:                       # H6: the farthest hex of each band
  infantry-minimum: 1
  infantry-maximum: 2
  guns-minimum: 2
  guns-medium: 6
  guns-maximum: 12

checks: {leader: -1, flank: 2, demoralised: 2}      # H8

weights:                      # H11
  charger: 2
  flank: 2
  skirmishers: 0.5
  battery: 1
  cover: {woods: 1, town: 2, chateau: 3}

charges: {zone: 8, points: 8, reaction: 3}          # H12, H13

armies: {brigade: 1, unit: 1, stand-down-distance: 5}       # H15

leaders: {wounded-on: 9, killed-on: 10}             # H16

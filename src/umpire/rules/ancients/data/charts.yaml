# Every die is a d6, and every length is in inches. A scenario or a file of house rules may change any number.

command:
  needs: {general: 5, leader: 6}  # on two dice
  span: 8  # each whole span between a commander and the farthest unit is a step harder
  distance: -1
  earlier-order: -1
  most-orders: 3
  brigade: 5  # units
  touching: 2
  initiative: 6
  ride: 15
  blunder: 3

movement:
  # The share of its move that each class keeps. 0 is closed.
  rates:
    foot: {road: 1.5, woods: 0.5, town: 0.5, marsh: 0.25, fort: 0.5}
    light-foot: {road: 1.5, woods: 1, town: 1, marsh: 0.5, fort: 1}
    mounted: {road: 1.5, woods: 0.5, town: 0.5, marsh: 0.25, fort: 0.25}
    wheeled: {road: 1.5, woods: 0, town: 0.5, marsh: 0, fort: 0.5}
  wheel: 45  # degrees for an inch
  incline: 45
  sidestep: 0.5
  forming: 0.25
  ford: 0.5
  wall: 0.5
  wading: 0.5
  keep-off: 1

shooting: {armored: -1, light: -1, cover: -1, fort: -2}

melee:
  needs: 4
  armored: -1
  walls: -1
  # Dice for the whole unit.
  flank: 1
  hill: 2
  bank: 3
  cover: 1
  fort: 1
  support: 1
  most-support: 2
  earlier-bout: -2
  no-room: -1  # for each stand
  broken-by: 3
  fall-back: 3

losses: {hits: 3, break-point: 0.5}

table: {stand: 1.6, bank: 1, widest-river: 8, search: 2, contested: 4, see-into: 2, hill-shadow: 4}

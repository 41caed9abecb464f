# The variant's own numbers.

morale:
  bonus: 4                    # W9: on the counter's middle figure
  skirmish-bonus: 3
  cover: {woods: -1, town: -1, chateau: -2}     # W10
  charger: [3, 3, 2, 2, 1, 1, 0, 0]             # W10: by hexes to the nearest, from 1
  turning-line: [0, 0, 0, 1, 1, 2, 2, 3]        # W29: by hexes already covered, from 0
  rally-distance: 9           # W5

fire:
  columns:                    # W16: for each class, the least strength that reaches column 2, 3, 4 and 5
    1: []
    2: [6]
    3: [5, 10]
    4: [5, 8]
    5: [4, 7, 11]
    6: [4, 5, 7]
    7: [3, 4, 6, 8]
    8: [2, 3, 4, 6]
  classes: {square: 1, disordered: 1, long-musketry: 1, column: 2, guns-maximum: 2, guns-medium: 6, guns-minimum: 8}
  caps: {open-order: 3, two-ranks: 4, deeper: 5, others: 12}      # W15, WR11
  mixte-column: 2             # W33
  a-from: 9                   # WR2
  b-from: 7
  skirmishers-as: {line: 4, mixed: 7}     # W17: from this strength
  massed-from: 10
  crowded-from: 10            # W18
  crowded-step: 3
  most-crowded: 9
  rounds-up-on: 6             # W19

ammunition:                   # W21
  low-on: 10
  late-turn: 32
  late-low-on: 9
  late-refill-on: 6
  fire: -1
  check: 1

shock:
  ratio-steps: {50%: -2, 75%: -1, 100%: 0, 150%: 1, 200%: 2, 300%: 3}     # W23
  steady: -2
  least-differential: -2      # W25
  attacks: {skirmishers: 1, formed: 2}    # W27
  goes-on-up-to: 4            # W30
  battery-fires-at: 2         # W36
  retreat: 2                  # W24, WR8
  rout: 3
  rout-loss: 2

stacking:                     # W38. The barred have 0.
  clear: {column: 36, line: 18, skirmish: 9}
  infantry: {woods: 18, town: 18, chateau: 9}
  cavalry: {woods: 12, town: 12, chateau: 0}
  limbered: {clear: 5, woods: 5, town: 4, chateau: 0}
  deployed: {clear: 1, woods: 1, town: 1, chateau: 0}

reserves:                     # W7: an army's markers, and how many are left without a leader
  Anglo-Allied: {markers: 4, without: {Wellington: 2}}
  Prussian: {markers: 2, without: {Blücher: 0}}
  French: {markers: 3, without: {Ney: 2, Napoleon: 1}}

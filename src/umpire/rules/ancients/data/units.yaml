# `fight`, `brace` and `shoot` are dice for each stand, and `charge` for the whole unit. `aim` is what a shot needs.
# A scenario adds troops, or changes a number, under `rules: {units: ...}`.

units:
  Infantry: {moves: foot, move: 6, fight: 2, charge: 1, symbol: swordsmen, aliases: [Spearmen, Swordsmen]}
  Pikes: {moves: foot, move: 5, fight: 2, brace: 1, stops-horses: true, needs-room: true, symbol: pikemen, aliases: [Pike, Pikemen]}
  Archers: {moves: foot, move: 6, fight: 1, shoot: 2, range: 12, aim: 5, symbol: archers, aliases: [Archer, Bowmen]}
  Skirmishers: {moves: light-foot, move: 8, fight: 1, shoot: 1, range: 6, aim: 4, light: true, symbol: skirmishers, aliases: [Skirmisher]}
  Light cavalry: {moves: mounted, move: 12, fight: 1, charge: 2, shoot: 1, range: 6, aim: 5, light: true, needs-room: true, symbol: light-cavalry, aliases: [Light horse]}
  Medium cavalry: {moves: mounted, move: 10, fight: 2, charge: 2, needs-room: true, symbol: medium-cavalry, aliases: [Cavalry]}
  Heavy cavalry: {moves: mounted, move: 9, fight: 2, charge: 2, armored: true, needs-room: true, symbol: heavy-cavalry, aliases: [Knights]}
  Chariots: {moves: wheeled, move: 9, fight: 1, charge: 6, needs-room: true, symbol: chariot, aliases: [Chariot]}
  Elephants: {moves: mounted, move: 6, fight: 3, charge: 2, stops-horses: true, needs-room: true, symbol: elephant, aliases: [Elephant]}
  Musketeers: {moves: foot, move: 6, fight: 1, charge: 3, brace: 1, shoot: 2, range: 8, aim: 5, pierces: true, symbol: musketeers, aliases: [Muskets, Musketeer]}
  Guns: {moves: wheeled, move: 4, fight: 1, shoot: 2, range: 24, aim: 5, pierces: true, artillery: true, symbol: cannon, aliases: [Gun, Artillery]}

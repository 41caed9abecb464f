# A unit's `armor` is I to IV, 0 for a soft vehicle, `gun`, `infantry` for a foot stand, or `helicopter`.
# A scenario adds units, or changes a rating, under `rules: {units: ...}`.

units:
  # Germany
  Pz IIIJ: {armor: II, weapon: C, symbol: tank, tank: true, nations: [Germany], aliases: [Panzer III, Pz III]}
  Pz IVH: {armor: III, weapon: B, symbol: tank, tank: true, nations: [Germany], aliases: [Panzer IV, Pz IV]}
  Panther: {armor: IV, weapon: B, symbol: heavy-tank, tank: true, nations: [Germany]}
  Tiger I: {armor: IV, weapon: A, moves: slow-tracked, symbol: heavy-tank, tank: true, nations: [Germany], aliases: [Tiger]}
  Tiger II: {armor: IV, weapon: A, moves: slow-tracked, symbol: heavy-tank, tank: true, nations: [Germany], aliases: [King Tiger]}
  StuG IIIG: {armor: II, weapon: B, symbol: assault-gun, nations: [Germany], aliases: [StuG, StuG III]}
  Marder III: {armor: II, weapon: B, symbol: tank-destroyer, nations: [Germany], open-top: true, aliases: [Marder]}
  Hetzer: {armor: II, weapon: B, symbol: assault-gun, nations: [Germany]}
  SdKfz 251/1: {armor: I, weapon: mg, symbol: halftrack, nations: [Germany], open-top: true, transport: true, aliases: [SdKfz 251]}
  SdKfz 251/10: {armor: I, weapon: C, symbol: halftrack, nations: [Germany], open-top: true, transport: true}
  SdKfz 251/22: {armor: I, weapon: B, symbol: halftrack, nations: [Germany], open-top: true, transport: true}
  SdKfz 221: {armor: I, weapon: mg, symbol: armored-car, nations: [Germany], moves: wheeled, open-top: true}
  SdKfz 234: {armor: II, weapon: C, symbol: armored-car, nations: [Germany], moves: wheeled}
  # Britain
  Cromwell: {armor: III, weapon: B, moves: fast-tracked, symbol: tank, tank: true, nations: [Britain]}
  Sherman: {armor: III, weapon: B, symbol: tank, tank: true, nations: [Britain, United States]}
  Firefly: {armor: III, weapon: A, symbol: tank, tank: true, nations: [Britain]}
  Comet: {armor: III, weapon: A, moves: fast-tracked, symbol: tank, tank: true, nations: [Britain]}
  Churchill: {armor: IV, weapon: B, moves: slow-tracked, symbol: heavy-tank, tank: true, nations: [Britain]}
  Archer: {armor: II, weapon: A, moves: slow-tracked, symbol: tank-destroyer, nations: [Britain], open-top: true}
  M3 halftrack: {armor: I, weapon: mg, symbol: halftrack, nations: [Britain, United States], open-top: true, transport: true, aliases: [Halftrack]}
  Daimler AC: {armor: I, weapon: C, symbol: armored-car, nations: [Britain], moves: wheeled, aliases: [Daimler]}
  Humber: {armor: I, weapon: mg, symbol: armored-car, nations: [Britain], moves: wheeled}
  # United States
  M3/M5: {armor: II, weapon: C, moves: fast-tracked, symbol: light-tank, tank: true, nations: [United States], aliases: [Stuart, M5]}
  M26: {armor: IV, weapon: A, symbol: heavy-tank, tank: true, nations: [United States], aliases: [Pershing]}
  M10: {armor: III, weapon: B, symbol: tank-destroyer, nations: [United States], open-top: true}
  M36: {armor: III, weapon: A, symbol: tank-destroyer, nations: [United States], open-top: true}
  M8: {armor: I, weapon: C, symbol: armored-car, nations: [United States], moves: wheeled, open-top: true}
  M20: {armor: I, weapon: mg, symbol: armored-car, nations: [United States], moves: wheeled, open-top: true}
  # Russia
  T-34: {armor: III, weapon: B, moves: fast-tracked, symbol: tank, tank: true, nations: [Russia], aliases: [T-34/76]}
  T-34/85: {armor: III, weapon: A, moves: fast-tracked, symbol: tank, tank: true, nations: [Russia]}
  T-60: {armor: II, weapon: D, symbol: light-tank, tank: true, nations: [Russia]}
  T-70: {armor: II, weapon: C, symbol: light-tank, tank: true, nations: [Russia]}
  IS-2: {armor: IV, weapon: A, symbol: heavy-tank, tank: true, nations: [Russia]}
  SU-85: {armor: III, weapon: A, symbol: assault-gun, nations: [Russia]}
  BA-64: {armor: I, weapon: mg, symbol: armored-car, nations: [Russia], moves: wheeled, open-top: true}
  SU-122: {armor: III, weapon: B, symbol: assault-gun, nations: [Russia]}
  # Foot stands
  Infantry: {armor: infantry, weapon: infantry, symbol: infantry, aliases: [Rifles]}
  Engineers: {armor: infantry, weapon: infantry, symbol: engineers, melee: 2, aliases: [Engineer, Combat engineers]}
  Machine gun: {armor: infantry, weapon: mg, moves: heavy-weapon, symbol: machine-gun, aliases: [MG, Weapon]}
  Mortar: {armor: infantry, weapon: mg, moves: heavy-weapon, symbol: mortar, aliases: [Light mortar]}
  Command: {armor: infantry, weapon: infantry, symbol: command, role: command, aliases: [Command stand, HQ]}
  Observer: {armor: infantry, symbol: observer, role: observer, aliases: [Forward observer]}
  # Guns, classed by caliber. One that fires mostly high explosive is a class lower.
  37mm AT gun: {armor: gun, weapon: C, symbol: gun, aliases: [Pak 36]}
  45mm AT gun: {armor: gun, weapon: C, symbol: gun}
  Pak 38: {armor: gun, weapon: C, symbol: gun, aliases: [50mm AT gun]}
  57mm AT gun: {armor: gun, weapon: B, symbol: gun, aliases: [6-pounder, ZiS-2]}
  Pak 40: {armor: gun, weapon: B, symbol: gun, aliases: [75mm AT gun]}
  ZiS-3: {armor: gun, weapon: B, symbol: gun, aliases: [76mm AT gun]}
  17-pounder: {armor: gun, weapon: A, symbol: gun}
  Pak 43: {armor: gun, weapon: A, symbol: gun, aliases: [88mm AT gun]}
  75mm infantry gun: {armor: gun, weapon: C, symbol: gun, aliases: [Infantry gun]}
  Light AA: {armor: gun, weapon: D, symbol: anti-aircraft, anti-aircraft: light}
  Medium AA: {armor: gun, weapon: C, symbol: anti-aircraft, anti-aircraft: medium}
  Heavy AA: {armor: gun, weapon: A, symbol: anti-aircraft, anti-aircraft: heavy, aliases: [Flak 88]}
  # Soft vehicles
  Truck: {armor: 0, symbol: truck, transport: true}
  # The modern period. The print lists no vehicles, so these ratings are our own.
  M1 Abrams: {armor: IV, weapon: A, moves: fast-tracked, symbol: modern-tank, tank: true, fire-control: true, second-save: true, nations: [NATO], aliases: [M1, Abrams]}
  Leopard 2: {armor: IV, weapon: A, moves: fast-tracked, symbol: modern-tank, tank: true, fire-control: true, second-save: true, nations: [NATO]}
  M60A3: {armor: III, weapon: A, symbol: modern-tank, tank: true, fire-control: true, nations: [NATO], aliases: [M60]}
  M2 Bradley: {armor: II, weapon: D, anti-tank: atgm-new, symbol: personnel-carrier, transport: true, nations: [NATO], aliases: [Bradley]}
  M113: {armor: I, weapon: mg, symbol: personnel-carrier, transport: true, nations: [NATO]}
  M901: {armor: I, weapon: mg, anti-tank: atgm-new, symbol: missile-carrier, nations: [NATO]}
  M163 Vulcan: {armor: I, weapon: D, symbol: anti-aircraft-vehicle, anti-aircraft: light, fire-control: true, nations: [NATO], aliases: [Vulcan]}
  Chaparral: {armor: 0, weapon: sam, moves: tracked, melee: 0, symbol: anti-aircraft-vehicle, anti-aircraft: heavy, nations: [NATO]}
  AH-1 Cobra: {armor: helicopter, weapon: D, anti-tank: atgm-new, symbol: helicopter, nations: [NATO], aliases: [Cobra]}
  TOW team: {armor: infantry, weapon: infantry, anti-tank: atgm-new, moves: heavy-weapon, symbol: missile, nations: [NATO], aliases: [TOW]}
  T-80: {armor: IV, weapon: A, moves: fast-tracked, symbol: modern-tank, tank: true, fire-control: true, second-save: true, nations: [Warsaw Pact]}
  T-72: {armor: IV, weapon: A, symbol: modern-tank, tank: true, nations: [Warsaw Pact]}
  T-55: {armor: III, weapon: A, symbol: modern-tank, tank: true, nations: [Warsaw Pact]}
  BMP-1: {armor: I, weapon: C, anti-tank: atgm-old, symbol: personnel-carrier, transport: true, nations: [Warsaw Pact], aliases: [BMP]}
  BTR-70: {armor: I, weapon: mg, moves: wheeled, symbol: armored-car, transport: true, nations: [Warsaw Pact], aliases: [BTR]}
  BRDM-2: {armor: I, weapon: mg, moves: wheeled, symbol: armored-car, nations: [Warsaw Pact], aliases: [BRDM]}
  ZSU-23-4: {armor: I, weapon: D, symbol: anti-aircraft-vehicle, anti-aircraft: light, fire-control: true, nations: [Warsaw Pact], aliases: [Shilka]}
  SA-8: {armor: 0, weapon: sam, melee: 0, symbol: anti-aircraft-vehicle, anti-aircraft: heavy, nations: [Warsaw Pact]}
  Mi-24 Hind: {armor: helicopter, weapon: D, anti-tank: atgm-old, symbol: helicopter, nations: [Warsaw Pact], aliases: [Hind, Mi-24]}
  Sagger team: {armor: infantry, weapon: infantry, anti-tank: atgm-old, moves: heavy-weapon, symbol: missile, nations: [Warsaw Pact], aliases: [Sagger]}
  SAM team: {armor: infantry, weapon: sam, symbol: missile, anti-aircraft: medium, aliases: [Stinger, SA-7]}

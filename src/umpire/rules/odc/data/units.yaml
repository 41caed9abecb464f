# A unit's `armor` is I to IV, 0 for a soft vehicle, `gun`, or `infantry` for a foot stand.
# A scenario adds units, or changes a rating, under `rules: {units: ...}`.

units:
  # Germany
  Pz IIIJ: {armor: II, weapon: C, symbol: tank, nations: [Germany], aliases: [Panzer III, Pz III]}
  Pz IVH: {armor: III, weapon: B, symbol: tank, nations: [Germany], aliases: [Panzer IV, Pz IV]}
  Panther: {armor: IV, weapon: B, symbol: heavy-tank, nations: [Germany]}
  Tiger I: {armor: IV, weapon: A, symbol: heavy-tank, nations: [Germany], aliases: [Tiger]}
  Tiger II: {armor: IV, weapon: A, symbol: heavy-tank, nations: [Germany], aliases: [King Tiger]}
  StuG IIIG: {armor: II, weapon: B, symbol: assault-gun, nations: [Germany], aliases: [StuG, StuG III]}
  Marder III: {armor: II, weapon: B, symbol: tank-destroyer, nations: [Germany], open-top: true, aliases: [Marder]}
  Hetzer: {armor: II, weapon: B, symbol: assault-gun, nations: [Germany]}
  SdKfz 251/1: {armor: I, weapon: mg, symbol: halftrack, nations: [Germany], open-top: true, transport: true, aliases: [SdKfz 251]}
  SdKfz 251/10: {armor: I, weapon: C, symbol: halftrack, nations: [Germany], open-top: true, transport: true}
  SdKfz 251/22: {armor: I, weapon: B, symbol: halftrack, nations: [Germany], open-top: true, transport: true}
  SdKfz 221: {armor: I, weapon: mg, symbol: armored-car, nations: [Germany], moves: wheeled, open-top: true}
  SdKfz 234: {armor: II, weapon: C, symbol: armored-car, nations: [Germany], moves: wheeled}
  # Britain
  Cromwell: {armor: III, weapon: B, symbol: tank, nations: [Britain]}
  Sherman: {armor: III, weapon: B, symbol: tank, nations: [Britain, United States]}
  Firefly: {armor: III, weapon: A, symbol: tank, nations: [Britain]}
  Comet: {armor: III, weapon: A, symbol: tank, nations: [Britain]}
  Churchill: {armor: IV, weapon: B, symbol: heavy-tank, nations: [Britain]}
  Archer: {armor: II, weapon: A, symbol: tank-destroyer, nations: [Britain], open-top: true}
  M3 halftrack: {armor: I, weapon: mg, symbol: halftrack, nations: [Britain, United States], open-top: true, transport: true, aliases: [Halftrack]}
  Daimler AC: {armor: I, weapon: C, symbol: armored-car, nations: [Britain], moves: wheeled, aliases: [Daimler]}
  Humber: {armor: I, weapon: mg, symbol: armored-car, nations: [Britain], moves: wheeled}
  # United States
  M3/M5: {armor: II, weapon: C, symbol: light-tank, nations: [United States], aliases: [Stuart, M5]}
  M26: {armor: IV, weapon: A, symbol: heavy-tank, nations: [United States], aliases: [Pershing]}
  M10: {armor: III, weapon: B, symbol: tank-destroyer, nations: [United States], open-top: true}
  M36: {armor: III, weapon: A, symbol: tank-destroyer, nations: [United States], open-top: true}
  M8: {armor: I, weapon: C, symbol: armored-car, nations: [United States], moves: wheeled, open-top: true}
  M20: {armor: I, weapon: mg, symbol: armored-car, nations: [United States], moves: wheeled, open-top: true}
  # Russia
  T-34: {armor: III, weapon: B, symbol: tank, nations: [Russia], aliases: [T-34/76]}
  T-34/85: {armor: III, weapon: A, symbol: tank, nations: [Russia]}
  T-60: {armor: II, weapon: D, symbol: light-tank, nations: [Russia]}
  T-70: {armor: II, weapon: C, symbol: light-tank, nations: [Russia]}
  IS-2: {armor: IV, weapon: A, symbol: heavy-tank, nations: [Russia]}
  SU-85: {armor: III, weapon: A, symbol: assault-gun, nations: [Russia]}
  BA-64: {armor: I, weapon: mg, symbol: armored-car, nations: [Russia], moves: wheeled, open-top: true}
  SU-122: {armor: III, weapon: B, symbol: assault-gun, nations: [Russia]}
  # Foot stands
  Infantry: {armor: infantry, weapon: infantry, symbol: infantry, aliases: [Rifles]}
  Engineers: {armor: infantry, weapon: infantry, symbol: engineers, melee: 2, aliases: [Engineer, Combat engineers]}
  Machine gun: {armor: infantry, weapon: mg, symbol: machine-gun, aliases: [MG, Weapon]}
  Mortar: {armor: infantry, weapon: mg, symbol: mortar, aliases: [Light mortar]}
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

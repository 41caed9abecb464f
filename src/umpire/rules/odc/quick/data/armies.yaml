# What each nation fields, and what it calls things. A unit listed twice is twice as likely.
# `years` limits a unit to the years from the first to the last.

years:
  Pz IIIJ: [1942, 1943]
  Tiger II: [1944, 1945]
  Hetzer: [1944, 1945]
  SdKfz 221: [1942, 1944]
  SdKfz 234: [1944, 1945]
  SdKfz 251/22: [1945, 1945]
  Pak 38: [1942, 1943]
  Pak 43: [1944, 1945]
  Comet: [1945, 1945]
  Archer: [1945, 1945]
  M26: [1945, 1945]
  M36: [1945, 1945]
  T-34: [1942, 1944]
  T-34/85: [1944, 1945]
  T-70: [1942, 1943]
  T-60: [1942, 1943]
  IS-2: [1944, 1945]
  SU-85: [1944, 1945]
  SU-122: [1943, 1944]

armies:
  Germany:
    side: Germans
    adjective: German
    tanks: {name: Panzer company, types: [Pz IVH, Pz IVH, Pz IVH, Panther, Panther, Pz IIIJ]}
    reserves:
      - {name: Assault guns, types: [StuG IIIG]}
      - {name: Panzerjäger platoon, types: [Marder III, Hetzer, SdKfz 251/22]}
      - {name: Heavy tank platoon, types: [Tiger I, Tiger II]}
    scouts: {name: Reconnaissance troop, types: [SdKfz 234, SdKfz 221, SdKfz 251/10]}
    riders: {name: Panzergrenadiers, types: [SdKfz 251/1, SdKfz 251/1, Truck]}
    foot: {name: Grenadier company, types: [Machine gun, Mortar]}
    guns: {name: Pak platoon, types: [Pak 40, Pak 40, Pak 38, Pak 43]}
    anti-aircraft: [Light AA, Medium AA]
    anti-tank: at-a
    batteries:
      - {name: 105mm howitzers, weight: medium}
      - {name: 150mm howitzers, weight: heavy}
      - {name: 75mm infantry guns, weight: light}
    aircraft: Fw 190s

  Russia:
    side: Soviets
    adjective: Soviet
    tanks: {name: Tank company, types: [T-34, T-34, T-34/85, T-34/85]}
    reserves:
      - {name: Assault gun battery, types: [SU-85, SU-122]}
      - {name: Guards heavy tanks, types: [IS-2]}
      - {name: Light tank platoon, types: [T-70]}
    scouts: {name: Reconnaissance platoon, types: [BA-64, BA-64, T-60]}
    riders: {name: Motor rifles, types: [Truck]}
    foot: {name: Rifle company, types: [Machine gun, Mortar]}
    guns: {name: Anti-tank battery, types: [ZiS-3, ZiS-3, 45mm AT gun]}
    anti-aircraft: [Light AA]
    batteries:
      - {name: 76mm guns, weight: light}
      - {name: 122mm howitzers, weight: heavy}
      - {name: 82mm mortars, weight: medium}
    aircraft: Shturmoviks

  Britain:
    side: British
    adjective: British
    tanks: {name: A Squadron, types: [Sherman, Sherman, Cromwell, Comet]}
    stiffening: {Sherman: Firefly, Cromwell: Firefly}
    reserves:
      - {name: Infantry tank troop, types: [Churchill]}
      - {name: Self-propelled troop, types: [Archer, M10]}
    scouts: {name: Recce troop, types: [Daimler AC, Daimler AC, Humber]}
    riders: {name: Motor platoon, types: [M3 halftrack, M3 halftrack, Truck]}
    foot: {name: B Company, types: [Machine gun, Mortar]}
    guns: {name: Anti-tank troop, types: [6-pounder, 17-pounder]}
    anti-aircraft: [Medium AA]
    anti-tank: at-a
    batteries:
      - {name: 25-pounders, weight: medium}
      - {name: 5.5-inch guns, weight: heavy}
      - {name: 3-inch mortars, weight: light}
    aircraft: Typhoons

  United States:
    side: Americans
    adjective: American
    tanks: {name: Tank company, types: [Sherman]}
    reserves:
      - {name: Tank destroyer platoon, types: [M10, M36]}
      - {name: Light tank platoon, types: [M3/M5]}
      - {name: Heavy tank platoon, types: [M26]}
    scouts: {name: Cavalry section, types: [M8, M8, M20]}
    riders: {name: Armored infantry, types: [M3 halftrack]}
    foot: {name: Baker Company, types: [Machine gun, Mortar]}
    guns: {name: Anti-tank platoon, types: [57mm AT gun]}
    anti-aircraft: [Light AA, Medium AA]
    anti-tank: at-b
    batteries:
      - {name: 105mm howitzers, weight: medium}
      - {name: 155mm howitzers, weight: heavy}
      - {name: 75mm howitzers, weight: light}
    aircraft: Thunderbolts

  NATO:
    period: modern
    side: NATO
    adjective: NATO
    tanks: {name: Tank team, types: [M1 Abrams, M60A3, M60A3, Leopard 2]}
    reserves:
      - {name: Air cavalry, types: [AH-1 Cobra]}
      - {name: Reserve platoon, types: [M60A3]}
    scouts: {name: Scout section, types: [M113, M2 Bradley]}
    riders: {name: Mechanized platoon, types: [M2 Bradley, M113]}
    foot: {name: Rifle platoon, types: [TOW team, Machine gun]}
    guns: {name: Anti-armor platoon, types: [M901]}
    anti-aircraft: [M163 Vulcan, M163 Vulcan, SAM team, Chaparral]
    anti-tank: at-b
    batteries:
      - {name: 155mm howitzers, weight: heavy}
      - {name: 81mm mortars, weight: medium}
    aircraft: A-10s

  Warsaw Pact:
    period: modern
    side: Soviets
    adjective: Soviet
    tanks: {name: Tank company, types: [T-72, T-72, T-80, T-55]}
    reserves:
      - {name: Gunships, types: [Mi-24 Hind]}
      - {name: Second echelon, types: [T-55, T-72]}
    scouts: {name: Reconnaissance patrol, types: [BRDM-2]}
    riders: {name: Motor rifle company, types: [BMP-1, BMP-1, BTR-70]}
    foot: {name: Rifle platoon, types: [Machine gun, Mortar]}
    guns: {name: Anti-tank platoon, types: [Sagger team]}
    anti-aircraft: [ZSU-23-4, ZSU-23-4, SAM team, SA-8]
    anti-tank: at-b
    batteries:
      - {name: 122mm howitzers, weight: heavy}
      - {name: 82mm mortars, weight: medium}
    aircraft: Su-25s

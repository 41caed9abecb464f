# A DR is two d6 and a dr one. Every number here can be changed by house rules.

night: {sight: 3, blaze: 1, lit: 16, gunflash: 9, hindrance: 1, recovery: 1}

cover: {woods: 1, wooden: 2, stone: 3}

# Each result runs up to its number, or from it.
heat-of-battle:
  hero-up-to: 6
  hardening-from: 5
  berserk-from: 9
  surrender-from: 12
  minors-surrender-from: 10
  elite: -1
  broken: 1
  inexperienced: 1
  nations:
    {american: 0, british: -1, finnish: -1, french: 1, german: 0, italian: 3, japanese: 4, russian: 2, partisan: 1,
     allied-minor: 2, axis-minor: 3}

leader-creation:
  leaders: [8-1, 8-0, 8-0, 7-0, 7-0, 6+1, none] # a final dr of 1 or less, to 7 or more
  high-morale: -1
  high-from: 8
  low-morale: 1
  low-up-to: 6
  against-armor: -1
  broken: 1
  nations:
    {american: -1, british: -1, finnish: 0, french: 0, german: -1, italian: 1, japanese: 0, russian: 1, partisan: 0,
     allied-minor: 0, axis-minor: 0}

danzig: {czech-heat: 2, german-heat: 1, czech-air: 3, german-air: 4}

ambush: {margin: 3, stealthy: -1, concealed: -2, lax: 1, cx: 1, broken: 1, pinned: 1}

recovery: {up-to: 5, cx: 1}

sniper: {up-to: 2}

casualties: {squad: 2, crew: 2, half-squad: 1, leader: 1, gun: 2}

# A kind of round with no number never runs out.
mortar:
  standard: {smoke: 7}
  variant: {he: 7, smoke: 9}
  elite: 1

primosole: {full: 2, depleted: 1, cost: 6, most-a-date: 1, most-a-campaign: 2}

raid:
  results: [rubble-and-flame, rubble, flame, no-effect, no-effect, attackers-break] # 1 or less, to 6 or more
  cx: 1

activation:
  first: [nothing, 1-2-6, 1-3-7, 2-3-7, 2-3-8] # on a 6, roll on the second
  second: [3-3-6, 3-4-7, 4-4-7, 2-2-8 MMG, 2-2-8 HMG leader, nothing]

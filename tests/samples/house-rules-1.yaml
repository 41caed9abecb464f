# House rules format 1, using every key. It must open unchanged in every later release.
format: 1
ruleset: odc
title: Tuesday club
notes: |
  Heavy armor is tougher, and trucks are slower.
  We field Hungarians: Turán and Zrínyi.
options:
  mg-targets: light
  friendly-fire: on
rules:
  saves:
    needs: {IV: 6}
  movement:
    rates:
      wheeled: {clear: 7.5}
  direct-fire:
    weapons:
      D: [[6, 9], [8, 10]]
units:
  Panther: {weapon: A}
  Turan: {armor: II, weapon: C}
  Zrínyi:
    armor: II
    weapon: B
    open-top: true
    symbol: assault-gun
    aliases: [43M]

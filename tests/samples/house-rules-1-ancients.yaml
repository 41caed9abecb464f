# House rules format 1 for the ancients rules. It must open unchanged in every later release.
format: 1
ruleset: ancients
title: Thursday club
notes: Generals are surer, and woods are slower.
options:
  break-point: off
rules:
  command:
    needs: {general: 4}
  movement:
    rates:
      foot: {woods: 0.25}
  melee: {flank: 2}
units:
  Archers: {range: 15}
  Cataphracts: {moves: mounted, move: 7.5, fight: 3, charge: 2, armored: true, symbol: heavy-cavalry, aliases: [Clibanarii]}

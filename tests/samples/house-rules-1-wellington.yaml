format: 1
ruleset: wellington
title: From our box
options: {misprints: mend, british-cavalry: off}
rules:
  ranges: {guns-maximum: 16}
  movement: {gaits: {line: {points: 2}}}
  fire-table: {hard: {1C: 0 0 0 0 0 0 0 0 0.5 0.5}}
  shock-table: {50%: {1: "R/* R/D1 DR/* DR/* DR/* DR/* DR/* B2/* B2/* */B2"}}
  units:
    Marines: {strength: 4, morale: 9, fires: 7, ranks: 2, light: true, aliases: [Sailors]}

ruleset: duel
title: A bout
turns: 6
rules:
  lunge: {guarded: 5}
sides: [{name: Left}, {name: Right}]
victory: {kill-points: 1}

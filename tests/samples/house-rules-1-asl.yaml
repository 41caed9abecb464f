format: 1
ruleset: asl
title: Darker nights
options: {mortar: variant, lit-units: concealed}
night: {sight: 2, hindrance: 2}
mortar:
  variant: {he: 8}
fire-table:
  columns:
    3: [2KIA, 1KIA, K/1, 2MC, 1MC, 1MC, NMC, none, none, none, none, none, none, none, none, none]

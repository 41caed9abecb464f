# Each column of firepower, from a final DR of 0 or less to one of 15 or more.

fire-table:
  columns:
    1: [1KIA, K/1, 1MC, 1MC, NMC, PTC, none, none, none, none, none, none, none, none, none, none]
    2: [2KIA, 1KIA, K/1, 1MC, 1MC, NMC, PTC, none, none, none, none, none, none, none, none, none]
    4: [2KIA, 1KIA, K/2, 2MC, 1MC, 1MC, NMC, PTC, none, none, none, none, none, none, none, none]
    6: [3KIA, 2KIA, 1KIA, K/2, 2MC, 1MC, 1MC, NMC, PTC, none, none, none, none, none, none, none]
    8: [3KIA, 2KIA, 1KIA, K/2, 2MC, 2MC, 1MC, 1MC, NMC, PTC, none, none, none, none, none, none]
    12: [3KIA, 2KIA, 1KIA, K/3, 3MC, 2MC, 2MC, 1MC, 1MC, NMC, PTC, none, none, none, none, none]
    16: [4KIA, 3KIA, 2KIA, 1KIA, K/3, 3MC, 2MC, 2MC, 1MC, 1MC, NMC, PTC, none, none, none, none]
    20: [4KIA, 3KIA, 2KIA, 1KIA, K/4, 4MC, 3MC, 2MC, 2MC, 1MC, 1MC, NMC, PTC, none, none, none]
    24: [5KIA, 4KIA, 3KIA, 2KIA, 1KIA, K/4, 4MC, 3MC, 2MC, 2MC, 1MC, 1MC, NMC, PTC, none, none]
    30: [6KIA, 5KIA, 4KIA, 3KIA, 2KIA, 1KIA, K/4, 4MC, 3MC, 2MC, 2MC, 1MC, 1MC, NMC, PTC, none]
    36: [7KIA, 6KIA, 5KIA, 4KIA, 3KIA, 2KIA, 1KIA, K/4, 4MC, 3MC, 2MC, 2MC, 1MC, 1MC, NMC, PTC]

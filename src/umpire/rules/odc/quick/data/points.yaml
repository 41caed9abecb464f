# Written by `python -m benchmarks.points`, from 2,640 games of the standard bot against itself on 264 maps.
# A price is the product of the factors of a unit's traits. See docs/quick-battles.md.

ww2:
  air attack: 30.5
  anti-aircraft: 0.977
  anti-tank at-a: 1.085
  anti-tank at-b: 1.219
  anti-tank atgm-new: 1.927
  anti-tank atgm-old: 1.628
  armor 0: 10.5
  armor I: 44.0
  armor II: 68.1
  armor III: 77.5
  armor IV: 80.9
  armor gun: 33.6
  armor helicopter: 140.5
  armor infantry: 23.5
  elite: 1.411
  extra melee die: 1.201
  fire-control: 1.088
  green: 0.596
  heavy battery: 248.8
  light battery: 86.2
  medium battery: 174.0
  second-save: 1.176
  tank: 0.960
  transport: 0.973
  weapon A: 1.642
  weapon B: 1.345
  weapon C: 1.181
  weapon D: 1.035
  weapon mg: 1.114
  weapon sam: 1.036
  aircraft when attacking: 1.035
  aircraft when defending: 1.045
  aircraft when delaying: 1.053
  aircraft when meeting: 1.003
  artillery when attacking: 1.182
  artillery when defending: 0.953
  artillery when delaying: 0.982
  artillery when meeting: 1.049
  carried when attacking: 0.899
  carried when meeting: 1.031
  foot when attacking: 0.801
  foot when defending: 1.106
  foot when delaying: 1.134
  foot when meeting: 0.950
  guns when defending: 0.970
  guns when delaying: 0.882
  guns when meeting: 0.990
  late when defending: 0.616
  late when delaying: 0.835
  late when meeting: 0.786
  vehicles when attacking: 0.910
  vehicles when defending: 1.030
  vehicles when delaying: 0.986
  vehicles when meeting: 1.010
  attack: 0.612
  breakthrough: 0.695
  meeting: 1.015
  river: 0.592
  hill objective in attack: 1.016
  hill objective in meeting: 1.003
  hill objective in river: 1.011
  large attack: 1.018
  large breakthrough: 0.993
  large meeting: 0.995
  large river: 1.017
  medium attack: 0.986
  medium breakthrough: 0.997
  medium meeting: 1.012
  medium river: 0.998
  small attack: 0.995
  small breakthrough: 1.009
  small meeting: 0.994
  small river: 0.984

modern:
  air attack: 27.9
  anti-aircraft: 0.981
  anti-tank at-a: 1.075
  anti-tank at-b: 1.198
  anti-tank atgm-new: 1.886
  anti-tank atgm-old: 1.588
  armor 0: 9.8
  armor I: 39.8
  armor II: 62.1
  armor III: 71.2
  armor IV: 75.6
  armor gun: 32.6
  armor helicopter: 134.3
  armor infantry: 19.5
  elite: 1.267
  extra melee die: 1.196
  fire-control: 1.071
  green: 0.716
  heavy battery: 237.5
  light battery: 81.8
  medium battery: 174.7
  second-save: 1.180
  tank: 1.057
  transport: 0.949
  weapon A: 1.632
  weapon B: 1.328
  weapon C: 1.147
  weapon D: 1.036
  weapon mg: 1.120
  weapon sam: 1.042
  aircraft when attacking: 1.015
  aircraft when defending: 1.049
  aircraft when delaying: 1.057
  aircraft when meeting: 1.003
  artillery when attacking: 1.202
  artillery when defending: 0.979
  artillery when delaying: 1.000
  artillery when meeting: 1.051
  carried when attacking: 0.905
  carried when meeting: 1.035
  foot when attacking: 0.817
  foot when defending: 1.062
  foot when delaying: 1.068
  foot when meeting: 0.964
  guns when defending: 0.974
  guns when delaying: 0.897
  guns when meeting: 0.991
  late when defending: 0.622
  late when delaying: 0.816
  late when meeting: 0.788
  vehicles when attacking: 0.951
  vehicles when defending: 1.006
  vehicles when delaying: 0.974
  vehicles when meeting: 0.992
  attack: 0.773
  breakthrough: 0.799
  meeting: 1.001
  river: 0.801
  hill objective in attack: 1.013
  hill objective in meeting: 0.995
  hill objective in river: 1.007
  large attack: 1.018
  large breakthrough: 0.993
  large meeting: 0.996
  large river: 1.019
  medium attack: 0.984
  medium breakthrough: 0.997
  medium meeting: 1.011
  medium river: 0.996
  small attack: 0.998
  small breakthrough: 1.011
  small meeting: 0.993
  small river: 0.984

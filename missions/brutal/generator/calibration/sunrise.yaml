# Written by bench/calibrate.py from 432 runs.
fingerprint: effeaeea1224f009
weights:
  bias: 0.751
  difficulty deadly: 0.183
  difficulty easy: -0.166
  difficulty standard: 0.001
  hard: -1.122
  length long: -0.190
  length short: -0.108
  length standard: 0.310
  motive martyrs: 0.099
  motive witnesses: -0.095
  opposition greys: -0.089
  opposition hive: -0.121
  opposition horde: 0.002
  opposition machines: 0.212
  twist awake: -0.008
  twist recalled: 0.011
  villain armourer: -0.024
  villain padre: 0.028

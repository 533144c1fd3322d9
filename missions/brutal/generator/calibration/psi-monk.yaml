# Written by bench/calibrate.py from 432 runs.
fingerprint: a306dccbc02e5330
weights:
  bias: 1.519
  difficulty deadly: 0.314
  difficulty easy: -0.071
  difficulty standard: -0.206
  hard: -1.796
  length long: 0.228
  length short: 0.002
  length standard: -0.205
  motive seed: 0.036
  motive souls: -0.028
  opposition greys: -0.038
  opposition hive: -0.042
  opposition horde: 0.088
  twist borrowed: -0.033
  twist kindvoice: 0.041
  villain master: -0.020
  villain truffler: 0.027

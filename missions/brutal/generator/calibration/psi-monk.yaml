# Written by bench/calibrate.py from 216 runs.
fingerprint: a306dccbc02e5330
weights:
  bias: 1.055
  difficulty deadly: -0.291
  difficulty easy: 0.374
  difficulty standard: -0.056
  hard: -0.881
  length long: 0.094
  length short: -0.116
  length standard: 0.040
  motive seed: -0.008
  motive souls: 0.014
  opposition greys: -0.072
  opposition hive: 0.159
  opposition horde: -0.082
  twist borrowed: -0.039
  twist kindvoice: 0.044
  villain master: 0.076
  villain truffler: -0.070

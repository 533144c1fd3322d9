# Written by bench/calibrate.py from 216 runs.
fingerprint: c7cb2510d7968b60
weights:
  bias: 1.096
  difficulty deadly: -0.103
  difficulty easy: 0.184
  difficulty standard: -0.053
  hard: -0.972
  length long: -0.083
  length short: 0.068
  length standard: 0.033
  motive cure: -0.001
  motive recall: 0.007
  opposition greys: 0.102
  opposition hive: -0.071
  opposition horde: -0.078
  opposition machines: 0.053
  twist eighth: 0.104
  twist vitamins: -0.098
  villain adjuster: -0.048
  villain gleaner: 0.098
  villain lieutenant: -0.044

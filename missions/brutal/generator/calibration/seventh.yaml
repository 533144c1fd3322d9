# Written by bench/calibrate.py from 432 runs.
fingerprint: c7cb2510d7968b60
weights:
  bias: 1.296
  difficulty deadly: 0.287
  difficulty easy: -0.123
  difficulty standard: -0.132
  hard: -1.339
  length long: 0.024
  length short: -0.041
  length standard: 0.039
  motive cure: -0.098
  motive recall: 0.105
  opposition greys: 0.078
  opposition hive: -0.032
  opposition horde: 0.169
  opposition machines: -0.209
  twist eighth: 0.158
  twist vitamins: -0.151
  villain adjuster: 0.061
  villain gleaner: 0.054
  villain lieutenant: -0.108

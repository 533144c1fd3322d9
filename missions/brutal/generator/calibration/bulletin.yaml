# Written by bench/calibrate.py from 432 runs.
fingerprint: dc4f1a6e474b387a
weights:
  bias: 0.939
  difficulty deadly: 0.184
  difficulty easy: 0.033
  difficulty standard: -0.194
  hard: -1.522
  length long: 0.017
  length short: 0.199
  length standard: -0.200
  motive charter: -0.033
  motive ransom: 0.038
  opposition greys: -0.132
  opposition hive: 0.107
  opposition horde: -0.014
  opposition machines: 0.045
  twist envoy: 0.097
  twist firstship: -0.092
  villain agent: -0.087
  villain sunny: 0.092

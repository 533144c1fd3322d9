# Written by bench/calibrate.py from 432 runs.
fingerprint: f338777b599fe9ff
weights:
  bias: 1.164
  difficulty deadly: 0.100
  difficulty easy: -0.055
  difficulty standard: -0.016
  hard: -1.288
  length long: 0.220
  length short: -0.023
  length standard: -0.178
  motive clearance: -0.020
  motive shepherd: 0.026
  opposition greys: -0.144
  opposition hive: 0.079
  opposition horde: -0.159
  opposition machines: 0.231
  twist larder: -0.118
  twist show-of-hands: 0.124
  villain cook: -0.012
  villain first-out: -0.051
  villain lucky: 0.069

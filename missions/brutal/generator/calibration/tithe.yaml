# Written by bench/calibrate.py from 216 runs.
fingerprint: f338777b599fe9ff
weights:
  bias: 1.139
  difficulty deadly: -0.189
  difficulty easy: 0.143
  difficulty standard: 0.074
  hard: -0.905
  length long: 0.330
  length short: -0.302
  length standard: -0.009
  motive clearance: 0.003
  motive shepherd: 0.003
  opposition greys: 0.159
  opposition hive: 0.019
  opposition horde: -0.113
  opposition machines: -0.059
  twist larder: -0.070
  twist show-of-hands: 0.076
  villain cook: 0.085
  villain first-out: -0.054
  villain lucky: -0.026

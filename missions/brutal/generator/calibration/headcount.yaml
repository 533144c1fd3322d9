# Written by bench/calibrate.py from 432 runs.
fingerprint: 49422befbb85cc32
weights:
  bias: 1.417
  difficulty deadly: 0.026
  difficulty easy: 0.042
  difficulty standard: -0.033
  hard: -0.967
  length long: 0.024
  length short: -0.225
  length standard: 0.225
  motive latchkey: -0.191
  motive runaway: 0.199
  opposition greys: 0.002
  opposition machines: 0.005
  twist original: 0.004
  twist two-machines: 0.003
  villain orderly: -0.031
  villain sapper: -0.103
  villain signaller: 0.141

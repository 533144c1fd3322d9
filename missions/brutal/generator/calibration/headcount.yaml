# Written by bench/calibrate.py from 216 runs.
fingerprint: 49422befbb85cc32
weights:
  bias: 1.141
  difficulty deadly: -0.017
  difficulty easy: 0.092
  difficulty standard: -0.047
  hard: -0.792
  length long: -0.153
  length short: 0.194
  length standard: -0.022
  motive latchkey: -0.042
  motive runaway: 0.048
  opposition greys: -0.060
  opposition machines: 0.065
  twist original: -0.210
  twist two-machines: 0.216
  villain orderly: 0.004
  villain sapper: -0.067
  villain signaller: 0.068

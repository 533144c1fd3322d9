# Written by bench/calibrate.py from 288 runs.
fingerprint: 976ea0639e1d27a3
weights:
  bias: -0.211
  difficulty deadly: 0.155
  difficulty easy: 0.011
  difficulty standard: -0.172
  hard: -0.469
  length long: 0.365
  length short: -0.365
  length standard: -0.003
  motive record: -0.044
  motive rent: 0.043
  opposition droids: 0.154
  opposition gangsters: -0.098
  opposition rebels: -0.058
  twist birthday: 0.032
  twist struck-off: -0.033
  villain chief: -0.069
  villain sparks: 0.068

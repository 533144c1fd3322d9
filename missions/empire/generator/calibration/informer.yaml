# Written by bench/calibrate.py from 288 runs.
fingerprint: c9aa8d43593ffd73
weights:
  bias: 0.229
  difficulty deadly: 0.089
  difficulty easy: 0.090
  difficulty standard: -0.174
  hard: -0.370
  length long: -0.014
  length short: 0.145
  length standard: -0.127
  motive fame: 0.058
  motive kindness: -0.057
  opposition droids: 0.041
  opposition gangsters: -0.030
  opposition rebels: -0.010
  twist admirers: 0.135
  twist infiltrator: -0.134
  villain armour: 0.040
  villain orderly: 0.093
  villain padre: -0.132

# Written by bench/calibrate.py from 288 runs.
fingerprint: d511936d1b9b511d
weights:
  bias: -0.490
  difficulty deadly: 0.495
  difficulty easy: -0.430
  difficulty standard: -0.077
  hard: -0.498
  length long: -0.160
  length short: 0.187
  length standard: -0.035
  motive fame: -0.108
  motive kindness: 0.105
  opposition droids: 0.251
  opposition gangsters: -0.323
  opposition rebels: 0.069
  twist admirers: -0.170
  twist infiltrator: 0.168
  villain armour: 0.141
  villain orderly: -0.172
  villain padre: 0.029

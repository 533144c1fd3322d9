# Written by bench/calibrate.py from 288 runs.
fingerprint: 5024e2c19bdf82f3
weights:
  bias: 0.086
  difficulty deadly: -0.320
  difficulty easy: 0.521
  difficulty standard: -0.199
  hard: -0.410
  length long: 0.371
  length short: 0.020
  length standard: -0.389
  motive bare-larder: 0.198
  motive dish-of-the-day: -0.197
  opposition droids: 0.209
  opposition gangsters: -0.332
  opposition rebels: 0.001
  opposition rivals: 0.122
  twist new-species: 0.061
  twist tea-trolley: -0.060
  villain chef: -0.198
  villain dietician: 0.191
  villain dispenser: 0.008

# Written by bench/calibrate.py from 288 runs.
fingerprint: 6fc3285f2851b47e
weights:
  bias: -0.011
  difficulty deadly: -0.257
  difficulty easy: 0.327
  difficulty standard: -0.070
  hard: -0.269
  length long: 0.668
  length short: -0.594
  length standard: -0.074
  motive bare-larder: 0.036
  motive dish-of-the-day: -0.036
  opposition droids: 0.028
  opposition gangsters: -0.225
  opposition rebels: 0.198
  opposition rivals: -0.002
  twist new-species: 0.022
  twist tea-trolley: -0.022
  villain chef: -0.131
  villain dietician: 0.179
  villain dispenser: -0.049

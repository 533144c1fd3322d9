# Written by bench/calibrate.py from 288 runs.
fingerprint: 4bde920dbc2f275e
weights:
  bias: 1.082
  difficulty deadly: 0.084
  difficulty easy: 0.084
  difficulty standard: -0.140
  hard: -0.445
  length long: -0.021
  length short: 0.078
  length standard: -0.039
  motive bare-larder: -0.000
  motive dish-of-the-day: 0.006
  opposition droids: 0.035
  opposition gangsters: 0.082
  opposition rebels: 0.141
  opposition rivals: -0.252
  twist new-species: -0.079
  twist tea-trolley: 0.085
  villain chef: 0.007
  villain dietician: 0.139
  villain dispenser: -0.141

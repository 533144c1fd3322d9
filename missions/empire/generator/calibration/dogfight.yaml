# Written by bench/calibrate.py from 288 runs.
fingerprint: d8e2730bb733e78f
weights:
  bias: 0.466
  difficulty deadly: -0.087
  difficulty easy: 0.235
  difficulty standard: -0.137
  hard: -0.308
  length long: 0.005
  length short: -0.018
  length standard: 0.021
  motive recall: 0.143
  motive wager: -0.140
  opposition droids: -0.071
  opposition gangsters: 0.013
  opposition rebels: 0.061
  twist misprints: 0.038
  twist scripted: -0.035
  villain drone: -0.075
  villain fitter: -0.068
  villain poster: 0.145

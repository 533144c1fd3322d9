# Written by bench/calibrate.py from 288 runs.
fingerprint: f19a8d0895d4cf3b
weights:
  bias: 0.452
  difficulty deadly: -0.091
  difficulty easy: -0.057
  difficulty standard: 0.159
  hard: -0.381
  length long: 0.427
  length short: -0.298
  length standard: -0.121
  motive recall: 0.060
  motive wager: -0.057
  opposition droids: 0.053
  opposition gangsters: -0.231
  opposition rebels: 0.180
  twist misprints: -0.200
  twist scripted: 0.203
  villain drone: -0.150
  villain fitter: 0.162
  villain poster: -0.009

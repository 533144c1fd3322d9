# Written by bench/calibrate.py from 288 runs.
fingerprint: 365eb282714e1ba7
weights:
  bias: 0.382
  difficulty deadly: 0.131
  difficulty easy: -0.252
  difficulty standard: 0.131
  hard: -0.425
  length long: 0.466
  length short: -0.484
  length standard: 0.024
  motive love-letter: -0.032
  motive only-asset: 0.033
  opposition droids: -0.042
  opposition gangsters: 0.001
  opposition rebels: 0.179
  opposition rivals: -0.136
  twist page-gone: 0.006
  twist reserved: -0.004
  villain porter: -0.074
  villain scholar: 0.076

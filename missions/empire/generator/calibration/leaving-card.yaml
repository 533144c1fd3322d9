# Written by bench/calibrate.py from 288 runs.
fingerprint: f4c7e32395b32d97
weights:
  bias: -0.713
  difficulty deadly: -0.286
  difficulty easy: 0.506
  difficulty standard: -0.238
  hard: -0.433
  length long: -0.050
  length short: 0.050
  length standard: -0.012
  motive devotion: 0.115
  motive moon: -0.118
  opposition droids: 0.136
  opposition gangsters: -0.230
  opposition rebels: -0.076
  opposition rivals: 0.166
  twist departed: -0.016
  twist small-print: 0.012
  villain flag: 0.128
  villain quack: -0.037
  villain valet: -0.094

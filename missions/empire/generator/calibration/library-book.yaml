# Written by bench/calibrate.py from 288 runs.
fingerprint: 9eb727140bf33f86
weights:
  bias: 0.633
  difficulty deadly: 0.321
  difficulty easy: -0.065
  difficulty standard: -0.241
  hard: -0.485
  length long: 0.265
  length short: 0.091
  length standard: -0.345
  motive love-letter: -0.011
  motive only-asset: 0.014
  opposition droids: -0.307
  opposition gangsters: 0.124
  opposition rebels: 0.312
  opposition rivals: -0.126
  twist page-gone: -0.065
  twist reserved: 0.068
  villain porter: 0.156
  villain scholar: -0.152

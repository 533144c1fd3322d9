# Written by bench/calibrate.py from 288 runs.
fingerprint: c5bb983f96ceec32
weights:
  bias: 0.654
  difficulty deadly: -0.087
  difficulty easy: 0.069
  difficulty standard: 0.034
  hard: -0.395
  length long: 0.228
  length short: -0.373
  length standard: 0.156
  motive love-letter: -0.063
  motive only-asset: 0.066
  opposition droids: 0.129
  opposition gangsters: -0.266
  opposition rebels: 0.142
  opposition rivals: -0.001
  twist page-gone: 0.044
  twist reserved: -0.041
  villain porter: -0.067
  villain scholar: 0.070

# Written by bench/calibrate.py from 288 runs.
fingerprint: 7ac4823c57f03b9e
weights:
  bias: -0.021
  difficulty deadly: -0.647
  difficulty easy: 0.638
  difficulty standard: 0.009
  hard: -0.308
  length long: 0.213
  length short: 0.237
  length standard: -0.451
  motive fraud: 0.142
  motive warmth: -0.142
  opposition droids: 0.343
  opposition gangsters: -0.246
  opposition rebels: -0.196
  opposition rivals: 0.098
  twist for-realism: -0.067
  twist on-the-staff: 0.067
  villain bursar: 0.155
  villain marshal: -0.155

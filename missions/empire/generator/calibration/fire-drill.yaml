# Written by bench/calibrate.py from 288 runs.
fingerprint: c3fe1b0d1e0361dd
weights:
  bias: -0.343
  difficulty deadly: -0.092
  difficulty easy: 0.032
  difficulty standard: 0.052
  hard: -0.549
  length long: 0.335
  length short: -0.269
  length standard: -0.072
  motive fraud: -0.038
  motive warmth: 0.036
  opposition droids: -0.078
  opposition gangsters: 0.149
  opposition rebels: -0.122
  opposition rivals: 0.048
  twist for-realism: -0.036
  twist on-the-staff: 0.034
  villain bursar: 0.111
  villain marshal: -0.113

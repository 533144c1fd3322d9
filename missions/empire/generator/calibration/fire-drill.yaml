# Written by bench/calibrate.py from 288 runs.
fingerprint: a4ca76db6425e753
weights:
  bias: -0.217
  difficulty deadly: 0.002
  difficulty easy: -0.325
  difficulty standard: 0.318
  hard: -0.388
  length long: 0.466
  length short: -0.590
  length standard: 0.120
  motive fraud: -0.110
  motive warmth: 0.109
  opposition droids: -0.072
  opposition gangsters: 0.087
  opposition rebels: 0.115
  opposition rivals: -0.131
  twist for-realism: -0.026
  twist on-the-staff: 0.025
  villain bursar: -0.001
  villain marshal: -0.000

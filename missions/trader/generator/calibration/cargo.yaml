# Written by bench/calibrate.py from 288 runs.
fingerprint: a238b62d97a17e00
weights:
  bias: 0.625
  difficulty deadly: -0.205
  difficulty easy: -0.069
  difficulty standard: 0.290
  hard: -0.721
  length long: 0.053
  length short: -0.042
  length standard: -0.000
  motive mercy: -0.088
  motive shares: 0.091
  opposition bailiffs: 0.017
  opposition combine: 0.153
  opposition navy: -0.127
  opposition pirates: -0.040
  twist doctored: 0.064
  twist moved: -0.060
  villain bestman: 0.200
  villain bride: -0.072
  villain solicitor: -0.125

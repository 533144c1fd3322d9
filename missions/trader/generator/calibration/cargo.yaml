# Written by bench/calibrate.py from 288 runs.
fingerprint: a238b62d97a17e00
weights:
  bias: 0.603
  difficulty deadly: -0.191
  difficulty easy: -0.122
  difficulty standard: 0.329
  hard: -0.725
  length long: 0.206
  length short: -0.194
  length standard: -0.002
  motive mercy: -0.125
  motive shares: 0.128
  opposition bailiffs: 0.058
  opposition combine: 0.026
  opposition navy: 0.030
  opposition pirates: -0.112
  twist doctored: -0.042
  twist moved: 0.045
  villain bestman: 0.061
  villain bride: 0.075
  villain solicitor: -0.133

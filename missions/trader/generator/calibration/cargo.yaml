# Written by bench/calibrate.py from 288 runs.
fingerprint: 4d78486a55b29bf1
weights:
  bias: 0.906
  difficulty deadly: -0.103
  difficulty easy: 0.153
  difficulty standard: -0.028
  hard: -0.706
  length long: 0.734
  length short: -0.856
  length standard: 0.138
  motive mercy: -0.122
  motive shares: 0.126
  opposition bailiffs: -0.180
  opposition combine: 0.057
  opposition navy: 0.053
  opposition pirates: 0.074
  twist doctored: -0.144
  twist moved: 0.149
  villain bestman: -0.049
  villain bride: 0.078
  villain solicitor: -0.024

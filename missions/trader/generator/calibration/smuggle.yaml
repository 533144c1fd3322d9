# Written by bench/calibrate.py from 288 runs.
fingerprint: 70a1da5ad2e9c478
weights:
  bias: 0.819
  difficulty deadly: 0.195
  difficulty easy: 0.005
  difficulty standard: -0.180
  hard: -0.666
  length long: 0.601
  length short: -0.241
  length standard: -0.347
  motive needed: 0.020
  motive prices: -0.016
  opposition bailiffs: -0.021
  opposition combine: -0.185
  opposition navy: 0.210
  twist children: 0.515
  twist fireship: -0.511
  villain chair: 0.075
  villain envoy: -0.071

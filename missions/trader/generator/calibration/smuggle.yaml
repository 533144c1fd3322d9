# Written by bench/calibrate.py from 384 runs.
fingerprint: abea75b16607fad0
weights:
  bias: 0.707
  difficulty deadly: -0.063
  difficulty easy: 0.022
  difficulty standard: 0.058
  hard: -0.536
  length long: 0.407
  length short: -0.188
  length standard: -0.208
  motive needed: 0.201
  motive prices: -0.198
  opposition bailiffs: -0.128
  opposition combine: 0.151
  opposition navy: -0.020
  twist children: 0.219
  twist fireship: -0.216
  villain chair: -0.181
  villain envoy: 0.184

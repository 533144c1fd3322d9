# Written by bench/calibrate.py from 288 runs.
fingerprint: 20d233881bbd9ccb
weights:
  bias: 0.937
  difficulty deadly: -0.188
  difficulty easy: -0.021
  difficulty standard: 0.232
  hard: -0.478
  length long: 0.287
  length short: -0.206
  length standard: -0.065
  motive needed: 0.114
  motive prices: -0.109
  opposition bailiffs: 0.028
  opposition combine: 0.007
  opposition navy: -0.031
  twist children: 0.149
  twist fireship: -0.144
  villain chair: -0.144
  villain envoy: 0.149

# Written by bench/calibrate.py from 288 runs.
fingerprint: bd45283cc473c5e0
weights:
  bias: 0.412
  difficulty deadly: 0.044
  difficulty easy: -0.070
  difficulty standard: 0.036
  hard: -0.862
  length long: 0.292
  length short: 0.039
  length standard: -0.324
  motive born-aboard: -0.248
  motive old-right: 0.250
  opposition bailiffs: 0.103
  opposition combine: 0.015
  opposition navy: -0.067
  opposition pirates: -0.049
  twist bundled: -0.261
  twist local-noon: 0.263
  villain magnate: -0.087
  villain manager: 0.089

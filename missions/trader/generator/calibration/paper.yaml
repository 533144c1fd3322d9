# Written by bench/calibrate.py from 288 runs.
fingerprint: 32412c8f70712477
weights:
  bias: 0.851
  difficulty deadly: -0.051
  difficulty easy: -0.361
  difficulty standard: 0.434
  hard: -0.897
  length long: 0.329
  length short: 0.211
  length standard: -0.525
  motive born-aboard: -0.138
  motive old-right: 0.142
  opposition bailiffs: -0.208
  opposition combine: 0.229
  opposition navy: -0.003
  opposition pirates: -0.013
  twist bundled: -0.067
  twist local-noon: 0.072
  villain magnate: 0.208
  villain manager: -0.204

# Written by bench/calibrate.py from 384 runs.
fingerprint: 255d9025aee8e58d
weights:
  bias: 0.873
  difficulty deadly: -0.233
  difficulty easy: 0.029
  difficulty standard: 0.227
  hard: -0.718
  length long: -0.030
  length short: 0.366
  length standard: -0.321
  motive born-aboard: -0.223
  motive old-right: 0.227
  opposition bailiffs: -0.144
  opposition combine: 0.237
  opposition navy: -0.075
  opposition pirates: -0.013
  twist bundled: -0.086
  twist local-noon: 0.091
  villain magnate: 0.052
  villain manager: -0.048

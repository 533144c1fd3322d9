# Written by bench/calibrate.py from 288 runs.
fingerprint: 85b8d06b4334b431
weights:
  bias: -0.218
  difficulty deadly: -0.460
  difficulty easy: 0.720
  difficulty standard: -0.265
  hard: -0.267
  length long: 0.502
  length short: -0.385
  length standard: -0.120
  motive nest-egg: -0.002
  motive say-it: 0.001
  opposition droids: 0.086
  opposition gangsters: -0.137
  opposition rebels: -0.118
  opposition rivals: 0.168
  twist bugged: -0.099
  twist seedling: 0.098
  villain deputy: -0.150
  villain gardener: 0.149

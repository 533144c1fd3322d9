# Written by bench/calibrate.py from 288 runs.
fingerprint: 1c70ef91e849f2c0
weights:
  bias: 0.252
  difficulty deadly: -0.309
  difficulty easy: 0.172
  difficulty standard: 0.143
  hard: -0.428
  length long: -0.116
  length short: 0.348
  length standard: -0.228
  motive nest-egg: -0.077
  motive say-it: 0.079
  opposition droids: -0.176
  opposition gangsters: 0.152
  opposition rebels: 0.002
  opposition rivals: 0.023
  twist bugged: -0.083
  twist seedling: 0.084
  villain deputy: -0.140
  villain gardener: 0.141

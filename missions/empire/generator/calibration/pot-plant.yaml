# Written by bench/calibrate.py from 288 runs.
fingerprint: bf0d667266d759ba
weights:
  bias: -0.221
  difficulty deadly: -0.076
  difficulty easy: 0.081
  difficulty standard: -0.010
  hard: -0.463
  length long: 0.017
  length short: -0.095
  length standard: 0.074
  motive nest-egg: 0.121
  motive say-it: -0.122
  opposition droids: 0.088
  opposition gangsters: 0.240
  opposition rebels: -0.314
  opposition rivals: -0.015
  twist bugged: 0.041
  twist seedling: -0.042
  villain deputy: 0.031
  villain gardener: -0.032

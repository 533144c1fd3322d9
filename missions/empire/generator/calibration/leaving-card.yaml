# Written by bench/calibrate.py from 288 runs.
fingerprint: 543a16bcd6feffef
weights:
  bias: -0.189
  difficulty deadly: -0.573
  difficulty easy: 0.525
  difficulty standard: 0.043
  hard: -0.393
  length long: 0.204
  length short: -0.084
  length standard: -0.123
  motive devotion: 0.225
  motive moon: -0.226
  opposition droids: 0.041
  opposition gangsters: 0.007
  opposition rebels: -0.263
  opposition rivals: 0.213
  twist departed: 0.072
  twist small-print: -0.073
  villain flag: 0.123
  villain quack: -0.099
  villain valet: -0.024

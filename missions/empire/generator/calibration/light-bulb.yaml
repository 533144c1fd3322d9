# Written by bench/calibrate.py from 288 runs.
fingerprint: 2d2238c2567c83fb
weights:
  bias: -0.209
  difficulty deadly: -0.408
  difficulty easy: 0.160
  difficulty standard: 0.243
  hard: -0.355
  length long: 0.027
  length short: -0.206
  length standard: 0.175
  motive record: -0.176
  motive rent: 0.175
  opposition droids: 0.106
  opposition gangsters: -0.055
  opposition rebels: -0.052
  twist birthday: 0.109
  twist struck-off: -0.110
  villain chief: -0.038
  villain sparks: 0.037

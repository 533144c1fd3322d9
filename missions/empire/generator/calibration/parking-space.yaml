# Written by bench/calibrate.py from 288 runs.
fingerprint: 8ba19240f1ab1115
weights:
  bias: -0.347
  difficulty deadly: 0.529
  difficulty easy: -0.210
  difficulty standard: -0.327
  hard: -0.457
  length long: 0.326
  length short: 0.138
  length standard: -0.469
  motive hoard: -0.090
  motive oversold: 0.088
  opposition droids: -0.083
  opposition gangsters: 0.042
  opposition rebels: 0.132
  opposition rivals: -0.093
  twist early: 0.023
  twist full: -0.025
  villain attendant: 0.064
  villain machine: 0.086
  villain warden: -0.151

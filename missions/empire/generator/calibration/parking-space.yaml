# Written by bench/calibrate.py from 288 runs.
fingerprint: 56c05fb5345ec289
weights:
  bias: -0.182
  difficulty deadly: 0.129
  difficulty easy: -0.075
  difficulty standard: -0.059
  hard: -0.365
  length long: 0.262
  length short: 0.054
  length standard: -0.319
  motive hoard: -0.215
  motive oversold: 0.214
  opposition droids: 0.099
  opposition gangsters: -0.214
  opposition rebels: -0.037
  opposition rivals: 0.151
  twist early: 0.203
  twist full: -0.204
  villain attendant: 0.165
  villain machine: -0.030
  villain warden: -0.136

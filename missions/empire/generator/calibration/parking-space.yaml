# Written by bench/calibrate.py from 288 runs.
fingerprint: 32bb222b8b8babc7
weights:
  bias: -0.201
  difficulty deadly: 0.049
  difficulty easy: -0.123
  difficulty standard: 0.070
  hard: -0.477
  length long: 0.383
  length short: 0.147
  length standard: -0.533
  motive hoard: -0.106
  motive oversold: 0.105
  opposition droids: 0.145
  opposition gangsters: -0.057
  opposition rebels: -0.096
  opposition rivals: 0.007
  twist early: 0.044
  twist full: -0.045
  villain attendant: -0.142
  villain machine: 0.144
  villain warden: -0.003

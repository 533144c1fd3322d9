# Written by bench/calibrate.py from 288 runs.
fingerprint: 240d74f7aee46916
weights:
  bias: 3.062
  difficulty deadly: -0.030
  difficulty easy: 0.185
  difficulty standard: -0.078
  hard: -0.438
  length long: 0.034
  length short: -0.325
  length standard: 0.342
  motive passage: 0.098
  motive schooling: -0.083
  opposition brood: 0.239
  opposition guard: -0.016
  opposition roost: -0.026
  opposition swarm: -0.181
  twist gas: -0.122
  twist open-door: 0.137
  villain captain: 0.044
  villain understudy: -0.029

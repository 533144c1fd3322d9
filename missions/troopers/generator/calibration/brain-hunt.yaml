# Written by bench/calibrate.py from 288 runs.
fingerprint: 240d74f7aee46916
weights:
  bias: 2.444
  difficulty deadly: -0.526
  difficulty easy: 0.643
  difficulty standard: -0.055
  hard: -0.366
  length long: -0.224
  length short: -0.064
  length standard: 0.329
  motive passage: -0.030
  motive schooling: 0.043
  opposition brood: 0.061
  opposition guard: 0.031
  opposition roost: -0.124
  opposition swarm: 0.044
  twist gas: -0.041
  twist open-door: 0.053
  villain captain: 0.021
  villain understudy: -0.008

# Written by bench/calibrate.py from 288 runs.
fingerprint: e79e796017db93d7
weights:
  bias: 2.501
  difficulty deadly: -0.077
  difficulty easy: 0.210
  difficulty standard: -0.071
  hard: -0.446
  length long: -0.039
  length short: 0.077
  length standard: 0.003
  motive forfeit: 0.117
  motive regiment: -0.104
  opposition brood: 0.313
  opposition guard: -0.012
  opposition roost: -0.095
  opposition swarm: -0.193
  twist guilty: 0.155
  twist martyr: -0.143
  villain commissioner: 0.091
  villain postmaster: -0.078

# Written by bench/calibrate.py from 288 runs.
fingerprint: 1563fa72c8802cde
weights:
  bias: 3.441
  difficulty deadly: 0.067
  difficulty easy: -0.107
  difficulty standard: 0.126
  hard: -0.454
  length long: 0.337
  length short: -0.039
  length standard: -0.240
  motive forfeit: -0.018
  motive regiment: 0.035
  opposition brood: 0.169
  opposition guard: -0.093
  opposition roost: 0.007
  opposition swarm: -0.067
  twist guilty: 0.207
  twist martyr: -0.189
  villain commissioner: 0.228
  villain postmaster: -0.211

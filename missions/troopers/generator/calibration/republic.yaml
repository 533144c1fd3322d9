# Written by bench/calibrate.py from 288 runs.
fingerprint: e193604175c8a6dd
weights:
  bias: 3.475
  difficulty deadly: -0.031
  difficulty easy: 0.309
  difficulty standard: -0.191
  hard: -0.427
  length long: 0.216
  length short: -0.283
  length standard: 0.125
  motive forfeit: 0.087
  motive regiment: -0.069
  opposition brood: -0.002
  opposition guard: -0.031
  opposition roost: 0.301
  opposition swarm: -0.251
  twist guilty: 0.060
  twist martyr: -0.042
  villain commissioner: 0.163
  villain postmaster: -0.146

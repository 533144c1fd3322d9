# Written by bench/calibrate.py from 288 runs.
fingerprint: 03ff2d76f9414689
weights:
  bias: 1.384
  difficulty deadly: -0.008
  difficulty easy: -0.044
  difficulty standard: 0.086
  hard: -0.510
  length long: 0.722
  length short: -0.348
  length standard: -0.350
  motive daughter: -0.103
  motive warmth: 0.110
  opposition brood: 0.085
  opposition guard: 0.201
  opposition roost: 0.004
  opposition swarm: -0.284
  twist moving-house: -0.049
  twist third-hole: 0.056
  villain teacher: -0.038
  villain warden: 0.044

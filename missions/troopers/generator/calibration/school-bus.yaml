# Written by bench/calibrate.py from 288 runs.
fingerprint: 49b06d5d6dda9003
weights:
  bias: 2.328
  difficulty deadly: 0.140
  difficulty easy: -0.095
  difficulty standard: 0.013
  hard: -0.498
  length long: -0.041
  length short: -0.064
  length standard: 0.144
  motive egg: 0.138
  motive gifted: -0.126
  opposition brood: 0.068
  opposition guard: -0.120
  opposition roost: -0.090
  opposition swarm: 0.154
  twist old-soldier: -0.539
  twist small-boat: 0.550
  villain inspector: 0.209
  villain truant: -0.197

# Written by bench/calibrate.py from 288 runs.
fingerprint: 33dd23c71e3b3913
weights:
  bias: 2.341
  difficulty deadly: -0.122
  difficulty easy: 0.334
  difficulty standard: -0.154
  hard: -0.404
  length long: 0.431
  length short: -0.469
  length standard: 0.077
  motive passage: -0.208
  motive question: 0.220
  opposition brood: -0.078
  opposition guard: 0.199
  opposition roost: -0.219
  opposition swarm: 0.109
  twist fourth-patrol: -0.078
  twist passenger: 0.090
  villain auntie: 0.014
  villain prompter: -0.002

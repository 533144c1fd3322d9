# Written by bench/calibrate.py from 576 runs.
fingerprint: 33dd23c71e3b3913
weights:
  bias: 2.568
  difficulty deadly: -0.087
  difficulty easy: 0.283
  difficulty standard: -0.131
  hard: -0.472
  length long: 0.263
  length short: -0.179
  length standard: -0.041
  motive passage: -0.057
  motive question: 0.070
  opposition brood: -0.125
  opposition guard: 0.016
  opposition roost: -0.133
  opposition swarm: 0.255
  twist fourth-patrol: -0.225
  twist passenger: 0.238
  villain auntie: -0.242
  villain prompter: 0.255

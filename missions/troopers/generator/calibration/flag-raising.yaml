# Written by bench/calibrate.py from 288 runs.
fingerprint: 1eb2cdc594ac35d2
weights:
  bias: 2.346
  difficulty deadly: -0.404
  difficulty easy: 0.547
  difficulty standard: -0.084
  hard: -0.431
  length long: -0.041
  length short: -0.108
  length standard: 0.189
  motive airwaves: -0.063
  motive last-stand: 0.075
  opposition brood: -0.226
  opposition guard: -0.188
  opposition roost: 0.281
  opposition swarm: 0.145
  twist posthumous: -0.123
  twist sleeper: 0.135
  villain critic: 0.054
  villain producer: -0.042

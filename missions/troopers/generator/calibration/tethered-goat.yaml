# Written by bench/calibrate.py from 288 runs.
fingerprint: e09ea1c55e5c736c
weights:
  bias: 2.371
  difficulty deadly: -0.257
  difficulty easy: 0.400
  difficulty standard: -0.083
  hard: -0.467
  length long: 0.169
  length short: -0.095
  length standard: -0.034
  motive diversion: -0.218
  motive figures: 0.230
  opposition brood: 0.023
  opposition guard: 0.102
  opposition roost: -0.211
  opposition swarm: 0.097
  twist full-house: 0.186
  twist in-the-blood: -0.175
  villain colonel: 0.015
  villain major: 0.033
  villain rep: -0.036

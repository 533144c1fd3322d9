# Written by bench/calibrate.py from 288 runs.
fingerprint: 30901a56d955ca3a
weights:
  bias: 2.560
  difficulty deadly: -0.337
  difficulty easy: 0.353
  difficulty standard: 0.048
  hard: -0.480
  length long: 0.226
  length short: -0.163
  length standard: -0.020
  motive twelfth: -0.045
  motive watered: 0.058
  opposition brood: -0.162
  opposition guard: 0.114
  opposition roost: 0.166
  opposition swarm: -0.106
  twist in-the-main: -0.389
  twist quota: 0.402
  villain firebrand: 0.005
  villain manager: 0.008

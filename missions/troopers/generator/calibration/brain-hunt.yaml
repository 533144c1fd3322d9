# Written by bench/calibrate.py from 288 runs.
fingerprint: 516066adee0ae082
weights:
  bias: 2.249
  difficulty deadly: -0.240
  difficulty easy: 0.026
  difficulty standard: 0.271
  hard: -0.436
  length long: -0.025
  length short: -0.264
  length standard: 0.327
  motive passage: 0.087
  motive schooling: -0.076
  opposition brood: 0.061
  opposition guard: 0.026
  opposition roost: -0.147
  opposition swarm: 0.072
  twist gas: -0.061
  twist open-door: 0.072
  villain captain: -0.058
  villain understudy: 0.069

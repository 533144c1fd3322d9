# Written by bench/calibrate.py from 288 runs.
fingerprint: a6c6fa03500cbb99
weights:
  bias: 1.081
  difficulty deadly: -0.285
  difficulty easy: 0.234
  difficulty standard: 0.079
  hard: -0.420
  length long: 0.062
  length short: -0.211
  length standard: 0.167
  motive airwaves: -0.050
  motive last-stand: 0.055
  opposition brood: -0.274
  opposition guard: -0.179
  opposition roost: 0.238
  opposition swarm: 0.220
  twist posthumous: -0.017
  twist sleeper: 0.023
  villain critic: -0.139
  villain producer: 0.144

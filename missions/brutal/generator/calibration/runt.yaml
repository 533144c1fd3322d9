# Written by bench/calibrate.py from 432 runs.
fingerprint: 53e518948864c845
weights:
  bias: -0.097
  difficulty deadly: -0.277
  difficulty easy: 0.147
  difficulty standard: 0.128
  hard: -1.738
  length long: -0.001
  length short: 0.265
  length standard: -0.265
  motive bounty: -0.042
  motive door: 0.041
  opposition hive: 0.202
  opposition horde: -0.206
  opposition machines: 0.004
  twist changeling: 0.136
  twist heir: -0.137
  villain preacher: -0.113
  villain vet: 0.058
  villain warden: 0.054

# Written by bench/calibrate.py from 216 runs.
fingerprint: 53e518948864c845
weights:
  bias: 0.278
  difficulty deadly: -0.606
  difficulty easy: 0.222
  difficulty standard: 0.391
  hard: -0.965
  length long: 0.029
  length short: -0.038
  length standard: 0.013
  motive bounty: 0.131
  motive door: -0.129
  opposition hive: 0.138
  opposition horde: -0.008
  opposition machines: -0.128
  twist changeling: 0.107
  twist heir: -0.106
  villain preacher: 0.025
  villain vet: -0.022
  villain warden: -0.002

# Written by bench/calibrate.py from 288 runs.
fingerprint: ea88b240f07e751f
weights:
  bias: -0.054
  difficulty deadly: -0.208
  difficulty easy: 0.131
  difficulty standard: 0.075
  hard: -0.370
  length long: 0.278
  length short: -0.391
  length standard: 0.112
  motive fame: -0.006
  motive kindness: 0.006
  opposition droids: 0.078
  opposition gangsters: -0.077
  opposition rebels: -0.001
  twist admirers: -0.110
  twist infiltrator: 0.110
  villain armour: 0.102
  villain orderly: -0.153
  villain padre: 0.050

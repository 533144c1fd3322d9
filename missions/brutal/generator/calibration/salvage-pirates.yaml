# Written by bench/calibrate.py from 432 runs.
fingerprint: c0b64c74c717e44a
weights:
  bias: 1.688
  difficulty deadly: -0.048
  difficulty easy: 0.154
  difficulty standard: -0.064
  hard: -1.577
  length long: 0.000
  length short: 0.121
  length standard: -0.094
  motive marque: -0.198
  motive serum: 0.206
  opposition greys: -0.106
  opposition hive: 0.091
  opposition horde: -0.064
  opposition machines: 0.087
  twist container: 0.195
  twist gunnery: -0.187
  villain captain: 0.080
  villain dowser: -0.134
  villain purser: 0.063

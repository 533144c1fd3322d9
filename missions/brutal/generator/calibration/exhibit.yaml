# Written by bench/calibrate.py from 432 runs.
fingerprint: e38436d57aea5d38
weights:
  bias: 0.342
  difficulty deadly: -0.150
  difficulty easy: 0.299
  difficulty standard: -0.141
  hard: -1.895
  length long: 0.150
  length short: -0.087
  length standard: -0.057
  motive daughter: 0.101
  motive mercy: -0.099
  opposition greys: -0.006
  opposition hive: 0.002
  opposition horde: -0.016
  opposition machines: 0.021
  twist falsedawn: -0.043
  twist fieldtest: 0.045
  villain abbot: -0.054
  villain curator: 0.162
  villain matron: -0.106

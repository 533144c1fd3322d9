# Written by bench/calibrate.py from 216 runs.
fingerprint: c0b64c74c717e44a
weights:
  bias: 1.251
  difficulty deadly: -0.202
  difficulty easy: 0.124
  difficulty standard: 0.109
  hard: -0.974
  length long: 0.041
  length short: -0.043
  length standard: 0.023
  motive marque: -0.095
  motive serum: 0.101
  opposition greys: 0.177
  opposition hive: 0.061
  opposition horde: -0.042
  opposition machines: -0.191
  twist container: -0.065
  twist gunnery: 0.071
  villain captain: -0.066
  villain dowser: 0.007
  villain purser: 0.065

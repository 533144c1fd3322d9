# Written by bench/calibrate.py from 216 runs.
fingerprint: e38436d57aea5d38
weights:
  bias: 0.385
  difficulty deadly: -0.204
  difficulty easy: 0.231
  difficulty standard: -0.017
  hard: -0.897
  length long: -0.029
  length short: -0.233
  length standard: 0.269
  motive daughter: 0.045
  motive mercy: -0.043
  opposition greys: -0.079
  opposition hive: -0.088
  opposition horde: 0.038
  opposition machines: 0.132
  twist falsedawn: -0.012
  twist fieldtest: 0.014
  villain abbot: 0.201
  villain curator: -0.074
  villain matron: -0.125

# Written by bench/calibrate.py from 216 runs.
fingerprint: 91845594aad74b4f
weights:
  bias: 0.893
  difficulty deadly: -0.154
  difficulty easy: 0.166
  difficulty standard: 0.011
  hard: -0.870
  length long: 0.017
  length short: -0.219
  length standard: 0.217
  motive martyrs: -0.047
  motive witnesses: 0.052
  opposition greys: -0.014
  opposition hive: -0.179
  opposition horde: 0.111
  opposition machines: 0.087
  twist awake: -0.077
  twist recalled: 0.081
  villain armourer: 0.092
  villain padre: -0.087

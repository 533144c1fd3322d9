# Written by bench/calibrate.py from 216 runs.
fingerprint: effeaeea1224f009
weights:
  bias: 0.885
  difficulty deadly: -0.290
  difficulty easy: 0.234
  difficulty standard: 0.078
  hard: -0.792
  length long: 0.034
  length short: -0.093
  length standard: 0.075
  motive martyrs: -0.032
  motive witnesses: 0.036
  opposition greys: -0.051
  opposition hive: 0.099
  opposition horde: -0.120
  opposition machines: 0.076
  twist awake: 0.032
  twist recalled: -0.027
  villain armourer: 0.081
  villain padre: -0.076

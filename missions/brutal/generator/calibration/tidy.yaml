# Written by bench/calibrate.py from 216 runs.
fingerprint: 519b667afccda534
weights:
  bias: 0.185
  difficulty deadly: -0.553
  difficulty easy: 0.410
  difficulty standard: 0.148
  hard: -0.867
  length long: 0.013
  length short: -0.086
  length standard: 0.075
  motive confession: 0.136
  motive pardon: -0.135
  opposition greys: 0.151
  opposition hive: -0.000
  opposition horde: -0.204
  opposition machines: 0.054
  twist knocking: 0.016
  twist samebatch: -0.015
  villain governor: 0.169
  villain spotless: -0.030
  villain welder: -0.137

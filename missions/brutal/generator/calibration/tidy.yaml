# Written by bench/calibrate.py from 432 runs.
fingerprint: 519b667afccda534
weights:
  bias: -0.127
  difficulty deadly: 0.092
  difficulty easy: 0.212
  difficulty standard: -0.307
  hard: -1.406
  length long: -0.260
  length short: 0.327
  length standard: -0.069
  motive confession: 0.107
  motive pardon: -0.108
  opposition greys: -0.171
  opposition hive: 0.140
  opposition horde: -0.036
  opposition machines: 0.066
  twist knocking: -0.010
  twist samebatch: 0.009
  villain governor: -0.126
  villain spotless: -0.092
  villain welder: 0.217

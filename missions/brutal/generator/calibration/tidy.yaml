# Written by bench/calibrate.py from 216 runs.
fingerprint: e55f0fce8c6dd9b6
weights:
  bias: 0.183
  difficulty deadly: -0.337
  difficulty easy: 0.275
  difficulty standard: 0.066
  hard: -0.844
  length long: -0.082
  length short: -0.100
  length standard: 0.186
  motive confession: -0.120
  motive pardon: 0.121
  opposition greys: 0.131
  opposition hive: -0.011
  opposition horde: -0.190
  opposition machines: 0.071
  twist knocking: 0.234
  twist samebatch: -0.233
  villain governor: -0.136
  villain spotless: 0.062
  villain welder: 0.075

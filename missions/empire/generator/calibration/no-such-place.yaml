# Written by bench/calibrate.py from 288 runs.
fingerprint: 741dc11a31532284
weights:
  bias: 0.653
  difficulty deadly: -0.330
  difficulty easy: 0.259
  difficulty standard: 0.087
  hard: -0.375
  length long: 0.101
  length short: -0.027
  length standard: -0.063
  motive coffee-ring: 0.146
  motive quiet-life: -0.142
  opposition droids: 0.042
  opposition gangsters: 0.061
  opposition rebels: -0.117
  opposition rivals: 0.017
  twist deleted: 0.002
  twist quota: 0.002
  villain cartographer: -0.004
  villain governor: 0.008

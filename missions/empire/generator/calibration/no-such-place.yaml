# Written by bench/calibrate.py from 288 runs.
fingerprint: 8435da4e96553790
weights:
  bias: 0.550
  difficulty deadly: -0.335
  difficulty easy: 0.566
  difficulty standard: -0.218
  hard: -0.277
  length long: 0.169
  length short: -0.100
  length standard: -0.060
  motive coffee-ring: -0.004
  motive quiet-life: 0.007
  opposition droids: 0.314
  opposition gangsters: -0.283
  opposition rebels: -0.129
  opposition rivals: 0.101
  twist deleted: -0.031
  twist quota: 0.033
  villain cartographer: 0.041
  villain governor: -0.038

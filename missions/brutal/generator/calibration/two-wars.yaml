# Written by bench/calibrate.py from 216 runs.
fingerprint: a6a12a174041bc12
weights:
  bias: 0.976
  difficulty deadly: -0.482
  difficulty easy: 0.248
  difficulty standard: 0.258
  hard: -0.954
  length long: 0.131
  length short: 0.090
  length standard: -0.204
  motive cradle: 0.049
  motive leash: -0.044
  opposition greys: 0.044
  opposition machines: -0.039
  twist bait: -0.101
  twist truce: 0.106
  villain bailiff: -0.025
  villain nanny: 0.023
  villain thief: 0.007

# Written by bench/calibrate.py from 432 runs.
fingerprint: a6a12a174041bc12
weights:
  bias: 1.686
  difficulty deadly: -0.017
  difficulty easy: -0.157
  difficulty standard: 0.217
  hard: -1.661
  length long: -0.092
  length short: 0.298
  length standard: -0.178
  motive cradle: 0.137
  motive leash: -0.129
  opposition greys: -0.191
  opposition machines: 0.199
  twist bait: -0.108
  twist truce: 0.117
  villain bailiff: -0.161
  villain nanny: 0.226
  villain thief: -0.057

# Written by bench/calibrate.py from 216 runs.
fingerprint: be88660a77e2cc87
weights:
  bias: 0.902
  difficulty deadly: -0.201
  difficulty easy: 0.159
  difficulty standard: 0.064
  hard: -0.979
  length long: -0.105
  length short: 0.196
  length standard: -0.076
  motive cradle: 0.174
  motive leash: -0.169
  opposition greys: -0.006
  opposition machines: 0.011
  twist bait: 0.107
  twist truce: -0.102
  villain bailiff: -0.026
  villain nanny: -0.048
  villain thief: 0.078

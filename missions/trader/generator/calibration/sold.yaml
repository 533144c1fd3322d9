# Written by bench/calibrate.py from 288 runs.
fingerprint: fef166015b32792e
weights:
  bias: 0.571
  difficulty deadly: 0.180
  difficulty easy: -0.042
  difficulty standard: -0.124
  hard: -0.742
  length long: 0.226
  length short: -0.110
  length standard: -0.107
  motive charter: -0.116
  motive keel: 0.118
  opposition bailiffs: -0.020
  opposition combine: -0.171
  opposition navy: 0.039
  opposition pirates: 0.155
  twist bounce: 0.261
  twist collateral: -0.258
  villain collector: 0.025
  villain harbourmaster: -0.024
  villain manager: 0.002

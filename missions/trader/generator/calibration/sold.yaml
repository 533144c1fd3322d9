# Written by bench/calibrate.py from 288 runs.
fingerprint: a71ffa0f8bda6d79
weights:
  bias: 0.418
  difficulty deadly: -0.120
  difficulty easy: 0.240
  difficulty standard: -0.110
  hard: -0.790
  length long: -0.026
  length short: 0.134
  length standard: -0.101
  motive charter: 0.126
  motive keel: -0.124
  opposition bailiffs: 0.062
  opposition combine: 0.146
  opposition navy: -0.039
  opposition pirates: -0.166
  twist bounce: 0.121
  twist collateral: -0.119
  villain collector: 0.031
  villain harbourmaster: 0.108
  villain manager: -0.137

# Written by bench/calibrate.py from 288 runs.
fingerprint: a71ffa0f8bda6d79
weights:
  bias: 0.430
  difficulty deadly: -0.140
  difficulty easy: 0.236
  difficulty standard: -0.086
  hard: -0.764
  length long: -0.053
  length short: 0.192
  length standard: -0.133
  motive charter: 0.162
  motive keel: -0.160
  opposition bailiffs: 0.047
  opposition combine: 0.178
  opposition navy: -0.045
  opposition pirates: -0.178
  twist bounce: 0.080
  twist collateral: -0.078
  villain collector: 0.053
  villain harbourmaster: 0.078
  villain manager: -0.129

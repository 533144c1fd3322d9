# Written by bench/calibrate.py from 288 runs.
fingerprint: 69ff62a0eafb874a
weights:
  bias: 0.679
  difficulty deadly: 0.097
  difficulty easy: -0.190
  difficulty standard: 0.110
  hard: -0.746
  length long: 0.256
  length short: -0.416
  length standard: 0.171
  motive bullion: 0.044
  motive rotten: -0.040
  opposition bailiffs: -0.097
  opposition combine: -0.126
  opposition navy: -0.036
  opposition pirates: 0.262
  twist second-charge: -0.258
  twist tenant: 0.262
  villain chief: -0.080
  villain master: 0.082
  villain purser: 0.001

# Written by bench/calibrate.py from 288 runs.
fingerprint: 763cba87060ed3b0
weights:
  bias: -0.322
  difficulty deadly: -0.481
  difficulty easy: 0.419
  difficulty standard: 0.054
  hard: -0.296
  length long: 0.316
  length short: -0.068
  length standard: -0.254
  motive last-clone: 0.018
  motive sweepstake: -0.019
  opposition droids: 0.274
  opposition gangsters: -0.207
  opposition rebels: -0.162
  opposition rivals: 0.093
  twist load-bearing: -0.097
  twist lodger: 0.095
  villain mopper: 0.016
  villain signwriter: -0.020
  villain vatman: 0.003

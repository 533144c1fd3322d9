# Written by bench/calibrate.py from 288 runs.
fingerprint: ca636d451c26f9af
weights:
  bias: -0.077
  difficulty deadly: -0.355
  difficulty easy: 0.370
  difficulty standard: -0.018
  hard: -0.463
  length long: 0.148
  length short: -0.114
  length standard: -0.035
  motive last-clone: 0.090
  motive sweepstake: -0.091
  opposition droids: 0.084
  opposition gangsters: -0.074
  opposition rebels: 0.082
  opposition rivals: -0.092
  twist load-bearing: -0.162
  twist lodger: 0.161
  villain mopper: 0.086
  villain signwriter: -0.056
  villain vatman: -0.030

# Written by bench/calibrate.py from 288 runs.
fingerprint: b2332cd87bb7d2cc
weights:
  bias: 0.113
  difficulty deadly: -0.193
  difficulty easy: 0.225
  difficulty standard: -0.029
  hard: -0.366
  length long: 0.271
  length short: 0.044
  length standard: -0.313
  motive last-clone: -0.040
  motive sweepstake: 0.041
  opposition droids: 0.061
  opposition gangsters: 0.112
  opposition rebels: -0.103
  opposition rivals: -0.070
  twist load-bearing: 0.052
  twist lodger: -0.051
  villain mopper: -0.144
  villain signwriter: 0.016
  villain vatman: 0.129

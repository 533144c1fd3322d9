# Written by bench/calibrate.py from 288 runs.
fingerprint: 9c4aceca96ea5e18
weights:
  bias: -0.451
  difficulty deadly: 0.250
  difficulty easy: -0.078
  difficulty standard: -0.183
  hard: -0.930
  length long: -0.033
  length short: -0.297
  length standard: 0.322
  motive empty-hold: -0.114
  motive over-insured: 0.112
  opposition bailiffs: 0.127
  opposition combine: -0.215
  opposition navy: -0.186
  opposition pirates: 0.271
  twist false-tug: -0.078
  twist stowaways: 0.075
  villain backer: -0.128
  villain rival: 0.126

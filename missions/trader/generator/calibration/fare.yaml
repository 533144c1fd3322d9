# Written by bench/calibrate.py from 288 runs.
fingerprint: 09e870688ce07f2e
weights:
  bias: 0.026
  difficulty deadly: -0.183
  difficulty easy: 0.406
  difficulty standard: -0.222
  hard: -0.721
  length long: 0.095
  length short: -0.124
  length standard: 0.030
  motive hostage: 0.210
  motive named: -0.210
  opposition bailiffs: 0.007
  opposition combine: 0.065
  opposition navy: -0.195
  opposition pirates: 0.123
  twist bought-judge: -0.022
  twist own-row: 0.023
  villain marshal: -0.052
  villain nurse: 0.300
  villain traveller: -0.248

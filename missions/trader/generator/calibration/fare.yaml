# Written by bench/calibrate.py from 288 runs.
fingerprint: e63ff1d2afb56599
weights:
  bias: 0.156
  difficulty deadly: -0.181
  difficulty easy: 0.455
  difficulty standard: -0.271
  hard: -0.652
  length long: -0.015
  length short: -0.259
  length standard: 0.276
  motive hostage: 0.012
  motive named: -0.011
  opposition bailiffs: 0.104
  opposition combine: 0.115
  opposition navy: -0.033
  opposition pirates: -0.185
  twist bought-judge: -0.141
  twist own-row: 0.142
  villain marshal: 0.040
  villain nurse: -0.078
  villain traveller: 0.039

# Written by bench/calibrate.py from 432 runs.
fingerprint: 951a3cfb1eb30a41
weights:
  bias: 0.959
  difficulty deadly: -0.195
  difficulty easy: 0.085
  difficulty standard: 0.134
  hard: -0.520
  length long: 0.197
  length short: -0.228
  length standard: 0.048
  motive bounty: -0.062
  motive old-rope: 0.067
  opposition bailiffs: 0.155
  opposition combine: -0.224
  opposition navy: -0.048
  opposition pirates: 0.122
  twist narrowed: 0.399
  twist third-ship: -0.394
  villain bosun: -0.150
  villain guide: 0.102
  villain rival: 0.053

# Written by bench/calibrate.py from 288 runs.
fingerprint: 9584b661e5955714
weights:
  bias: 1.243
  difficulty deadly: -0.228
  difficulty easy: 0.091
  difficulty standard: 0.168
  hard: -0.604
  length long: 0.091
  length short: 0.137
  length standard: -0.207
  motive bounty: -0.060
  motive old-rope: 0.066
  opposition bailiffs: 0.037
  opposition combine: 0.161
  opposition navy: -0.067
  opposition pirates: -0.125
  twist narrowed: 0.171
  twist third-ship: -0.165
  villain bosun: 0.323
  villain guide: -0.002
  villain rival: -0.315
